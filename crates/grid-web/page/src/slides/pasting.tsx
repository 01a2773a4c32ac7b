import type { SlideGame, SlideReadOptions, SlideRules } from "grid-puzzles";
import { RULE_NAMES } from "../text";
import { Check } from "../ui/controls";
import type { Pasting } from "../ui/paste";

const ROLES = [
  ["ice", "Ice"],
  ["obstacle", "Obstacle"],
  ["robot", "Robot"],
  ["goal", "Goal"],
  ["ground", "Ground"],
  ["pit", "Pit"],
  ["gem", "Gem"],
  ["portal", "Portal"],
  ["second-portal", "Second portal"],
  ["robot+ground", "Robot on ground"],
  ["goal+ground", "Goal on ground"],
] as const;

/** As the page and the command print one. */
const ID_LABEL = /^\s*game ID(?: afterwards)?:?\s*/i;

interface Screen extends Pick<Pasting<SlideGame, SlideRules>, "help" | "example" | "usualRules"> {
  /** The rules that a text without any may be given. */
  offered: Exclude<keyof SlideRules, "max_moves" | "portals">[];
  open(text: string, options: SlideReadOptions): SlideGame;
}

export function slidePasting({ offered, open, ...screen }: Screen): Pasting<SlideGame, SlideRules> {
  return {
    ...screen,
    roles: ROLES,
    isUsual: (symbol) => /^[._x#d$@&gr1-8]$/i.test(symbol),
    hasRobots: true,
    Rules: ({ value, onChange }) => (
      <fieldset class="checks" aria-label="Rules, if the text has none">
        <span class="aside caption">Rules, if the text has none</span>
        {offered.map((rule) => (
          <Check
            key={rule}
            label={RULE_NAMES[rule]}
            value={value[rule]}
            onChange={(is) => onChange({ ...value, [rule]: is })}
          />
        ))}
      </fieldset>
    ),
    open: (text, options) => open(text.replace(ID_LABEL, ""), options),
  };
}
