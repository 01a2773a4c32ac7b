"""The Python side of the `python` row of `cargo xtask bench`. It prints one JSON object."""

import json
import random
import sys
import time
from collections.abc import Callable
from typing import Any

from grid_puzzles import SlideGame, TileGame, ricochet, sacheon

PASSES = 7
SIDE = 10
LEVELS = 200
MOST_STEPS = 50
SEED = 2026


def best_seconds(work: Callable[[], object]) -> float:
    def seconds() -> float:
        started = time.process_time()
        work()
        return time.process_time() - started

    return min(seconds() for _ in range(PASSES))


def solve() -> dict[str, Any]:
    """From the records of standard input, as dicts, to their results."""
    records = [json.loads(line) for line in sys.stdin]
    seconds = best_seconds(lambda: [ricochet.solve(record)["status"] for record in records])
    return {"seconds": seconds, "results": [ricochet.solve(record) for record in records]}


def steps(puzzle: str) -> dict[str, Any]:
    """Random legal moves, with the start of each game."""
    levels: list[Any]
    if puzzle == "ricochet":
        levels = list(ricochet.levels(LEVELS, rows=SIDE, cols=SIDE, moves=8, seed=SEED))
    else:
        levels = list(sacheon.levels(LEVELS, rows=SIDE, cols=SIDE, rules="onet", seed=SEED))

    def play(level: Any, choose: random.Random) -> SlideGame | TileGame:
        game = SlideGame(level) if puzzle == "ricochet" else TileGame(level)
        for _ in range(MOST_STEPS):
            legal: list[Any] = game.legal_moves()
            if not legal:
                break
            game.play(choose.choice(legal))
        return game

    def play_all() -> list[SlideGame | TileGame]:
        choose = random.Random(SEED)
        return [play(level, choose) for level in levels]

    return {"seconds": best_seconds(play_all), "results": [game.save() for game in play_all()]}


if __name__ == "__main__":
    json.dump(solve() if sys.argv[1] == "solve" else steps(sys.argv[1]), sys.stdout)
