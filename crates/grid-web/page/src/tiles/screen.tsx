import { type Advice, type Cell, type Pair, TileGame } from "grid-puzzles";
import type { JSX } from "preact";
import { same } from "../board/geometry";
import { changed } from "../state/game";
import { attempt, tell } from "../state/notice";
import { useReplay } from "../state/replay";
import { type Control, maker, solver, useSearch, useStateOf, useTask } from "../state/search";
import { tiles as store } from "../state/stores";
import { cellName, counted } from "../text";
import { Button, Card, Check } from "../ui/controls";
import { Layout } from "../ui/layout";
import { Waiting } from "../ui/waiting";
import { shownAt, TileBoardView } from "./board";
import { faceOf } from "./faces";
import { PASTING } from "./pasting";
import { Deal, Rules } from "./settings";

const MS_PER_MOVE = 800;
const TIME_LIMIT_MS = 20_000;

/** A board whose tiles would be narrower than this is turned, if that helps. */
const NARROWEST_TILE_PIXELS = 30;

const OUTLOOKS = {
  winnable: "The game can still be won.",
  unproven: "It is not known whether the game can be won.",
  lost: "The game cannot be won from here. Undo, or shuffle.",
};

export function TilesScreen(): JSX.Element {
  const { game } = store;
  const { board } = game;
  const [selected, select] = useStateOf<Cell | undefined>(game, undefined);
  // What one frame finds is shown at once, while a worker settles what that leaves open.
  const [quick, setQuick] = useStateOf<Advice | undefined>(game, undefined);
  const proof = useSearch(quick?.outlook === "unproven" ? game : null, (control) =>
    advise(game, control),
  );
  const advice = proof.is === "done" ? proof.value : quick;
  const replay = useReplay<TileGame>(game, MS_PER_MOVE);
  const task = useTask("The search", game);
  const isTooWide =
    board.cols > board.rows &&
    innerWidth < innerHeight &&
    innerWidth / board.cols < NARROWEST_TILE_PIXELS;
  const [isTurned = isTooWide, setIsTurned] = useStateOf<boolean | undefined>(
    store.now.id,
    undefined,
  );

  const kindAt = (cell: Cell): string | undefined =>
    board.tiles.find(({ at }) => same(at, cell))?.kind;
  const describe = (cell: Cell): string => {
    const kind = kindAt(cell);
    if (kind !== undefined) return faceOf(kind).name + (same(cell, selected) ? ", picked" : "");
    return board.obstacles.some((it) => same(it, cell)) ? "obstacle" : "empty";
  };
  const onTap = (cell: Cell): void => {
    const isTile = kindAt(cell) !== undefined && !same(cell, selected);
    const take = (from: Cell): void =>
      store.play(changed(game, (copy) => copy.play({ from, to: cell })));
    const isTaken = isTile && selected && attempt(() => take(selected));
    select(isTile && !isTaken ? cell : undefined);
  };

  const watch = (): void =>
    task.start(async (control) => {
      const { outlook, line } = await advise(game, control);
      if (outlook !== "winnable") return () => tell(OUTLOOKS[outlook]);
      return () => replay.open(game, line.length, (copy, index) => copy.play(line[index] as Pair));
    });
  const shuffle = (): void =>
    task.start(async (control) => {
      const result = await maker.sacheon.shuffle(board.record, {
        ...control,
        timeLimitMs: TIME_LIMIT_MS,
      });
      if (result.status === "unknown") throw new Error(result.message);
      if (result.status === "unsolvable")
        throw new Error("no arrangement of these tiles can be cleared");
      return () => {
        store.play(new TileGame(result));
        tell("Shuffled, and it can be won.");
      };
    });

  const status = (): string => {
    if (board.isWon) return "Cleared!";
    if (board.isStuck) return "No pair can go. Undo, or shuffle.";
    if (advice?.move) {
      const { from, to } = advice.move;
      const cells = [from, to].map((cell) => cellName(shownAt(board, cell, isTurned)));
      const pair = `${faceOf(kindAt(from) ?? "").name} at ${cells.join(" with ")}`;
      return `${OUTLOOKS[advice.outlook]} ${advice.outlook === "winnable" ? "Take" : "You can take"} ${pair}.`;
    }
    const { turns } = board.record.rules;
    const path = turns === 0 ? "a straight line" : `a path with at most ${counted(turns, "turn")}`;
    const left = `${counted(board.tiles.length, "tile")} left.`;
    return store.isPlayed ? left : `Pick two alike that ${path} joins.`;
  };

  const isIdle = board.isWon || replay.now !== undefined;
  return (
    <Layout
      store={store}
      pasting={PASTING}
      status={status()}
      replay={replay}
      isWon={board.isWon}
      modes={
        <Button primary icon="hint" disabled={isIdle} onClick={() => setQuick(game.hint())}>
          Hint
        </Button>
      }
      board={
        replay.now ? (
          <TileBoardView game={replay.now.game} isTurned={isTurned} onTap={replay.close} />
        ) : (
          <TileBoardView
            game={game}
            selected={selected}
            isTurned={isTurned}
            hint={advice?.move}
            onTap={onTap}
            describe={describe}
          />
        )
      }
    >
      <Card title="This game">
        <div class="row even">
          <Button icon="shuffle" primary={board.isStuck} disabled={isIdle} onClick={shuffle}>
            Shuffle
          </Button>
          <Button
            icon="restart"
            disabled={!store.isPlayed}
            onClick={() => store.play(store.puzzle)}
          >
            Start again
          </Button>
        </div>
        <Button icon="play" disabled={isIdle} onClick={watch}>
          Watch the solution
        </Button>
        {(isTooWide || isTurned) && (
          <Check label="Turn the board to fit the screen" value={isTurned} onChange={setIsTurned} />
        )}
        <Waiting search={task.is === "running" ? task : proof} doing="Searching" />
      </Card>
      <Deal />
      <Rules />
    </Layout>
  );
}

/** A hint with as much search behind it as a user will wait for. */
async function advise(game: TileGame, control: Control): Promise<Advice> {
  const quick = game.hint();
  if (quick.outlook !== "unproven") return quick;
  const result = await solver.sacheon.solve(game.board.record, {
    ...control,
    timeLimitMs: TIME_LIMIT_MS,
  });
  if (result.status !== "solved")
    return result.status === "unknown" ? quick : { ...quick, outlook: "lost" };
  game.useSolution(result.moves);
  return game.hint();
}
