// Asks what the symbols of a pasted text mean.

import { PuzzleError } from "grid-puzzles";
import type { JSX } from "preact";
import { Select } from "./controls";

const MOST_SYMBOLS = 24;
const SEPARATORS = /[\s,;|/"'[\]{}()]+/;

export type Meanings = ReadonlyMap<string, string>;
export type Roles = readonly (readonly [role: string, title: string])[];

/** As the option `symbols` takes them. One that has left the text is left out. */
export function symbolsOption(meanings: Meanings, text: string): string | undefined {
  const entries = [...meanings].filter(([symbol, role]) => role && text.includes(symbol));
  return entries.map((entry) => entry.join("=")).join(",") || undefined;
}

/** The symbol that an error wants a meaning for. It is empty if the error does not know which. */
export function askedSymbol(error: unknown): string | undefined {
  const remedies = error instanceof PuzzleError ? error.remedies : [];
  const value = remedies.find(({ option }) => option === "symbols")?.value;
  if (typeof value !== "string") return undefined;
  return /^(?!SYMBOL=)([^,]+)=\w+$/.exec(value)?.[1] ?? "";
}

/** The cells are short numbers if the text has nothing else and sets them apart, and otherwise characters. */
function symbolsIn(text: string): string[] {
  const words = text.split(SEPARATORS).filter(Boolean);
  const lines = text.trim().split(/\n|\//);
  const areNumbers =
    words.length > lines.length && words.every((it) => /^(0|-?[1-9]\d{0,2})$/.test(it));
  return areNumbers ? words : [...words.join("")];
}

interface Props {
  text: string;
  /** One that the reader has asked about. */
  asked: string | undefined;
  roles: Roles;
  isUsual(symbol: string): boolean;
  meanings: Meanings;
  onChange(meanings: Meanings): void;
}

export function Symbols({ text, asked, roles, isUsual, meanings, onChange }: Props): JSX.Element {
  const named = [...meanings.keys(), ...(asked ? [asked] : [])].filter((it) => text.includes(it));
  const all = [...new Set([...symbolsIn(text), ...named])];
  const symbols = all
    .sort((a, b) => Number(isUsual(a)) - Number(isUsual(b)))
    .slice(0, MOST_SYMBOLS);
  return (
    <div class="symbols">
      {symbols.map((symbol) => (
        <Select
          key={symbol}
          label={`${symbol === " " ? "A space" : symbol} is`}
          choices={[["", isUsual(symbol) ? "As usual" : "Choose…"], ...roles]}
          value={meanings.get(symbol) ?? ""}
          onChange={(role) => onChange(new Map(meanings).set(symbol, role))}
        />
      ))}
    </div>
  );
}
