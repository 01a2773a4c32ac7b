/** On a phone, the button that changed the board may be far below it. */
export function showBoard(): void {
  document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
}

/** For a control that goes away when it is used. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>(".board")?.focus({ preventScroll: true });
}
