"""A Gymnasium environment for ice puzzles, with an action mask. Copy it and change it.

Each episode is a new level. An action is `4 * robot + direction`.
One that is not legal wastes a step.
"""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from grid_puzzles import SlideGame, ricochet

DIRECTIONS = ("up", "right", "down", "left")

Planes = NDArray[np.int8]


class SlideEnv(gymnasium.Env[Planes, np.int64]):
    """An observation has a plane for the obstacles, one for the goal, and one for each robot."""

    metadata = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self, side: int = 10, robots: int = 1, moves: int = 6, render_mode: str | None = None
    ) -> None:
        self.side = side
        self.robots = robots
        self.moves = moves
        self.render_mode = render_mode
        self.action_space = gymnasium.spaces.Discrete(len(DIRECTIONS) * robots)
        self.observation_space = gymnasium.spaces.MultiBinary((2 + robots, side, side))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Planes, dict[str, Any]]:
        super().reset(seed=seed)
        level = ricochet.generate(
            rows=self.side,
            cols=self.side,
            robots=self.robots,
            moves=self.moves,
            seed=int(self.np_random.integers(2**32)),
        )
        self.game = SlideGame(level)
        return self._observe(), {"action_mask": self.action_masks()}

    def step(self, action: np.int64) -> tuple[Planes, float, bool, bool, dict[str, Any]]:
        if self.action_masks()[action]:
            robot, direction = divmod(int(action), len(DIRECTIONS))
            self.game.play({"robot": robot, "dir": DIRECTIONS[direction]})
        mask = self.action_masks()
        reward = 1.0 if self.game.is_won else -0.01
        return self._observe(), reward, not mask.any(), False, {"action_mask": mask}

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action. A game that is won has none."""
        mask = np.zeros(len(DIRECTIONS) * self.robots, np.int8)
        for move in self.game.legal_moves():
            mask[len(DIRECTIONS) * move["robot"] + DIRECTIONS.index(move["dir"])] = 1
        return mask

    def render(self) -> Any:
        return str(self.game) if self.render_mode == "ansi" else None

    def _observe(self) -> Planes:
        board = self.game.board
        planes = np.zeros((2 + self.robots, self.side, self.side), np.int8)
        planes[0] = [[cell == "#" for cell in row] for row in board["cells"]]
        for plane, (row, col) in enumerate([board["goal"], *board["robots"]], start=1):
            planes[plane, row, col] = 1
        return planes


gymnasium.register("Slide-v0", entry_point=f"{__name__}:SlideEnv", max_episode_steps=50)

if __name__ == "__main__":
    env = gymnasium.make("Slide-v0")
    wins = 0
    for episode in range(100):
        _, info = env.reset(seed=episode)
        is_over = is_cut_short = False
        while not (is_over or is_cut_short):
            action = env.action_space.sample(info["action_mask"])
            _, reward, is_over, is_cut_short, info = env.step(action)
        wins += float(reward) > 0
    print(f"Random legal moves won {wins} of 100 levels.")
