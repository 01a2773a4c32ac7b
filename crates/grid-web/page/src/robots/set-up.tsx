import { type ClassicBoard, ricochet } from "grid-puzzles";
import type { JSX } from "preact";
import { has } from "../board/geometry";
import { edit, withRobots } from "../slides/draft";
import { chipAt, chipLook, cornerOf } from "../slides/names";
import { RobotButtons } from "../slides/play";
import { robots as store } from "../state/stores";
import { capitalized, cellName } from "../text";
import { Card, Check, Select } from "../ui/controls";
import { leavesOutBarriers, withBarriers } from "./barriers";
import { QuarterPicker } from "./quarters";

interface Props {
  /** The robot that the next tap puts down. */
  held: number | undefined;
  onHold(robot: number | undefined): void;
}

export function SetUp({ held, onHold }: Props): JSX.Element {
  const { classic, goal, gameId, robots, record } = store.puzzle.board;
  const chips =
    classic?.goals.toSorted((a, b) => String(a.target).localeCompare(String(b.target))) ?? [];
  return (
    <Card title="Your board">
      {classic && (
        <QuarterPicker
          quarters={classic.quarters}
          onChange={(corner, quarter) => setQuarter(classic, corner, quarter)}
        />
      )}
      {!classic && (
        <p class="aside">
          This board is not made of the game's quarters. Tap any cell to make it the goal.
        </p>
      )}
      <RobotButtons
        game={store.game}
        selected={held}
        onClick={(robot) => onHold(robot === held ? undefined : robot)}
      />
      {classic && (
        <Select
          label="Goal"
          value={chipAt(store.puzzle.board, goal)}
          choices={chips.map(
            (chip) =>
              [chip, `${capitalized(chipLook(classic, chip).name)}, ${cellName(chip.at)}`] as const,
          )}
          onChange={(chip) =>
            chip && edit(store, () => ({ goals: [chip.at], target: chip.target }))
          }
        />
      )}
      <div class="checks">
        <Check
          label="Strict turn"
          value={record.rules.strict_turn}
          onChange={(strict_turn) =>
            edit(store, ({ rules }) => ({ rules: { ...rules, strict_turn, must_turn: false } }))
          }
        />
        <Check
          label="No rebounds"
          value={record.rules.no_rebound}
          onChange={(no_rebound) =>
            edit(store, ({ rules }) => ({ rules: { ...rules, no_rebound } }))
          }
        />
        {classic && classic.barriers.length > 0 && (
          <Check
            label="Diagonal barriers"
            value={!leavesOutBarriers(store.puzzle.board)}
            onChange={(has) =>
              edit(store, (draft) => withBarriers(draft, has ? classic.barriers : []))
            }
          />
        )}
        {classic && (robots.length === 4 || robots.length === 5) && (
          <Check
            label="Silver robot"
            value={robots.length === 5}
            onChange={(is) => edit(store, (draft) => withRobots(draft, is ? 5 : 4))}
          />
        )}
      </div>
      <p class="aside">
        Strict turn is the game's rule: the robot must turn on its way to the goal. Without
        rebounds, no robot may go back the way it came, even after another has moved.
      </p>
      {gameId && (
        <p class="aside">
          Game ID <code>{gameId}</code>
        </p>
      )}
    </Card>
  );
}

/**
 * The goal stays if it is still a chip, and otherwise becomes one of the same colour. A quarter that has
 * barriers brings them, and a new board is a new game.
 */
function setQuarter({ quarters }: ClassicBoard, corner: number, quarter: number): void {
  const { walls, goals, barriers } = ricochet.classic(quarters.with(corner, quarter));
  const bringsBarriers = barriers.some(({ at }) => cornerOf(at) === corner);
  const kept = bringsBarriers || !leavesOutBarriers(store.puzzle.board) ? barriers : [];
  edit(store, (draft) => {
    const alike = goals.filter((chip) => chip.target === draft.target);
    const chip = alike.find(({ at }) => has(draft.goals, at)) ?? alike[0] ?? goals[0];
    const goal = chip && { goals: [chip.at], target: chip.target };
    return withBarriers({ ...draft, walls, ...goal, drawn: undefined }, kept);
  });
}
