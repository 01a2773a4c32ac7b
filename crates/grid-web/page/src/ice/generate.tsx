import { ricochet, SlideGame, type SlideLevelOptions } from "grid-puzzles";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { has } from "../board/geometry";
import { draftIn, recordOf } from "../slides/draft";
import { cellsWith, withSymbol } from "../slides/walls";
import { tell } from "../state/notice";
import { type Control, maker, useTask } from "../state/search";
import { ice as store } from "../state/stores";
import { counted } from "../text";
import { Button, Card, Check, Fold, NumberSelect } from "../ui/controls";
import { Waiting } from "../ui/waiting";

const MOST_MOVES = 60;
const TIME_LIMIT_MS = 20_000;

const USUAL = { moves: 8, tidy: true, unique: true, noTraps: false, ground: false, pits: false };

type Wanted = typeof USUAL;

export function Generate(): JSX.Element {
  const [wanted, setWanted] = useState(USUAL);
  const task = useTask("Making the level");
  const { tilt, paint } = store.puzzle.board.record.rules;
  const check = (
    key: Exclude<keyof Wanted, "moves">,
    label: string,
    disabled?: boolean,
  ): JSX.Element => (
    <Check
      label={label}
      disabled={disabled}
      value={wanted[key] && !disabled}
      onChange={(is) => setWanted({ ...wanted, [key]: is })}
    />
  );
  return (
    <Card title="Make a level">
      <div class="fields">
        <NumberSelect
          label="Moves"
          min={1}
          max={MOST_MOVES}
          value={wanted.moves}
          onChange={(moves) => setWanted({ ...wanted, moves })}
        />
        <Button onClick={() => task.start((control) => generate(wanted, control))}>Generate</Button>
        <Button onClick={() => task.start((control) => fill(wanted, control))}>Fill room</Button>
      </div>
      <p class="aside">
        Generate starts afresh, with this board's size, rules, robots and gems. Fill room keeps all
        that you drew, portals too, and adds obstacles.
      </p>
      <Fold title="What kind of level">
        <div class="checks">
          {check("tidy", "Tidy: every obstacle counts", paint)}
          {check("unique", "One shortest way")}
          {check("noTraps", "No traps")}
          {check("ground", "Generate ground", tilt)}
          {check("pits", "Generate pits", tilt)}
        </div>
      </Fold>
      <Waiting search={task} doing="Making one" />
    </Card>
  );
}

/** A maze to paint is mostly obstacles, so it is never tidy. */
function common({ moves, tidy, unique, noTraps }: Wanted, control: Control): SlideLevelOptions {
  const { paint } = store.puzzle.board.record.rules;
  return { ...control, moves, unique, noTraps, tidy: tidy && !paint, timeLimitMs: TIME_LIMIT_MS };
}

async function generate(wanted: Wanted, control: Control): Promise<() => void> {
  const { rows, cols, robots, gems, record } = store.puzzle.board;
  const { tilt, paint } = record.rules;
  const level = await maker.ricochet.generate({
    ...common(wanted, control),
    ...(!tilt && { robots: robots.length, ground: wanted.ground, pits: wanted.pits }),
    rows,
    cols,
    gems: paint ? 0 : gems.length,
    rules: { ...record.rules, portals: undefined },
    target: record.target === "any" ? "any" : undefined,
  });
  return () => store.add(new SlideGame(level), "Level", "play");
}

/** The obstacles of an earlier fill are not part of the room. */
async function fill(wanted: Wanted, control: Control): Promise<() => void> {
  const drawn = draftIn(store);
  const room = { ...drawn, board: withSymbol(drawn.board, drawn.filled ?? [], ".") };
  const record = recordOf(room);
  const level = await maker.ricochet.generate({
    ...common(wanted, control),
    room: { ...record, board: record.board.map((row) => row.replaceAll(".", "?")) },
    // A room's doors often allow only every other length.
    moves: [wanted.moves, wanted.moves + 1],
  });
  const { cells, goals } = ricochet.read(level);
  const own = cellsWith(room.board, "#");
  const filled = cellsWith(cells, "#").filter((cell) => !has(own, cell));
  const draft = { ...room, board: withSymbol(room.board, filled, "#"), goals, filled };
  return () => {
    store.add(new SlideGame(level), "Level", store.now.mode, draft);
    tell(
      `This level takes ${counted(level.optimal, "move")}. Fill again for another; each is kept under Boards.`,
    );
  };
}
