import { signal } from "@preact/signals";
import { sentence } from "../text";

/** What the last action has to say, shown under the board until the next one. */
export const notice = signal<{ text: string; isError: boolean } | null>(null);

export function tell(text: string): void {
  notice.value = { text, isError: false };
}

export function complain(error: unknown): void {
  notice.value = { text: sentence(error), isError: true };
}

/** Runs an action that the engine may refuse, and shows why if it does. */
export function attempt(action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    complain(error);
    return false;
  }
}
