/** A field that may hold any number of digits, or else a string, which is passed over. */
const LONG_NUMBER =
  /"(id|seed|level|solution_count)":(-?\d{16,})(?=[,}])|"[^"\\]*(?:\\.[^"\\]*)*"/g;

/**
 * A result. Beside each whole number that a `number` cannot hold it has the digits, as
 * `solution_count_exact`. A `bigint` in its place would make `JSON.stringify` throw.
 */
export function parse(text: string): unknown {
  const withDigits = (whole: string, key?: string, digits?: string): string =>
    key && !Number.isSafeInteger(Number(digits)) ? `${whole},"${key}_exact":"${digits}"` : whole;
  return JSON.parse(/\d{16}/.test(text) ? text.replace(LONG_NUMBER, withDigits) : text);
}
