import { SlideGame } from "grid-puzzles";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Game } from "../state/game";
import { useSearch, useStateOf } from "../state/search";
import type { Store } from "../state/store";
import { Button, Check, Download, dataAddress, Segments } from "./controls";
import { Dialog } from "./dialog";
import { FORMS, GAME_ID, LINK } from "./forms";
import { Waiting } from "./waiting";

/** It gives the puzzle, ready to play, unless the user asks for the position or the editor. */
export function ShareDialog<G extends Game>({
  store,
  onClose,
}: {
  store: Store<G>;
  onClose(): void;
}): JSX.Element {
  const [form, setForm] = useState(LINK);
  const [wantsPosition, setWantsPosition] = useState<boolean>();
  const [wantsEditor, setWantsEditor] = useState<boolean>();
  const game = wantsPosition ? store.game : store.puzzle;
  const asked = useMemo(() => ({}), [form, game, wantsEditor]);
  const [copied, setCopied] = useStateOf(asked, "");
  const written = useSearch(asked, async (control) =>
    form.write(game, wantsEditor ? "edit" : "play", control),
  );
  const { help, file } = form;
  const hasEditor = game instanceof SlideGame;
  const forms = FORMS.filter((it) => it !== GAME_ID || (hasEditor && game.board.gameId !== null));
  const text = written.is === "done" ? written.value : "";
  const picture = file?.endsWith(".svg") ? dataAddress(file, text) : undefined;

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(picture ? "Copied as SVG text. Download gives the picture itself." : "Copied.");
    } catch {
      setCopied("This browser does not let the page copy. Select the text instead.");
    }
  };

  return (
    <Dialog title="Share" onClose={onClose}>
      <Segments
        label="Form"
        value={form}
        onChange={setForm}
        choices={forms.map((it) => [it, it.title] as const)}
      />
      <div class="checks">
        <Check
          label={`The position, after my moves${hasEditor ? "" : " and shuffles"}`}
          disabled={!store.isPlayed}
          value={wantsPosition}
          onChange={setWantsPosition}
        />
        {hasEditor && (
          <Check
            label="The link opens the editor"
            disabled={form !== LINK}
            value={wantsEditor}
            onChange={setWantsEditor}
          />
        )}
      </div>
      <div class="shared">
        {text && picture && <img src={picture} alt={form.title} />}
        {text && !picture && (
          <textarea
            aria-label={form.title}
            readOnly
            wrap={file === "board.txt" ? "off" : "soft"}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
        <Waiting search={written} doing="Solving" />
      </div>
      <div class="row">
        <Button primary disabled={!text} onClick={copy}>
          Copy
        </Button>
        {text && file && <Download file={file} text={text} />}
      </div>
      <output class="legend">{copied || help}</output>
    </Dialog>
  );
}
