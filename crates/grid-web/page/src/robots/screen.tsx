import type { Cell, SlideBoard } from "grid-puzzles";
import type { JSX } from "preact";
import { same } from "../board/geometry";
import type { Gestures } from "../board/surface";
import { SlideBoardView } from "../slides/board";
import { edit } from "../slides/draft";
import { chipAt, chipLook, describeCell, look, robotAt } from "../slides/names";
import { slidePasting } from "../slides/pasting";
import { PlayPad, usePlay } from "../slides/play";
import { MS_PER_MOVE, movesOf, progress, useSolution, withoutSolution } from "../slides/solution";
import { isWalledIn } from "../slides/walls";
import { complain, tell } from "../state/notice";
import { useReplay } from "../state/replay";
import { useStateOf } from "../state/search";
import { openRobots, robots as store } from "../state/stores";
import { capitalized } from "../text";
import { Card } from "../ui/controls";
import { Layout, Modes } from "../ui/layout";
import { Practice } from "./practice";
import { Reveal } from "./reveal";
import { SetUp } from "./set-up";

const PASTING = slidePasting({
  help: "A DriftingDroids game ID or dump, a record, or a drawing.",
  example: "0765+41+2E21BD0F+1C",
  offered: ["strict_turn", "no_rebound"],
  usualRules() {
    const { strict_turn, no_rebound } = store.puzzle.board.record.rules;
    return { strict_turn, no_rebound };
  },
  open: openRobots,
});

export function RobotsScreen(): JSX.Element {
  const { puzzle, game, mode } = store.now;
  const start = puzzle.board;
  const [held, hold] = useStateOf<number | undefined>(start, undefined);
  const solution = useSolution(start);
  const replay = useReplay<typeof game>(store.now, MS_PER_MOVE);
  const isPlaying = mode === "play";
  const play = usePlay(store, isPlaying && !replay.now);

  const setUp: Gestures = {
    describe: (cell) => describeCell(start, cell),
    canDrag: (cell) => robotAt(start, cell) !== undefined,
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
    const fault = withoutSolution(solution, start);
    if (fault && held === undefined && !(isPlaying && store.isPlayed)) return fault;
    const task = `${capitalized(look(start, start.record.target).name)} must reach the ${goalName(start)}.`;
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
      replay={replay}
      modes={<Modes store={store} edit="Set up" play="Try it" />}
      board={
        <SlideBoardView
          game={replay.now?.game ?? (isPlaying ? game : puzzle)}
          selected={replay.now ? undefined : isPlaying ? play.selected : held}
          label={
            isPlaying
              ? "The board. Number keys pick a robot, and arrow keys move it."
              : "The board. Arrow keys move the cursor. Enter picks a robot, puts it down, or picks a chip."
          }
          {...(replay.now
            ? { onTap: replay.close, onSwipe: replay.close }
            : isPlaying
              ? play.gestures
              : setUp)}
        />
      }
    >
      <Reveal game={game} solution={solution} replay={replay} />
      {isPlaying ? (
        <Card title="Your moves">
          <PlayPad store={store} play={play} />
        </Card>
      ) : (
        <SetUp held={held} onHold={hold} />
      )}
      <Practice />
    </Layout>
  );
}

function goalName(board: SlideBoard): string {
  const chip = chipAt(board, board.goal);
  return board.classic && chip?.target === board.record.target
    ? chipLook(board.classic, chip).name
    : "star";
}

function hidesChip(board: SlideBoard, robot: number | undefined): boolean {
  const cell = robot === undefined ? undefined : board.robots[robot];
  return !same(cell, board.goal) && chipAt(board, cell) !== undefined;
}

function place(robot: number, cell: Cell): void {
  if (isWalledIn(store.puzzle.board.walls, cell)) complain("no robot may stand in the centre");
  else edit(store, ({ robots }) => ({ robots: robots.with(robot, cell) }));
}

function chooseGoal(cell: Cell): void {
  const start = store.puzzle.board;
  const chip = chipAt(start, cell);
  if (chip) edit(store, () => ({ goals: [cell], target: chip.target }));
  else if (start.classic) tell("Tap a chip to make it the goal, or a robot to move it.");
  else edit(store, () => ({ goals: [cell] }));
}
