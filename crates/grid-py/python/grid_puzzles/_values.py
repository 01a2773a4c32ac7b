"""Python's values as the operations take and give them."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeAlias

from ._errors import PuzzleError
from ._native import dumps
from .types import ErrorKind


class Array(Protocol):
    """A NumPy array or number, or the like."""

    def tolist(self) -> Any: ...


class InPlay(Protocol):
    """A game."""

    @property
    def board(self) -> Mapping[str, Any]: ...


Board: TypeAlias = str | Mapping[str, Any] | Sequence[Any] | Array | InPlay
"""Any text that the commands read, a record, a board from `read`, rows, or a game as it is now."""


class Picture(str):
    """The text of an SVG picture, which a notebook shows."""

    def _repr_svg_(self) -> str:
        return str(self)


def as_json(value: object, kind: ErrorKind) -> str:
    """`kind` is that of the error if JSON has no such value."""
    try:
        return dumps(value)
    except ValueError as error:
        message = str(error)
        raise PuzzleError(
            {"kind": kind, "message": message, "parts": [message], "remedies": [], "place": None}
        ) from None


def as_text(board: Board) -> str:
    if isinstance(board, str):
        return board
    board = getattr(board, "board", board)
    # A board from `read` has some of a record's fields, and would pass for another puzzle.
    if isinstance(board, dict) and "record" in board and "is_won" in board:
        board = board["record"]
    return as_json(board, "input")
