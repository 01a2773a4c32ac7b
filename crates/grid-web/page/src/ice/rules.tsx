import type { SlideBoard, SlideRules, Target } from "grid-puzzles";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Draft, draftOf, edit, withRobots } from "../slides/draft";
import { look } from "../slides/names";
import { tell } from "../state/notice";
import { MOST_SLIDE_CELLS, ice as store } from "../state/stores";
import { capitalized } from "../text";
import { Button, Card, Check, NumberSelect, Select } from "../ui/controls";
import { cleared, resized, tilted } from "./edits";

const MOST_ROBOTS = 8;
const LONGEST_CAP = 40;

const SWITCHES = [
  ["goal_stops", "The goal stops a slide"],
  ["open_edges", "Open edges: no sliding off"],
  ["must_turn", "Must turn on the way"],
  ["strict_turn", "Strict turn, as in Ricochet Robots"],
  ["no_rebound", "No rebounds: turn after every slide"],
] as const;

export function Rules(): JSX.Element {
  const board = store.game.start;
  const { rows, cols, robots, record } = board;
  const { tilt, max_moves } = record.rules;
  const setRule = (rule: SlideRules): boolean =>
    edit(store, ({ rules }) => ({ rules: { ...rules, ...rule } }));
  const [resize, recount, retilt] = [useSetting(), useSetting(), useSetting()];
  const targets: Target[] = [...robots.keys(), "any"];
  const caps = new Set([
    undefined,
    ...Array.from({ length: LONGEST_CAP }, (_, it) => it + 1),
    max_moves,
  ]);
  return (
    <Card title="Board and rules">
      <div class="fields">
        <NumberSelect
          label="Rows"
          min={1}
          max={MOST_SLIDE_CELLS}
          value={rows}
          onChange={(it) => resize((draft) => resized(draft, it, cols))}
        />
        <NumberSelect
          label="Columns"
          min={1}
          max={MOST_SLIDE_CELLS}
          value={cols}
          onChange={(it) => resize((draft) => resized(draft, rows, it))}
        />
        <Button onClick={() => edit(store, cleared)}>Clear</Button>
      </div>
      <div class="fields">
        {!tilt && (
          <NumberSelect
            label="Robots"
            min={1}
            max={MOST_ROBOTS}
            value={robots.length}
            onChange={(it) => recount((draft) => withRobots(draft, it))}
          />
        )}
        {!tilt && robots.length > 1 && (
          <Select
            label="Target"
            value={record.target}
            choices={targets.map((it) => [it, capitalized(look(board, it).name)] as const)}
            onChange={(target) => edit(store, () => ({ target }))}
          />
        )}
        <Select
          label="Move limit"
          value={max_moves}
          choices={[...caps].map((it) => [it, String(it ?? "None")] as const)}
          onChange={(it) => setRule({ max_moves: it })}
        />
      </div>
      <div class="checks">
        {SWITCHES.map(([rule, label]) => (
          <Check
            key={rule}
            label={label}
            disabled={tilt}
            value={record.rules[rule]}
            onChange={(is) => setRule({ [rule]: is })}
          />
        ))}
        <Check
          label="Tilted marbles"
          value={tilt}
          onChange={(is) => {
            if (retilt((draft) => tilted(draft, is ?? false)) && is) {
              tell(
                "Marbles have only walls and obstacles. Untick it, or undo, to get the rest back.",
              );
            }
          }}
        />
      </div>
    </Card>
  );
}

/** Edits by one control in a row all start from the same board, so a step too far costs nothing. */
function useSetting(): (change: (draft: Draft) => Partial<Draft>) => boolean {
  const run = useRef<{ first: Draft; last?: SlideBoard } | null>(null);
  return (change) => {
    const { start } = store.game;
    const own = run.current?.last === start ? run.current : { first: draftOf(start), last: start };
    const isDone = edit(store, () => ({ ...own.first, ...change(own.first) }));
    run.current = { ...own, last: store.game.start };
    return isDone;
  };
}
