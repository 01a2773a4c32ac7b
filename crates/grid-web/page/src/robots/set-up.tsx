import { ricochet } from "grid-puzzles";
import type { JSX } from "preact";
import { same } from "../board/geometry";
import { edit, withRobots } from "../slides/draft";
import { chipAt, classicLook } from "../slides/names";
import { RobotButtons } from "../slides/play";
import { robots as store } from "../state/stores";
import { capitalized, cellName } from "../text";
import { Card, Check, Select } from "../ui/controls";
import { QuarterPicker } from "./quarters";

interface Props {
  /** The robot that the next tap puts down. */
  held: number | undefined;
  onHold(robot: number | undefined): void;
}

export function SetUp({ held, onHold }: Props): JSX.Element {
  const { classic, goal, gameId, robots, record } = store.game.start;
  const chips =
    classic?.goals.toSorted((a, b) => String(a.target).localeCompare(String(b.target))) ?? [];
  return (
    <Card title="Your board">
      {classic && <QuarterPicker quarters={classic.quarters} onChange={setQuarters} />}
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
          value={chipAt(store.game.start, goal)}
          choices={chips.map(
            (chip) =>
              [
                chip,
                `${capitalized(classicLook(chip.target).name)}, ${cellName(chip.at)}`,
              ] as const,
          )}
          onChange={(chip) => chip && edit(store, () => ({ goal: chip.at, target: chip.target }))}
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
        {classic && (robots.length === 4 || robots.length === 5) && (
          <Check
            label="Silver robot"
            value={robots.length === 5}
            onChange={(is) => edit(store, (draft) => withRobots(draft, is ? 5 : 4))}
          />
        )}
      </div>
      <p class="aside">
        Strict turn is the game's rule: the robot must turn on its way to the goal.
      </p>
      {gameId && (
        <p class="aside">
          Game ID <code>{gameId}</code>
        </p>
      )}
    </Card>
  );
}

/** The goal stays if it is still a chip, and otherwise becomes one of the same colour. */
function setQuarters(quarters: number[]): void {
  const { walls, goals } = ricochet.classic(quarters);
  edit(store, ({ goal, target }) => {
    const alike = goals.filter((chip) => chip.target === target);
    const chip = alike.find(({ at }) => same(at, goal)) ?? alike[0] ?? goals[0];
    return { walls, goal: chip?.at ?? goal, target: chip?.target ?? target };
  });
}
