import { SlideGame } from "grid-puzzles";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { maker, useTask } from "../state/search";
import { ice as store } from "../state/stores";
import { Button, Card, Check, NumberSelect } from "../ui/controls";
import { Waiting } from "../ui/waiting";

const MOST_MOVES = 60;
const TIME_LIMIT_MS = 20_000;

export function Generate({ onMade }: { onMade(): void }): JSX.Element {
  const [wanted, setWanted] = useState({
    moves: 8,
    unique: true,
    noTraps: false,
    ground: false,
    pits: false,
  });
  const task = useTask(store.game);
  const { rows, cols, robots, record } = store.game.start;
  const { tilt } = record.rules;
  const make = (): void =>
    task.start(async (control) => {
      const level = await maker.ricochet.generate({
        ...control,
        ...wanted,
        ...(tilt && { ground: false, pits: false }),
        rows,
        cols,
        robots: robots.length,
        rules: record.rules,
        target: record.target === "any" ? "any" : undefined,
        timeLimitMs: TIME_LIMIT_MS,
      });
      return () => {
        store.set(new SlideGame(level));
        onMade();
      };
    });
  const check = (key: "unique" | "noTraps" | "ground" | "pits", label: string): JSX.Element => (
    <Check
      label={label}
      value={wanted[key]}
      onChange={(is) => setWanted({ ...wanted, [key]: is })}
    />
  );
  return (
    <Card title="Make a level">
      <p class="aside">It has this board's size, robots and rules.</p>
      <div class="checks">
        {check("unique", "One shortest way")}
        {check("noTraps", "No traps")}
        {!tilt && check("ground", "With ground")}
        {!tilt && check("pits", "With pits")}
      </div>
      <div class="fields">
        <NumberSelect
          label="Moves"
          min={1}
          max={MOST_MOVES}
          value={wanted.moves}
          onChange={(moves) => setWanted({ ...wanted, moves })}
        />
        <Button onClick={make}>Generate</Button>
      </div>
      <Waiting search={task} doing="Making one" />
    </Card>
  );
}
