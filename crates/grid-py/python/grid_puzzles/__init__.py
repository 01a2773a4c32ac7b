"""Exact solvers, hints, a grader and level generators for two families of grid puzzle.

`ricochet` has the operations on slide puzzles, and `sacheon` those on matching tiles.

>>> ricochet.solve(["R..D", "..G."])["length"]
2
"""

from . import ricochet, sacheon, types
from ._errors import Place, PuzzleError, PuzzleNote
from ._games import SlideGame, TileGame
from ._values import Picture

__all__ = [
    "Picture",
    "Place",
    "PuzzleError",
    "PuzzleNote",
    "SlideGame",
    "TileGame",
    "ricochet",
    "sacheon",
    "types",
]
