import type { SlideGame, SlideMove, SlideSolution } from "grid-puzzles";
import type { JSX } from "preact";
import { look } from "../slides/names";
import { Robot, Swatch } from "../slides/pieces";
import { MoveList } from "../slides/play";
import { movesOf, watch, withoutSolution } from "../slides/solution";
import type { Replay } from "../state/replay";
import { type Search, useStateOf } from "../state/search";
import { counted } from "../text";
import { Button, Card } from "../ui/controls";
import { ReplayBar } from "../ui/replay-bar";
import { Waiting } from "../ui/waiting";

interface Props {
  game: SlideGame;
  solution: Search<SlideSolution>;
  replay: Replay<SlideGame>;
  onNextRound(best: SlideMove[]): void;
}

/** Gives the best solution away a little at a time. */
export function Reveal({ game, solution, replay, onNextRound }: Props): JSX.Element {
  const [told, setTold] = useStateOf(game.start, { length: false, robots: false, moves: 0 });
  const moves = movesOf(solution);
  if (!moves) {
    return (
      <Card title="Best solution">
        <Waiting search={solution} doing="Solving" />
        {solution.is === "done" && (
          <p class="figure">{withoutSolution(solution.value, game.start)}</p>
        )}
      </Card>
    );
  }

  const movers = [...new Set(moves.map(({ robot = 0 }) => robot))].sort();
  const [seen, isAllSeen] = [
    Math.max(told.moves, replay.now?.step ?? 0),
    told.moves >= moves.length,
  ];
  const show = (count: number, step?: number): void => {
    setTold({ length: true, robots: told.robots || step === undefined, moves: count });
    watch(replay, game, moves, step);
  };
  return (
    <Card title="Best solution">
      <div class="row even" aria-live="polite">
        <Button
          class="secret"
          primary={!told.length}
          onClick={() => setTold({ ...told, length: true })}
        >
          {told.length ? <strong>{counted(moves.length, "move")}</strong> : "How many moves?"}
        </Button>
        <Button
          class="secret"
          primary={told.length && !told.robots}
          onClick={() => setTold({ ...told, length: true, robots: true })}
        >
          {told.robots
            ? movers.map((robot) => (
                <span key={robot}>
                  <span class="unseen">{look(game.board, robot).name} </span>
                  <Swatch>
                    <Robot look={look(game.board, robot)} />
                  </Swatch>
                </span>
              ))
            : "Which robots?"}
        </Button>
      </div>
      <div class="row even">
        <Button
          primary={told.robots && seen === 0}
          disabled={isAllSeen}
          onClick={() => show(seen + 1, seen + 1)}
        >
          {seen === 0 ? "First move" : "One more move"}
        </Button>
        <Button icon="play" onClick={() => show(moves.length)}>
          Whole solution
        </Button>
      </div>
      {seen > 0 && <MoveList game={game} moves={moves.slice(0, seen)} />}
      <ReplayBar replay={replay} />
      <Button primary={isAllSeen || game.board.isWon} onClick={() => onNextRound(moves)}>
        Next round
      </Button>
    </Card>
  );
}
