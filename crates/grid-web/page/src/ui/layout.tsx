import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../state/game";
import { usePageKeys } from "../state/keys";
import { notice } from "../state/notice";
import type { Replay } from "../state/replay";
import type { Store } from "../state/store";
import { BoardsDialog } from "./boards";
import { Button, Segments } from "./controls";
import { PasteDialog, type Pasting } from "./paste";
import { ReplayBar } from "./replay-bar";
import { ShareDialog } from "./share";

const DIALOGS = [
  ["boards", "Boards"],
  ["paste", "Paste"],
  ["share", "Share"],
] as const;

interface Props<G extends Game, Rules> {
  store: Store<G>;
  pasting: Pasting<G, Rules>;
  /** Beside the tools, above the board. */
  modes: ComponentChildren;
  board: ComponentChildren;
  status: string;
  replay: Replay<G>;
  isWon: boolean;
  children: ComponentChildren;
}

/**
 * What every screen has: the tools, the board, a bar for messages, and cards. The bar has one height and
 * stays on the screen, so a message moves nothing and is never missed.
 */
export function Layout<G extends Game, Rules>(props: Props<G, Rules>): JSX.Element {
  const { store, pasting, modes, board, status, replay, isWon, children } = props;
  const [dialog, setDialog] = useState<(typeof DIALOGS)[number][0]>();
  const close = (): void => setDialog(undefined);
  const said = notice.value;
  const watched = replay.now;
  const tone = said?.isError ? "error" : isWon && !said && !watched ? "won" : "";

  usePageKeys(({ key, ctrlKey, metaKey, shiftKey }) => {
    const letter = ctrlKey || metaKey ? key.toLowerCase() : "";
    if (letter === "y" || (letter === "z" && shiftKey)) store.redo();
    else if (letter === "z") store.undo();
    else if (watched && key === "Escape") replay.close();
    else if (watched && key === "ArrowLeft") replay.go(Math.max(watched.step - 1, 0));
    else if (watched && key === "ArrowRight") replay.go(Math.min(watched.step + 1, watched.length));
    else return false;
    return true;
  });

  return (
    <main>
      <div class="stage">
        <div class="toolbar">
          {modes}
          <div class="tools">
            <Button
              icon="undo"
              label="Undo"
              disabled={!store.canUndo}
              onClick={() => store.undo()}
            />
            <Button
              icon="redo"
              label="Redo"
              disabled={!store.canRedo}
              onClick={() => store.redo()}
            />
            {DIALOGS.map(([name, title]) => (
              <Button key={name} icon={name} label={title} onClick={() => setDialog(name)}>
                <span class="wide">{title}</span>
              </Button>
            ))}
          </div>
        </div>
        {board}
        <div class="bar">
          <p role="status" class={`status ${tone}`}>
            {watched ? placeIn(watched) : (said?.text ?? status)}
          </p>
          <ReplayBar replay={replay} />
        </div>
      </div>
      <div class="cards">{children}</div>
      {dialog === "boards" && <BoardsDialog store={store} onClose={close} />}
      {dialog === "paste" && <PasteDialog store={store} pasting={pasting} onClose={close} />}
      {dialog === "share" && <ShareDialog store={store} onClose={close} />}
    </main>
  );
}

/** Someone who takes a solution a move at a time has not asked how long it is. */
function placeIn({ step, length, isPlaying }: NonNullable<Replay<Game>["now"]>): string {
  return `Solution, move ${step}${isPlaying || step === length ? ` of ${length}` : ""}`;
}

/** `edit` and `play` are what the screen calls its modes. */
export function Modes<G extends Game>(props: {
  store: Store<G>;
  edit: string;
  play: string;
}): JSX.Element {
  const { store, edit, play } = props;
  const choices = [
    ["edit", edit],
    ["play", play],
  ] as const;
  return (
    <Segments
      label="Mode"
      choices={choices}
      value={store.now.mode}
      onChange={(mode) => store.setMode(mode)}
    />
  );
}
