import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { usePageKeys } from "../state/keys";
import { notice } from "../state/notice";
import type { Game, Store } from "../state/store";
import { Button } from "./controls";
import { PasteDialog, type Pasting } from "./paste";
import { ShareDialog } from "./share";

interface Props<G extends Game> {
  store: Store<G>;
  pasting: Pasting;
  /** Beside the tools, above the board. */
  modes?: ComponentChildren;
  board: ComponentChildren;
  status: string;
  isWon?: boolean;
  children: ComponentChildren;
}

/** What every screen has: undo, paste and share, the board, a line of status, and cards beside them. */
export function Layout<G extends Game>(props: Props<G>): JSX.Element {
  const { store, pasting, modes, board, status, isWon, children } = props;
  const [dialog, setDialog] = useState<"paste" | "share">();
  const close = (): void => setDialog(undefined);
  const said = notice.value;

  usePageKeys(({ key, ctrlKey, metaKey, shiftKey }) => {
    const letter = ctrlKey || metaKey ? key.toLowerCase() : "";
    if (letter === "y" || (letter === "z" && shiftKey)) store.redo();
    else if (letter === "z") store.undo();
    return letter === "y" || letter === "z";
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
            <Button icon="paste" label="Paste" onClick={() => setDialog("paste")}>
              <span class="wide">Paste</span>
            </Button>
            <Button icon="share" label="Share" onClick={() => setDialog("share")}>
              <span class="wide">Share</span>
            </Button>
          </div>
        </div>
        {board}
        <p role="status" class={`status ${said?.isError ? "error" : isWon && !said ? "won" : ""}`}>
          {said?.text ?? status}
        </p>
      </div>
      <div class="cards">{children}</div>
      {dialog === "paste" && <PasteDialog pasting={pasting} onClose={close} />}
      {dialog === "share" && <ShareDialog game={store.game} onClose={close} />}
    </main>
  );
}
