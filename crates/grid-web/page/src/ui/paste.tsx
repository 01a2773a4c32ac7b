import { type Cell, PuzzleError, ricochet, type SlideReadOptions, sacheon } from "grid-puzzles";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../state/game";
import { followIfLink } from "../state/link";
import { tell } from "../state/notice";
import type { Store } from "../state/store";
import { cause, sentence } from "../text";
import { Button, Fold, TextField } from "./controls";
import { Dialog } from "./dialog";
import { recordIn } from "./picture";
import { askedSymbol, type Meanings, type Roles, Symbols, symbolsOption } from "./symbols";

const LONGEST_TEXT = 200_000;
/** The characters of a line that are shown on each side of a fault. */
const CONTEXT = 30;

type Options<Rules> = Pick<SlideReadOptions, "symbols" | "robotCells" | "goal" | "onMessage"> & {
  defaultRules: Rules;
};

/** How a screen reads pasted text. */
export interface Pasting<G, Rules> {
  help: string;
  example: string;
  roles: Roles;
  /** Whether a symbol has a meaning already. */
  isUsual(symbol: string): boolean;
  hasRobots: boolean;
  usualRules(): Rules;
  Rules(props: { value: Rules; onChange(rules: Rules): void }): JSX.Element;
  open(text: string, options: Options<Rules>): G;
}

interface Props<G extends Game, Rules> {
  store: Store<G>;
  pasting: Pasting<G, Rules>;
  onClose(): void;
}

export function PasteDialog<G extends Game, Rules>({
  store,
  pasting,
  onClose,
}: Props<G, Rules>): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState("");
  const [rules, setRules] = useState(pasting.usualRules);
  const [meanings, setMeanings] = useState<Meanings>(new Map());
  const [extras, setExtras] = useState({ robots: "", goal: "" });
  const [error, setError] = useState<unknown>();
  const asked = askedSymbol(error);

  // On a phone it is below the fold.
  useEffect(() => {
    if (error !== undefined) document.querySelector(".fault")?.scrollIntoView({ block: "center" });
  }, [error]);

  const open = (): void => {
    const notes = new Set<string>();
    try {
      const input = recordIn(text);
      if (input.length > LONGEST_TEXT)
        throw new Error("this text is too long for a board that the page can show");
      if (followIfLink(input)) {
        onClose();
        return;
      }
      const game = pasting.open(input, {
        defaultRules: rules,
        symbols: symbolsOption(meanings, input),
        robotCells: cells(extras.robots),
        goal: cells(extras.goal)[0],
        onMessage: (note) => notes.add(sentence(note)),
      });
      store.add(game, "Pasted", store.now.mode);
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
          rows={6}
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
      <pasting.Rules value={rules} onChange={setRules} />
      <Button primary onClick={open}>
        Open
      </Button>
      {error !== undefined && <Fault error={error} text={text} />}
      {error instanceof PuzzleError && isOfOtherPuzzle(text, pasting) && (
        <p>
          It does read as{" "}
          {pasting.hasRobots ? "a board for the Tiles screen" : "a board for the other two screens"}
          .
        </p>
      )}
      <Fold title="Symbols" isOpen={asked !== undefined || meanings.size > 0}>
        <Symbols
          {...pasting}
          text={text}
          asked={asked}
          meanings={meanings}
          onChange={setMeanings}
        />
        {pasting.hasRobots && (
          <p class="aside">If the text shows no robot or no goal, give their cells.</p>
        )}
        {pasting.hasRobots && (
          <div class="fields">
            {extra("robots", "Robots", "r1c1 r2c5")}
            {extra("goal", "Goal", "r5c3")}
          </div>
        )}
      </Fold>
    </Dialog>
  );
}

/** The lists of the dialog stand for the remedy of naming symbols. */
function explained(error: unknown): string {
  if (!(error instanceof PuzzleError) || askedSymbol(error) === undefined) return sentence(error);
  return `${sentence(cause(error))} Say below what each symbol means.`;
}

function Fault({ error, text }: { error: unknown; text: string }): JSX.Element {
  const place = error instanceof PuzzleError ? error.place : null;
  if (!place)
    return (
      <div class="fault" role="alert">
        {explained(error)}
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
      {explained(error)}
      <pre>
        {before.slice(-CONTEXT)}
        <mark>{rest.slice(0, length) || " "}</mark>
        {rest.slice(length, length + CONTEXT)}
      </pre>
    </div>
  );
}

function isOfOtherPuzzle(text: string, { hasRobots }: { hasRobots: boolean }): boolean {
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
