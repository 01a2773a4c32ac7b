import { SlideGame } from "grid-puzzles";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { linkTo, screen } from "../state/link";
import { type Control, maker, useSearch, useStateOf } from "../state/search";
import type { Game } from "../state/store";
import { Button, Segments } from "./controls";
import { Dialog } from "./dialog";
import { Waiting } from "./waiting";

const SOLVE_MS = 30_000;

const FORMS = {
  link: { title: "Link", help: "It opens this page on this game.", file: null },
  id: {
    title: "Game ID",
    help: "For DriftingDroids. It holds no rules and no barriers.",
    file: null,
  },
  json: { title: "Record", help: "The board as it is now, as JSON.", file: "board.json" },
  text: { title: "Text", help: "The board as it is now, with its rules.", file: "board.txt" },
  svg: { title: "Picture", help: "The board as it is now, as SVG.", file: "board.svg" },
  solution: { title: "Solution", help: "An SVG picture that plays it.", file: "solution.svg" },
};

type Form = keyof typeof FORMS;

export function ShareDialog({ game, onClose }: { game: Game; onClose(): void }): JSX.Element {
  const [form, setForm] = useState<Form>("link");
  const [copied, setCopied] = useStateOf(form, "");
  const written = useSearch(form, (control) => write(form, game, control));
  const { help, file } = FORMS[form];
  const hasId = game instanceof SlideGame && game.board.gameId !== null;
  const forms = (Object.keys(FORMS) as Form[]).filter((it) => it !== "id" || hasId);
  const text = written.is === "done" ? written.value : "";
  const isPicture = file?.endsWith(".svg");
  const address = `data:${isPicture ? "image/svg+xml" : "text/plain"};charset=utf-8,${encodeURIComponent(text)}`;

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied("Copied.");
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
        choices={forms.map((it) => [it, FORMS[it].title] as const)}
      />
      <Waiting search={written} doing="Solving" />
      {text && isPicture && <img class="preview" src={address} alt={help} />}
      {text && !isPicture && (
        <label class="field">
          <span>{help}</span>
          <textarea
            readOnly
            rows={9}
            wrap={form === "text" ? "off" : "soft"}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      )}
      <div class="row">
        <Button primary disabled={!text} onClick={copy}>
          Copy
        </Button>
        {text && file && (
          <a class="button" href={address} download={file}>
            Download
          </a>
        )}
      </div>
      <output>{copied}</output>
    </Dialog>
  );
}

async function write(form: Form, game: Game, control: Control): Promise<string> {
  if (form === "link") return linkTo(screen.value, game);
  if (form === "id") return (game instanceof SlideGame && game.board.gameId) || "";
  const [operation, format] =
    form === "solution" ? (["solve", "svg"] as const) : (["show", form] as const);
  const options = { ...control, format, timeLimitMs: SOLVE_MS };
  if (game instanceof SlideGame) return maker.ricochet[operation](game.board.record, options);
  return maker.sacheon[operation](game.board.record, options);
}
