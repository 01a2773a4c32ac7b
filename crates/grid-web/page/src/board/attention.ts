/** The second tap of a double tap comes within this time. */
const DOUBLE_TAP_MS = 500;

/**
 * On a phone, the button that changed the board may be far below it. The page then takes no pointer for a
 * moment, since the second half of a double tap would land on something else, or do it all again.
 */
export function showBoard(): void {
  document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  document.body.classList.add("settling");
  setTimeout(() => document.body.classList.remove("settling"), DOUBLE_TAP_MS);
}

/** Whether more than half of it has scrolled off the top. */
export function isBoardOutOfView(): boolean {
  const { top = 0, bottom = 0 } = document.querySelector(".board")?.getBoundingClientRect() ?? {};
  return top + bottom < 0;
}

/** For a control that goes away when it is used. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>(".board")?.focus({ preventScroll: true });
}
