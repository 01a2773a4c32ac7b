import type { SlideGame } from "grid-puzzles";
import type { JSX } from "preact";
import { look } from "../slides/names";
import { Robot, Swatch } from "../slides/pieces";
import { MoveList } from "../slides/play";
import { movesOf, type Solving, watch } from "../slides/solution";
import { WaitingForSolution } from "../slides/solving";
import type { Replay } from "../state/replay";
import { useStateOf } from "../state/search";
import { counted } from "../text";
import { Button, Card } from "../ui/controls";
import { nextRound } from "./rounds";

interface Props {
  game: SlideGame;
  solution: Solving;
  replay: Replay<SlideGame>;
}

/** Gives the best solution away a little at a time. Its buttons keep their places throughout. */
export function Reveal({ game, solution, replay }: Props): JSX.Element {
  const [told, setTold] = useStateOf(game.start, { length: false, robots: false, moves: 0 });
  const isUnknown = movesOf(solution) === undefined;
  const moves = movesOf(solution) ?? [];
  const movers = [...new Set(moves.map(({ robot = 0 }) => robot))].sort();
  const [seen, isAllSeen] = [
    Math.max(told.moves, replay.now?.step ?? 0),
    told.moves >= moves.length,
  ];
  const show = (count: number, step?: number): void => {
    const isAll = count === moves.length;
    setTold({ length: told.length || isAll, robots: told.robots || isAll, moves: count });
    watch(replay, game, moves, step);
  };
  return (
    <Card title="Best solution">
      <div class="row even" aria-live="polite">
        <Button
          class="secret"
          disabled={isUnknown}
          primary={!told.length}
          onClick={() => setTold({ ...told, length: true })}
        >
          {told.length ? <strong>{counted(moves.length, "move")}</strong> : "How many moves?"}
        </Button>
        <Button
          class="secret"
          disabled={isUnknown}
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
        <Button icon="play" disabled={isUnknown} onClick={() => show(moves.length)}>
          Whole solution
        </Button>
      </div>
      <div class="row">
        <MoveList game={game} moves={moves.slice(0, seen)} />
        <Button
          primary={(isAllSeen && !isUnknown) || game.board.isWon}
          disabled={solution.is === "running" && !game.board.isWon}
          onClick={() => nextRound(moves)}
        >
          Next round
        </Button>
      </div>
      <WaitingForSolution search={solution} />
    </Card>
  );
}
