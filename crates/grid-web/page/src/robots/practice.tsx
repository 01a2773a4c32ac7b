import { SlideGame } from "grid-puzzles";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { COLOURS } from "../slides/names";
import { tell } from "../state/notice";
import { maker, useTask } from "../state/search";
import { robots as store } from "../state/stores";
import { counted } from "../text";
import { Button, Card, NumberSelect } from "../ui/controls";
import { Waiting } from "../ui/waiting";
import { leavesOutBarriers } from "./barriers";

/** The time to find one grows steeply with its length. */
const MOST_MOVES = 16;
const TIME_LIMIT_MS = 120_000;

export function Practice(): JSX.Element {
  const [moves, setMoves] = useState(5);
  const task = useTask("Making the puzzle");
  const make = (): void =>
    task.start(async (control) => {
      const { must_turn, no_rebound, strict_turn } = store.puzzle.board.record.rules;
      const level = await maker.ricochet.generate({
        ...control,
        classic: true,
        moves,
        barriers: !leavesOutBarriers(store.puzzle.board),
        // Under the strict turn alone, a robot may go back after another has made a move just to wait.
        rules: { must_turn, no_rebound: no_rebound || strict_turn, strict_turn },
        target: COLOURS[Math.floor(Math.random() * 4)],
        timeLimitMs: TIME_LIMIT_MS,
      });
      return () => {
        store.add(new SlideGame(level), "Practice", "play");
        const rule = level.rules?.no_rebound ? ", with no rebounds" : "";
        tell(
          `This one takes ${counted(moves, "move")}${rule}. Swipe a robot, or use the arrow keys.`,
        );
      };
    });
  return (
    <Card title="Practise">
      <div class="fields">
        <NumberSelect label="Moves" min={2} max={MOST_MOVES} value={moves} onChange={setMoves} />
        <Button onClick={make}>New puzzle</Button>
      </div>
      <Waiting search={task} doing="Making one" />
    </Card>
  );
}
