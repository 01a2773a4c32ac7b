import { useEffect, useRef } from "preact/hooks";

/** Handles a key anywhere on the page, except in a field or a dialog. `handle` says whether it did. */
export function usePageKeys(handle: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const fields = "input:not([type=checkbox]), select, textarea, dialog";
      const isInField = event.target instanceof Element && event.target.closest(fields);
      if (!isInField && !event.defaultPrevented && latest.current(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
