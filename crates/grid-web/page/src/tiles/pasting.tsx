import type { RulesName, TileGame } from "grid-puzzles";
import { openTiles, tiles as store } from "../state/stores";
import { counted } from "../text";
import { Select } from "../ui/controls";
import type { Pasting } from "../ui/paste";

type Choice = RulesName | "present";

const NO_PAIR = "no pair can go under these rules";

export const PASTING: Pasting<TileGame, Choice> = {
  help: "A record, or rows of letters, numbers, words or emoji.",
  example: "DBA\nC*A\nCDB",
  roles: [
    ["tile", "Tile"],
    ["empty", "Empty"],
    ["obstacle", "Obstacle"],
  ],
  isUsual: () => true,
  hasRobots: false,
  usualRules: () => "sacheon",
  Rules({ value, onChange }) {
    const { turns, outside, gravity } = store.puzzle.board.record.rules;
    const present = [
      counted(turns, "turn"),
      outside && "round the outside",
      gravity !== "none" && "gravity",
    ];
    const choices = [
      ["sacheon", "Sacheon: 1 turn"],
      ["shisen-sho", "Shisen-Sho: 2 turns, round the outside"],
      ["onet", "Onet: 2 turns, round the outside"],
      ["present", `As now: ${present.filter(Boolean).join(", ")}`],
    ] as const;
    return (
      <Select
        label="Rules, if the text has none"
        choices={choices}
        value={value}
        onChange={onChange}
      />
    );
  },
  open(text, { defaultRules, symbols, onMessage }) {
    const present = { ...store.puzzle.board.record.rules, groups: undefined };
    const game = openTiles(text, {
      symbols,
      onMessage,
      defaultRules: defaultRules === "present" ? present : defaultRules,
    });
    if (game.board.isStuck) onMessage?.({ message: NO_PAIR, parts: [NO_PAIR], remedies: [] });
    return game;
  },
};
