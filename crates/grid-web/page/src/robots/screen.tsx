import type { Cell, SlideBoard, SlideMove } from "grid-puzzles";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { showBoard } from "../board/attention";
import { same } from "../board/geometry";
import type { Gestures } from "../board/surface";
import { SlideBoardView } from "../slides/board";
import { draftOf, edit } from "../slides/draft";
import { chipAt, describeCell, look, robotAt } from "../slides/names";
import { after, MoveList, PlayPad, usePlay } from "../slides/play";
import { MS_PER_MOVE, movesOf, progress, useSolution } from "../slides/solution";
import { isWalledIn } from "../slides/walls";
import { complain, tell } from "../state/notice";
import { useReplay } from "../state/replay";
import { useStateOf } from "../state/search";
import { rewound } from "../state/store";
import { openRobots, robots as store } from "../state/stores";
import { capitalized } from "../text";
import { Card, Segments } from "../ui/controls";
import { Layout } from "../ui/layout";
import type { Pasting } from "../ui/paste";
import { Practice } from "./practice";
import { Reveal } from "./reveal";
import { SetUp } from "./set-up";

const MODES = [
  ["set-up", "Set up"],
  ["play", "Try it"],
] as const;

const PASTING: Pasting = {
  help: "A DriftingDroids game ID or dump, a record, or a drawing.",
  example: "0765+41+2E21BD0F+1C",
  symbols: "S=robot,F=goal",
  hasRobots: true,
  accept(text, options) {
    const { must_turn, no_rebound, strict_turn = false } = store.game.start.record.rules;
    store.set(
      openRobots(text, { ...options, defaultRules: { must_turn, no_rebound, strict_turn } }),
    );
    const isStrict = store.game.start.record.rules.strict_turn ?? false;
    if (isStrict !== strict_turn)
      tell(`This board has its own rules: strict turn is ${isStrict ? "on" : "off"}.`);
  },
};

export function RobotsScreen(): JSX.Element {
  const { game } = store;
  const { start } = game;
  const [mode, setMode] = useState(game.moves.length > 0 ? "play" : "set-up");
  const [held, hold] = useStateOf<number | undefined>(start, undefined);
  const solution = useSolution(start);
  const replay = useReplay(game, MS_PER_MOVE);
  const isPlaying = mode === "play" && !replay.now;
  const play = usePlay(store, isPlaying);
  const shown = replay.now?.game ?? (isPlaying ? game : rewound(game));

  const setUp: Gestures = {
    describe: (cell) => describeCell(start, cell),
    onTap(cell) {
      const robot = robotAt(start, cell);
      if (robot === held && hidesChip(start, held)) chooseGoal(cell);
      else if (robot !== undefined) hold(robot === held ? undefined : robot);
      else if (held !== undefined) place(held, cell);
      else chooseGoal(cell);
    },
    onSwipe(from, _, to) {
      const robot = robotAt(start, from);
      if (robot !== undefined) place(robot, to);
    },
  };

  const status = (): string => {
    if (replay.now) return `The solution: move ${replay.now.step} of ${replay.now.length}.`;
    const task = `${capitalized(look(start, start.record.target).name)} must reach the star.`;
    if (isPlaying)
      return progress(
        game,
        movesOf(solution)?.length,
        `${task} Swipe a robot, or use the arrow keys.`,
      );
    if (held === undefined)
      return `${task} Drag a robot, or tap a ${start.classic ? "chip" : "cell"}.`;
    const or = hidesChip(start, held) ? ", or tap it again for the chip under it" : "";
    return `Tap the cell for ${look(start, held).name}${or}.`;
  };

  return (
    <Layout
      store={store}
      pasting={PASTING}
      status={status()}
      isWon={isPlaying && game.board.isWon}
      modes={
        <Segments
          label="Mode"
          choices={MODES}
          value={mode}
          onChange={(mode) => {
            setMode(mode);
            replay.close();
          }}
        />
      }
      board={
        <SlideBoardView
          game={shown}
          selected={replay.now ? undefined : isPlaying ? play.selected : held}
          label={
            isPlaying
              ? "The board. Number keys pick a robot, and arrow keys move it."
              : "The board. Arrow keys move the cursor. Enter picks a robot, puts it down, or picks a chip."
          }
          {...(replay.now ? {} : isPlaying ? play.gestures : setUp)}
        />
      }
    >
      {isPlaying && (
        <Card title="Your moves">
          <PlayPad store={store} play={play} />
          {game.moves.length > 0 && <MoveList game={game} moves={game.moves} />}
        </Card>
      )}
      <Reveal game={game} solution={solution} replay={replay} onNextRound={nextRound} />
      {mode === "set-up" && <SetUp held={held} onHold={hold} />}
      <Practice onMade={() => setMode("play")} />
    </Layout>
  );
}

function hidesChip(board: SlideBoard, robot: number | undefined): boolean {
  const cell = robot === undefined ? undefined : board.robots[robot];
  return !same(cell, board.goal) && chipAt(board, cell) !== undefined;
}

function place(robot: number, cell: Cell): void {
  if (isWalledIn(store.game.start.walls, cell)) complain("no robot may stand in the centre");
  else edit(store, ({ robots }) => ({ robots: robots.with(robot, cell) }));
}

function chooseGoal(cell: Cell): void {
  const { start } = store.game;
  const chip = chipAt(start, cell);
  if (chip) edit(store, () => ({ goal: cell, target: chip.target }));
  else if (start.classic) tell("Tap a chip to make it the goal, or a robot to move it.");
  else edit(store, () => ({ goal: cell }));
}

/** Leaves the robots where the user's own solution stopped, or else the `best`, and draws a chip. */
function nextRound(best: SlideMove[]): void {
  const { game } = store;
  const isOwn = game.board.isWon && game.moves.length > 0;
  const { board } = isOwn ? game : after(rewound(game), best);
  const chips = (board.classic?.goals ?? []).filter(
    ({ at, target }) =>
      robotAt(board, at) === undefined && (target === "any" || target < board.robots.length),
  );
  const chip = chips[Math.floor(Math.random() * chips.length)];
  const { robots, goal, target } = draftOf(board);
  if (edit(store, () => ({ robots, goal: chip?.at ?? goal, target: chip?.target ?? target }))) {
    const next = chip
      ? "A chip is drawn; in Set up you can tap another."
      : "In Set up, tap the next goal.";
    tell(`The robots are where ${isOwn ? "your" : "the best"} solution left them. ${next}`);
    showBoard();
  }
}
