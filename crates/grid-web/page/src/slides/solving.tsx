import type { JSX } from "preact";
import { Button } from "../ui/controls";
import { Waiting } from "../ui/waiting";
import type { Solving } from "./solution";

/** A search in progress, or the offer to give it more memory. */
export function WaitingForSolution({
  search,
  doing = "Solving",
}: {
  search: Solving;
  doing?: string;
}): JSX.Element {
  const { allowMoreMemory } = search;
  if (!allowMoreMemory) return <Waiting search={search} doing={doing} />;
  return <Button onClick={allowMoreMemory}>Search on with 1 GB, if this device has it</Button>;
}
