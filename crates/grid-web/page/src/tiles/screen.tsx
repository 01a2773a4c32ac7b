import { type Advice, type Cell, type Pair, TileGame } from "grid-puzzles";
import type { JSX } from "preact";
import { same } from "../board/geometry";
import { attempt, tell } from "../state/notice";
import { useReplay } from "../state/replay";
import { type Control, maker, solver, useSearch, useStateOf, useTask } from "../state/search";
import { changed, rewound } from "../state/store";
import { openTiles, tiles as store } from "../state/stores";
import { cellName, counted } from "../text";
import { Button, Card } from "../ui/controls";
import { Layout } from "../ui/layout";
import type { Pasting } from "../ui/paste";
import { ReplayBar } from "../ui/replay-bar";
import { Waiting } from "../ui/waiting";
import { TileBoardView } from "./board";
import { faceOf } from "./faces";
import { Deal, Rules } from "./settings";

const MS_PER_MOVE = 800;
const TIME_LIMIT_MS = 20_000;

const OUTLOOKS = {
  winnable: "The game can still be won.",
  unproven: "It is not known whether the game can be won.",
  lost: "The game cannot be won from here. Undo, or shuffle.",
};

const PASTING: Pasting = {
  help: "A record, or rows of letters, numbers, words or emoji. Bare rows keep the rules that are set.",
  example: "DBA\nC*A\nCDB",
  symbols: "0=tile,-1=empty",
  hasRobots: false,
  accept(text, options) {
    const defaultRules = { ...store.game.board.record.rules, groups: undefined };
    store.set(openTiles(text, { ...options, defaultRules }));
  },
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
  const replay = useReplay(game, MS_PER_MOVE);
  const task = useTask(game);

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
      store.set(changed(game, (copy) => copy.play({ from, to: cell })));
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
        store.set(new TileGame(result));
        tell("Shuffled, and it can be won. Undo brings the game before back.");
      };
    });

  const status = (): string => {
    if (replay.now) return `The solution: pair ${replay.now.step} of ${replay.now.length}.`;
    if (board.isWon) return "Cleared!";
    if (board.isStuck) return "No pair can go. Undo, or shuffle.";
    if (advice?.move) {
      const { from, to } = advice.move;
      const pair = `${faceOf(kindAt(from) ?? "").name} at ${cellName(from)} with ${cellName(to)}`;
      return `${OUTLOOKS[advice.outlook]} ${advice.outlook === "winnable" ? "Take" : "You can take"} ${pair}.`;
    }
    const { turns } = board.record.rules;
    const path = turns === 0 ? "a straight line" : `a path with at most ${counted(turns, "turn")}`;
    const left = `${counted(board.tiles.length, "tile")} left.`;
    return game.moves.length > 0 ? left : `Pick two alike that ${path} joins.`;
  };

  const isIdle = board.isWon || replay.now !== undefined;
  return (
    <Layout
      store={store}
      pasting={PASTING}
      status={status()}
      isWon={board.isWon}
      modes={
        <Button primary icon="hint" disabled={isIdle} onClick={() => setQuick(game.hint())}>
          Hint
        </Button>
      }
      board={
        replay.now ? (
          <TileBoardView game={replay.now.game} />
        ) : (
          <TileBoardView
            game={game}
            selected={selected}
            hint={advice?.move}
            onTap={onTap}
            describe={describe}
          />
        )
      }
    >
      <Card title="This game">
        <ReplayBar replay={replay} />
        <div class="row even">
          <Button icon="shuffle" primary={board.isStuck} disabled={isIdle} onClick={shuffle}>
            Shuffle
          </Button>
          <Button
            icon="restart"
            disabled={game.moves.length === 0}
            onClick={() => store.set(rewound(game))}
          >
            Start again
          </Button>
        </div>
        <Button icon="play" disabled={isIdle} onClick={watch}>
          Watch the solution
        </Button>
        <Waiting search={proof} doing="Checking whether it can be won" />
        <Waiting search={task} doing="Searching" />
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
