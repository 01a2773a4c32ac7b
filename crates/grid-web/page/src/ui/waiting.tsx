import type { JSX } from "preact";
import type { Search } from "../state/search";
import { counted, sentence } from "../text";
import { Button } from "./controls";

/** Stands in for a result that is not there: the progress and a way to cancel, or why it stopped. */
export function Waiting({
  search,
  doing,
}: {
  search: Search<unknown>;
  doing: string;
}): JSX.Element | null {
  if (search.is === "running") {
    const { depth = 0, elapsedMs = 0 } = search.progress ?? {};
    const figures = [
      elapsedMs >= 1000 && ` ${Math.floor(elapsedMs / 1000)} s`,
      depth > 0 && ` ${counted(depth, "move")} deep`,
    ];
    return (
      <div class="waiting">
        <span class="spinner" />
        <span>
          {doing}…{figures.filter(Boolean).join(",")}
        </span>
        <Button onClick={search.cancel}>Cancel</Button>
      </div>
    );
  }
  if (search.is !== "cancelled" && search.is !== "failed") return null;
  return (
    <div class="waiting stopped">
      <span>{search.is === "failed" ? sentence(search.error) : "Cancelled."}</span>
      <Button onClick={search.retry}>Try again</Button>
    </div>
  );
}
