import { useEffect, useRef } from "preact/hooks";

/** Handles a key anywhere on the page, unless a field or a dialog needs it. `handle` says whether it did. */
export function usePageKeys(handle: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      // A list takes the arrows and letters, but has no undo of its own.
      const lists = event.ctrlKey || event.metaKey ? "" : ", select";
      const fields = `input:not([type=checkbox]), textarea, dialog${lists}`;
      const isInField = event.target instanceof Element && event.target.closest(fields);
      if (!isInField && !event.defaultPrevented && latest.current(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
