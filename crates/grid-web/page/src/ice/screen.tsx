import type { SlideBoard } from "grid-puzzles";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { SlideBoardView } from "../slides/board";
import { draftIn } from "../slides/draft";
import { look } from "../slides/names";
import { slidePasting } from "../slides/pasting";
import { PlayPad, pathsOf, usePlay } from "../slides/play";
import {
  MS_PER_MOVE,
  movesOf,
  progress,
  routeOf,
  useSolution,
  watch,
  withoutSolution,
} from "../slides/solution";
import { WaitingForSolution } from "../slides/solving";
import { useReplay } from "../state/replay";
import { useStateOf } from "../state/search";
import { openIce, ice as store } from "../state/stores";
import { capitalized, counted } from "../text";
import { Button, Card } from "../ui/controls";
import { Layout, Modes } from "../ui/layout";
import { Answer, headline, type Overlay, useMaps } from "./answer";
import { Generate } from "./generate";
import { Rules } from "./rules";
import { instruction, Palette, type Tool, toolsFor, useEditing } from "./tools";

const PASTING = slidePasting({
  help: "A record, or rows from a problem page, source code or a spreadsheet.",
  example: "R..#.\n.X._.\n_...#\n..#G.",
  offered: ["goal_stops", "open_edges", "wrap", "paint"],
  usualRules: () => ({}),
  open(text, options) {
    try {
      return openIce(text, options);
    } catch (error) {
      // Marbles have symbols of their own, so a text is never a board of both kinds.
      try {
        return openIce(text, { ...options, defaultRules: { tilt: true } });
      } catch {
        throw error;
      }
    }
  },
});

export function IceScreen(): JSX.Element {
  const { puzzle, game, mode } = store.now;
  const start = puzzle.board;
  const [overlay, setOverlay] = useState<Overlay>("solution");
  const [picked, setTool] = useState<Tool>("#");
  const [wantsHint, setWantsHint] = useStateOf(store.now, false);
  const isBuilding = mode === "edit";
  const tool = toolsFor(start).some(([it]) => it === picked) ? picked : "#";

  const solution = useSolution(start, true);
  const maps = useMaps(isBuilding && solution.is === "done" ? start : null, overlay);
  const hint = useSolution(wantsHint ? game.board : null);
  const replay = useReplay<typeof game>(store.now, MS_PER_MOVE);
  const play = usePlay(store, !isBuilding && !replay.now);
  const editing = useEditing(tool);

  const [route, movesLeft] = [routeOf(solution), routeOf(hint)];
  const trail = useMemo(() => pathsOf(puzzle, route ?? []), [route]);
  const [next] = pathsOf(game, movesLeft?.slice(0, 1) ?? []);

  const status = (): string => {
    if (isBuilding) return `${headline(solution)} ${instruction(tool)}`;
    if (next && movesLeft) {
      const mover =
        play.selected === undefined ? "Go" : `${capitalized(look(start, next.robot).name)} goes`;
      return `${mover} ${next.dir}. It is ${counted(movesLeft.length, "move")} to the end.`;
    }
    if (hint.is === "done" && hint.value.status === "unsolvable" && store.isPlayed)
      return "The game cannot be won from here. Undo, or start again.";
    const atStart = route ? undefined : withoutSolution(solution, start);
    return (
      withoutSolution(hint, game.board) ??
      progress(
        game,
        movesOf(solution)?.length,
        atStart ?? `${task(start)} Swipe a piece, or use the arrow keys.`,
      )
    );
  };

  return (
    <Layout
      store={store}
      pasting={PASTING}
      status={status()}
      replay={replay}
      isWon={!isBuilding && game.board.isWon}
      modes={<Modes store={store} edit="Build" play="Play" />}
      board={
        isBuilding ? (
          <SlideBoardView
            game={puzzle}
            draft={draftIn(store)}
            trail={overlay === "solution" ? trail : []}
            figures={maps.figures}
            label="The board. Arrow keys move the cursor, Enter paints, and Shift with an arrow key sets a wall."
            {...editing}
          />
        ) : (
          <SlideBoardView
            game={replay.now?.game ?? game}
            hint={replay.now ? undefined : next}
            selected={replay.now ? undefined : play.selected}
            label="The board. Number keys pick a robot, and arrow keys move it."
            {...(replay.now ? { onTap: replay.close, onSwipe: replay.close } : play.gestures)}
          />
        )
      }
    >
      {isBuilding && <Palette tool={tool} onChange={setTool} />}
      {isBuilding && (
        <Answer
          board={start}
          solution={solution}
          maps={maps}
          overlay={overlay}
          onOverlay={setOverlay}
        />
      )}
      {isBuilding && <Rules />}
      {!isBuilding && (
        <Card title="Your moves">
          <div class="row even">
            <Button
              icon="hint"
              primary
              disabled={game.board.isWon || !!replay.now}
              onClick={() => setWantsHint(true)}
            >
              Hint
            </Button>
            <Button
              icon="play"
              disabled={!route}
              onClick={() => route && watch(replay, game, route)}
            >
              Solution
            </Button>
          </div>
          <PlayPad store={store} play={play} />
          {wantsHint ? (
            <WaitingForSolution search={hint} doing="Finding a hint" />
          ) : (
            <WaitingForSolution search={solution} />
          )}
        </Card>
      )}
      <Generate />
    </Layout>
  );
}

function task({ gems, goals, redMarbles, robots, record }: SlideBoard): string {
  const { tilt, paint } = record.rules;
  if (tilt)
    return `Tilt every R into a hole${robots.length > redMarbles ? ", and keep B out" : ""}.`;
  const steps = [
    gems.length > 0 && (paint ? "paint every cell" : "take every gem"),
    goals.length > 0 && (goals.length > 1 ? "stop a robot on each star" : "stop on the star"),
  ];
  return `${capitalized(steps.filter(Boolean).join(", then "))}.`;
}
