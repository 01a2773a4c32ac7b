import { type Cell, PuzzleError, ricochet, type SlideReadOptions, sacheon } from "grid-puzzles";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { followIfLink } from "../state/link";
import { tell } from "../state/notice";
import { sentence } from "../text";
import { Button, TextField } from "./controls";
import { Dialog } from "./dialog";

const LONGEST_TEXT = 200_000;
/** The characters of a line that are shown on each side of a fault. */
const CONTEXT = 30;

export type PasteOptions = Pick<SlideReadOptions, "symbols" | "robotCells" | "goal" | "onMessage">;

export interface Pasting {
  help: string;
  example: string;
  symbols: string;
  hasRobots: boolean;
  accept(text: string, options: PasteOptions): void;
}

export function PasteDialog(props: { pasting: Pasting; onClose(): void }): JSX.Element {
  const { pasting, onClose } = props;
  const field = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState("");
  const [extras, setExtras] = useState({ symbols: "", robots: "", goal: "" });
  const [error, setError] = useState<unknown>();

  const open = (): void => {
    const notes = new Set<string>();
    try {
      if (text.length > LONGEST_TEXT)
        throw new Error("this text is too long for a board that the page can show");
      if (followIfLink(text)) {
        onClose();
        return;
      }
      pasting.accept(text, {
        symbols: extras.symbols.trim() || undefined,
        robotCells: cells(extras.robots),
        goal: cells(extras.goal)[0],
        onMessage: (note) => notes.add(sentence(note)),
      });
      if (notes.size > 0) tell([...notes].join(" "));
      onClose();
    } catch (error) {
      setError(error);
      field.current?.focus();
      if (error instanceof PuzzleError && error.place) {
        field.current?.setSelectionRange(error.place.start, error.place.end);
      }
    }
  };
  const extra = (key: keyof typeof extras, label: string, example: string): JSX.Element => (
    <TextField
      label={label}
      example={example}
      value={extras[key]}
      onChange={(value) => setExtras({ ...extras, [key]: value })}
    />
  );

  return (
    <Dialog title="Paste a board" onClose={onClose}>
      <label class="field">
        <span>{pasting.help}</span>
        <textarea
          ref={field}
          autofocus
          rows={9}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          placeholder={pasting.example}
          value={text}
          aria-invalid={error !== undefined}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setError(undefined);
          }}
          onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && open()}
        />
      </label>
      {error !== undefined && <Fault error={error} text={text} />}
      {error instanceof PuzzleError && isOfOtherPuzzle(text, pasting) && (
        <p>
          It does read as{" "}
          {pasting.hasRobots ? "a board for the Tiles screen" : "a board for the other two screens"}
          .
        </p>
      )}
      <details>
        <summary>If it is written with other symbols</summary>
        <div class="fields">
          {extra("symbols", "Symbols", pasting.symbols)}
          {pasting.hasRobots && extra("robots", "Robots", "r1c1 r2c5")}
          {pasting.hasRobots && extra("goal", "Goal", "r5c3")}
        </div>
      </details>
      <Button primary onClick={open}>
        Open
      </Button>
    </Dialog>
  );
}

function Fault({ error, text }: { error: unknown; text: string }): JSX.Element {
  const place = error instanceof PuzzleError ? error.place : null;
  if (!place)
    return (
      <div class="fault" role="alert">
        {sentence(error)}
      </div>
    );
  const [before = ""] = text.slice(0, place.start).split("\n").slice(-1);
  const [rest = ""] = text.slice(place.start).split("\n");
  const length = Math.min(place.end - place.start, CONTEXT);
  return (
    <div class="fault" role="alert">
      <strong>
        Line {place.line}, column {place.column}:
      </strong>{" "}
      {sentence(error)}
      <pre>
        {before.slice(-CONTEXT)}
        <mark>{rest.slice(0, length) || " "}</mark>
        {rest.slice(length, length + CONTEXT)}
      </pre>
    </div>
  );
}

function isOfOtherPuzzle(text: string, { hasRobots }: Pasting): boolean {
  try {
    return (hasRobots ? sacheon : ricochet).read(text).rows > 0;
  } catch {
    return false;
  }
}

function cells(text: string): Cell[] {
  return (text.match(/[^\s,]+/g) ?? []).map((word) => {
    const [, row, col] = /^r(\d{1,4})c(\d{1,4})$/i.exec(word) ?? [];
    if (!row || !col) throw new Error(`expected a cell such as r1c2, not ${word}`);
    return [Number(row) - 1, Number(col) - 1];
  });
}
