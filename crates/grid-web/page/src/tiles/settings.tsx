import { type Gravity, TileGame, type TileLevelOptions, type TileRules } from "grid-puzzles";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt, tell } from "../state/notice";
import { maker, useStateOf, useTask } from "../state/search";
import { MOST_TILE_CELLS, tiles as store } from "../state/stores";
import { Button, Card, Check, NumberSelect, Select } from "../ui/controls";
import { Waiting } from "../ui/waiting";
import { faceOf } from "./faces";

/** As many as there are pictures. */
const MOST_KINDS = 48;

const GRAVITIES: Record<Gravity, string> = {
  none: "Nothing falls",
  down: "Down",
  up: "Up",
  left: "Left",
  right: "Right",
  "to-middle-row": "To the middle row",
  "from-middle-row": "From the middle row",
  "to-middle-col": "To the middle column",
  "from-middle-col": "From the middle column",
  "left-right": "Top left, bottom right",
  "right-left": "Top right, bottom left",
  "up-down": "Left up, right down",
  "down-up": "Left down, right up",
};

const DIFFICULTIES = [
  [undefined, "Any"],
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
] as const;

/** They apply to the tiles that are left, to the whole deal, and to the next. */
export function Rules(): JSX.Element {
  const { record } = store.game.board;
  const { turns, outside, gravity, groups = [] } = record.rules;
  const set = (rules: TileRules): boolean =>
    attempt(() => {
      const puzzle = new TileGame(store.puzzle.board.record, { rules });
      store.change({ puzzle, game: store.isPlayed ? new TileGame(record, { rules }) : puzzle });
      tell("The tiles now play by these rules. A hint says whether they can be cleared.");
    });
  const own = typeof gravity === "string" ? [gravity] : gravity;
  const choices = new Map<string, string>([
    ...Object.entries(GRAVITIES),
    ["to-middle-col,to-middle-row", "To the centre"],
    ["from-middle-col,from-middle-row", "From the centre"],
  ]);
  if (!choices.has(String(own)))
    choices.set(String(own), own.map((it) => GRAVITIES[it]).join(", then "));
  return (
    <Card title="Rules">
      <div class="fields">
        <NumberSelect
          label="Turns in a path"
          min={0}
          max={5}
          value={turns}
          onChange={(turns) => set({ turns })}
        />
        <Select
          label="Gravity"
          choices={[...choices]}
          value={String(own)}
          onChange={(it) => set({ gravity: it.split(",") as Gravity[] })}
        />
      </div>
      <Check
        label="Paths may go round the outside"
        value={outside}
        onChange={(outside) => set({ outside })}
      />
      {groups.map((group) => (
        <p key={JSON.stringify(group)} class="aside">
          These match each other:{" "}
          {group.map((it) => faceOf(String(typeof it === "object" ? it.tile : it)).name).join(", ")}
          .
        </p>
      ))}
    </Card>
  );
}

/** Tiles go in pairs. */
function withEvenArea(rows: number, cols: number): { rows: number; cols: number } {
  return { rows, cols: cols + ((rows * cols) % 2) };
}

export function Deal(): JSX.Element {
  const { start, board } = store.game;
  const [size, setSize] = useStateOf(
    `${start.rows} ${start.cols}`,
    withEvenArea(start.rows, start.cols),
  );
  const [difficulty, setDifficulty] = useState<TileLevelOptions["difficulty"]>();
  const task = useTask("The deal");
  const deal = (): void =>
    task.start(async (control) => {
      const level = await maker.sacheon.generate({
        ...control,
        ...size,
        kinds: Math.max(1, Math.min(MOST_KINDS, Math.floor((size.rows * size.cols) / 4))),
        difficulty,
        closest: difficulty !== undefined,
        rules: { ...board.record.rules, groups: undefined },
        withSolution: true,
      });
      return () => {
        store.add(new TileGame(level), "Deal", "play");
        if (level.clear_share === undefined) return;
        const percent = Math.round(100 * level.clear_share);
        tell(
          `This is as close to ${difficulty} as was found. Random play clears it ${percent} times in 100.`,
        );
      };
    });
  return (
    <Card title="New game">
      <div class="fields">
        <NumberSelect
          label="Rows"
          min={1}
          max={MOST_TILE_CELLS}
          value={size.rows}
          onChange={(rows) => setSize(withEvenArea(rows, size.cols))}
        />
        <NumberSelect
          label="Columns"
          min={1 + (size.rows % 2)}
          step={1 + (size.rows % 2)}
          max={MOST_TILE_CELLS}
          value={size.cols}
          onChange={(cols) => setSize({ ...size, cols })}
        />
        <Select
          label="Difficulty"
          choices={DIFFICULTIES}
          value={difficulty}
          onChange={setDifficulty}
        />
      </div>
      <Button primary={board.isWon} onClick={deal}>
        Deal
      </Button>
      <Waiting search={task} doing="Dealing" />
    </Card>
  );
}
