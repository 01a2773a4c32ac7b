import type { SlideRules, Target } from "grid-puzzles";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { counting, type Draft, draftIn, edit, withRobots } from "../slides/draft";
import { look } from "../slides/names";
import { tell } from "../state/notice";
import { MOST_SLIDE_CELLS, ice as store } from "../state/stores";
import { capitalized, RULE_NAMES } from "../text";
import { Button, Card, Check, Fold, NumberSelect, Select } from "../ui/controls";
import { cleared, losesDrawing, resized, tilted, withGoal, withMarbles } from "./edits";

const MOST_ROBOTS = 8;
const LONGEST_CAP = 40;

const SWITCHES = [
  "goal_stops",
  "open_edges",
  "wrap",
  "paint",
  "must_turn",
  "strict_turn",
  "no_rebound",
] as const;

export function Rules(): JSX.Element {
  const { rows, cols } = store.puzzle.board;
  const { robots, goals } = draftIn(store);
  const set = useSetting();
  /** The board from which a run of changes of size began, once it has been kept. */
  const kept = useRef<Draft | null>(null);
  const resize = (toRows: number, toCols: number): void => {
    const before = store.now;
    const first = set((draft) => withGoal(resized(draft, toRows, toCols)));
    if (!first || first === kept.current || !losesDrawing(first, toRows, toCols)) return;
    kept.current = first;
    store.keep(before, "shrinking");
  };
  const clear = (): void => {
    const before = store.now;
    const isDrawn = losesDrawing(draftIn(store), 0, 0);
    if (edit(store, cleared) && isDrawn) store.keep(before, "clearing");
  };
  const least = (other: number): number => Math.ceil((robots.length + goals.length) / other);
  return (
    <Card title="Board and rules">
      <div class="fields">
        <NumberSelect
          label="Rows"
          min={least(cols)}
          max={MOST_SLIDE_CELLS}
          value={rows}
          onChange={(it) => resize(it, cols)}
        />
        <NumberSelect
          label="Columns"
          min={least(rows)}
          max={MOST_SLIDE_CELLS}
          value={cols}
          onChange={(it) => resize(rows, it)}
        />
        <Button onClick={clear}>Clear</Button>
      </div>
      <Fold title="Pieces and rules">
        <Switches />
        <Pieces />
      </Fold>
    </Card>
  );
}

function setRules(rules: SlideRules): void {
  edit(store, (draft) => withGoal({ ...draft, rules: { ...draft.rules, ...rules } }));
}

function Switches(): JSX.Element {
  const { goals, record } = store.puzzle.board;
  const { tilt } = record.rules;
  const set = (rule: (typeof SWITCHES)[number], is: boolean | undefined): void => {
    // An edge cannot both wrap and be open.
    const isEdge = rule === "wrap" || rule === "open_edges";
    setRules({ ...(isEdge && { wrap: false, open_edges: false }), [rule]: is });
  };
  const setTilt = (is = false): void => {
    if (edit(store, (draft) => tilted(draft, is)) && is) {
      tell("Marbles have only walls and obstacles. Untick it to get the rest back.");
    }
  };
  return (
    <div class="checks">
      <Check label={RULE_NAMES.tilt} value={tilt} onChange={setTilt} />
      {SWITCHES.map((rule) => (
        <Check
          key={rule}
          label={RULE_NAMES[rule]}
          disabled={tilt || (rule.endsWith("turn") && goals.length !== 1)}
          value={record.rules[rule]}
          onChange={(is) => set(rule, is)}
        />
      ))}
    </div>
  );
}

function Pieces(): JSX.Element {
  const { board } = store.puzzle;
  const { robots, goals, gems, redMarbles: reds, record } = board;
  const { tilt, max_moves } = record.rules;
  const blues = robots.length - reds;
  const [recount, recountGoals] = [useSetting(), useSetting()];
  const targets: Target[] = [...robots.keys(), "any"];
  const caps = new Set([
    undefined,
    ...Array.from({ length: LONGEST_CAP }, (_, it) => it + 1),
    max_moves,
  ]);
  return (
    <div class="fields two">
      {tilt ? (
        <>
          <NumberSelect
            label="Red marbles"
            min={1}
            max={MOST_ROBOTS - blues}
            value={reds}
            onChange={(it) => recount((draft) => withMarbles(draft, it, blues))}
          />
          <NumberSelect
            label="Blue marbles"
            min={0}
            max={MOST_ROBOTS - reds}
            value={blues}
            onChange={(it) => recount((draft) => withMarbles(draft, reds, it))}
          />
        </>
      ) : (
        <>
          <NumberSelect
            label="Robots"
            min={1}
            max={MOST_ROBOTS}
            value={robots.length}
            onChange={(it) => recount((draft) => withRobots(draft, it))}
          />
          <Select
            label="Target"
            disabled={robots.length === 1 || goals.length !== 1}
            value={goals.length > 1 ? "any" : record.target}
            choices={targets.map((it) => [it, capitalized(look(board, it).name)] as const)}
            onChange={(target) => edit(store, () => ({ target }))}
          />
        </>
      )}
      <NumberSelect
        label={tilt ? "Holes" : "Goals"}
        min={gems.length > 0 ? 0 : 1}
        max={tilt ? MOST_ROBOTS : robots.length}
        value={goals.length}
        onChange={(it) => recountGoals((draft) => ({ goals: counting(draft, draft.goals, it) }))}
      />
      <Select
        label={RULE_NAMES.max_moves}
        value={max_moves}
        choices={[...caps].map((it) => [it, String(it ?? "None")] as const)}
        onChange={(it) => setRules({ max_moves: it })}
      />
    </div>
  );
}

/**
 * Edits by one control in a row all start from the same board, so a step too far costs nothing. An edit
 * that is made returns that board.
 */
function useSetting(): (change: (draft: Draft) => Partial<Draft>) => Draft | undefined {
  const run = useRef<{ first: Draft; last?: Draft } | null>(null);
  return (change) => {
    const first =
      store.now.draft && run.current?.last === store.now.draft ? run.current.first : draftIn(store);
    if (!edit(store, () => ({ ...first, ...change(first) }))) return undefined;
    run.current = { first, last: store.now.draft };
    return first;
  };
}
