import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { SlideBoardView } from "../slides/board";
import { look } from "../slides/names";
import { MoveList, PlayPad, pathsOf, usePlay } from "../slides/play";
import {
  MS_PER_MOVE,
  mapOf,
  movesOf,
  progress,
  useSolution,
  watch,
  withoutSolution,
} from "../slides/solution";
import { useReplay } from "../state/replay";
import { solver, useSearch, useStateOf } from "../state/search";
import { rewound } from "../state/store";
import { openIce, ice as store } from "../state/stores";
import { capitalized, counted } from "../text";
import { Button, Card, Segments } from "../ui/controls";
import { Layout } from "../ui/layout";
import type { Pasting } from "../ui/paste";
import { ReplayBar } from "../ui/replay-bar";
import { Waiting } from "../ui/waiting";
import { Answer, type Overlay } from "./answer";
import { Generate } from "./generate";
import { Rules } from "./rules";
import { instruction, Palette, type Tool, toolsFor, useEditing } from "./tools";

/** A map is made on every edit, so it gets less than a phone can spare. */
const MAP_LIMITS = { timeLimitMs: 10_000, memoryLimitMib: 192 };

const MODES = [
  ["build", "Build"],
  ["play", "Play"],
] as const;

const PASTING: Pasting = {
  help: "A record, or rows from a problem page, source code or a spreadsheet.",
  example: "R..#.\n.X._.\n_...#\n..#G.",
  symbols: "S=robot,F=goal,0=obstacle",
  hasRobots: true,
  accept(text, options) {
    const { rules } = store.game.start.record;
    try {
      store.set(openIce(text, { ...options, defaultRules: rules }));
    } catch (error) {
      // Marbles have symbols of their own, so a text is never a board of both kinds.
      try {
        store.set(openIce(text, { ...options, defaultRules: { tilt: !rules.tilt } }));
      } catch {
        throw error;
      }
    }
  },
};

export function IceScreen(): JSX.Element {
  const { game } = store;
  const { start } = game;
  const [mode, setMode] = useState(game.moves.length > 0 ? "play" : "build");
  const [overlay, setOverlay] = useState<Overlay>("solution");
  const [picked, setTool] = useState<Tool>("#");
  const [wantsHint, setWantsHint] = useStateOf(game, false);
  const isBuilding = mode === "build";
  const tool = toolsFor(start).some(([it]) => it === picked) ? picked : "#";

  const solution = useSolution(start, true);
  const analysis = useSearch(isBuilding && solution.is === "done" ? start : null, (control) =>
    solver.ricochet.analyze(start.record, { ...control, ...MAP_LIMITS }),
  );
  const hint = useSolution(wantsHint && !isBuilding ? game.board : null);
  const replay = useReplay(game, MS_PER_MOVE);
  const play = usePlay(store, !isBuilding && !replay.now);
  const editing = useEditing(tool);

  const [moves, movesLeft] = [movesOf(solution), movesOf(hint)];
  const atStart = rewound(game);
  const trail = useMemo(() => pathsOf(atStart, moves ?? []), [moves]);
  const [next] = pathsOf(game, movesLeft?.slice(0, 1) ?? []);
  const map = mapOf(analysis);

  const status = (): string => {
    if (isBuilding) return instruction(tool);
    if (replay.now) return `The solution: move ${replay.now.step} of ${replay.now.length}.`;
    if (next && movesLeft) {
      const mover =
        play.selected === undefined ? "Go" : `${capitalized(look(start, next.robot).name)} goes`;
      return `${mover} ${next.dir}. It is ${counted(movesLeft.length, "move")} to the goal.`;
    }
    if (hint.is === "done" && hint.value.status === "unsolvable")
      return "The goal is out of reach from here. Undo, or start again.";
    if (hint.is === "done" && hint.value.status === "unknown")
      return withoutSolution(hint.value, game.board);
    const task = start.record.rules.tilt
      ? "Tilt R into the hole, and keep B out."
      : "Stop on the star.";
    return progress(game, moves?.length, `${task} Swipe, or use the arrow keys.`);
  };

  return (
    <Layout
      store={store}
      pasting={PASTING}
      status={status()}
      isWon={!isBuilding && !replay.now && game.board.isWon}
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
        isBuilding ? (
          <SlideBoardView
            game={atStart}
            trail={overlay === "solution" ? trail : []}
            map={overlay === "distances" ? map : undefined}
            label="The board. Arrow keys move the cursor, Enter paints, and Shift with an arrow key sets a wall."
            {...editing}
          />
        ) : (
          <SlideBoardView
            game={replay.now?.game ?? game}
            hint={replay.now ? undefined : next}
            selected={replay.now ? undefined : play.selected}
            label="The board. Number keys pick a robot, and arrow keys move it."
            {...(!replay.now && play.gestures)}
          />
        )
      }
    >
      {isBuilding && <Palette tool={tool} onChange={setTool} />}
      {isBuilding && (
        <Answer solution={solution} analysis={analysis} overlay={overlay} onOverlay={setOverlay} />
      )}
      {isBuilding && <Rules />}
      {!isBuilding && (
        <Card title="Your moves">
          {replay.now ? <ReplayBar replay={replay} /> : <PlayPad store={store} play={play} />}
          {game.moves.length > 0 && <MoveList game={game} moves={game.moves} />}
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
              disabled={!moves}
              onClick={() => moves && watch(replay, game, moves)}
            >
              Solution
            </Button>
          </div>
          <Waiting search={solution} doing="Solving" />
          <Waiting search={hint} doing="Finding a hint" />
        </Card>
      )}
      <Generate onMade={() => setMode("play")} />
    </Layout>
  );
}
