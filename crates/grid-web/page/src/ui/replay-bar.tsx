import type { JSX } from "preact";
import { focusBoard } from "../board/attention";
import type { Replay } from "../state/replay";
import { Button } from "./controls";

export function ReplayBar<G>({ replay }: { replay: Replay<G> }): JSX.Element | null {
  if (!replay.now) return null;
  const { step, length, isPlaying } = replay.now;
  return (
    <fieldset class="row replay" aria-label="Watching the solution">
      <Button
        icon="back"
        label="Previous move"
        disabled={step === 0}
        onClick={() => replay.go(step - 1)}
      />
      <Button
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? "Pause" : "Play the solution"}
        onClick={() => replay.go(step === length ? 0 : step, !isPlaying)}
      />
      <Button
        icon="next"
        label="Next move"
        disabled={step === length}
        onClick={() => replay.go(step + 1)}
      />
      <Button
        icon="close"
        label="Stop watching"
        onClick={() => {
          replay.close();
          focusBoard();
        }}
      >
        Stop
      </Button>
    </fieldset>
  );
}
