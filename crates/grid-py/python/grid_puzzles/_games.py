"""Puzzles in play. The native module knows the rules, and holds each game."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar, Unpack

from . import types
from ._call import call, send
from ._native import Context
from ._values import Board, as_json, as_text

_View = TypeVar("_View")
_Legal = TypeVar("_Legal")
_Played = TypeVar("_Played")
_Saved = TypeVar("_Saved")


class _Game(Generic[_View, _Legal, _Played, _Saved]):
    _family: ClassVar[str]
    _puzzle: ClassVar[str]

    def __init__(self, board: Board, options: Mapping[str, Any]) -> None:
        text = as_json(board.save(), "input") if isinstance(board, _Game) else as_text(board)
        # A context of its own, so that the game is freed with this object.
        self._context = Context()
        name = f"{self._family}.new"
        self._number = send(
            self._context, name, text, as_json(options, "options"), may_search=False
        )
        self._alone = f'{{"game":{self._number}}}'

    @property
    def board(self) -> _View:
        """The board as it is now, ready to draw. Its `record` is the puzzle that is left."""
        board: _View = self._ask("board")
        return board

    @property
    def is_won(self) -> bool:
        return bool(self._ask("state")["is_won"])

    @property
    def is_stuck(self) -> bool:
        """Whether the game is not won, and no move is legal."""
        return bool(self._ask("state")["is_stuck"])

    @property
    def moves(self) -> list[_Played]:
        """The moves that have been played and not taken back."""
        moves: list[_Played] = self._ask("moves")
        return moves

    def legal_moves(self) -> list[_Legal]:
        """The moves that can be played now, each with its path."""
        moves: list[_Legal] = self._ask("legal_moves")
        return moves

    def play(self, move: Mapping[str, Any]) -> _Played:
        """Plays a move. If it is not legal, a `PuzzleError` says why, and nothing changes."""
        options = as_json({"game": self._number, "move": move}, "options")
        played: _Played = send(self._context, f"{self._family}.play", "", options, may_search=False)
        return played

    def undo(self) -> _Played | None:
        """Takes back the last move and returns it, or `None` at the start."""
        undone: _Played | None = self._ask("undo")
        return undone

    def save(self) -> _Saved:
        """A record with the moves played. A game in any language can resume from it."""
        saved: _Saved = self._ask("save")
        return saved

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.save(),)

    def __str__(self) -> str:
        return self._show("text").rstrip()

    def _repr_svg_(self) -> str:
        return self._show("svg")

    def _show(self, format: str) -> str:
        return str(call(f"{self._puzzle}.show", self._ask("position"), {"format": format}))

    def _ask(self, operation: str) -> Any:
        return send(self._context, f"{self._family}.{operation}", "", self._alone, may_search=False)

    def _search(self, operation: str, options: Mapping[str, Any]) -> Any:
        text = as_json({**options, "game": self._number}, "options")
        return send(self._context, f"{self._family}.{operation}", "", text, may_search=True)


class SlideGame(
    _Game[types.SlideBoard, types.PlayedSlide, types.PlayedSlide, types.SavedSlideGame]
):
    """A slide puzzle in play. A move is a dict such as `{"robot": 0, "dir": "up"}`."""

    _family = "slide_game"
    _puzzle = "ricochet"

    def __init__(self, board: Board, **options: Unpack[types.SlideReadOptions]) -> None:
        """Starts a game on a board, resumes a saved game, or copies another."""
        super().__init__(board, options)

    def hint(self, **limits: Unpack[types.Limits]) -> types.SlideHint:
        """The next move of a shortest solution, and the number of moves left."""
        hint: types.SlideHint = self._search("hint", limits)
        return hint


class TileGame(_Game[types.TileBoard, types.TileMove, types.TileStep, types.SavedTileGame]):
    """A tile board in play. A move is a dict such as `{"from": [0, 0], "to": [0, 1]}`."""

    _family = "tile_game"
    _puzzle = "sacheon"

    def __init__(self, board: Board, **options: Unpack[types.TileReadOptions]) -> None:
        """Starts, resumes or copies a game. A level's `moves` serve its hints."""
        super().__init__(board, options)

    def hint(self, **limits: Unpack[types.Limits]) -> types.Advice:
        """A legal move within the time limit, which is 16 ms by default.

        A search that runs out of time goes on at the next call.
        """
        advice: types.Advice = self._search("hint", limits)
        return advice

    def shuffle(
        self, seed: int | None = None, **limits: Unpack[types.Limits]
    ) -> types.PlayedShuffle:
        """Rearranges the tiles into a board that can be cleared, and keeps its solution for hints.

        It is a move: it is among `moves`, `undo` takes it back, and `save` keeps it.
        """
        shuffle: types.PlayedShuffle = self._search("shuffle", {**limits, "seed": seed})
        return shuffle

    def use_solution(self, moves: Sequence[Mapping[str, Any]]) -> None:
        """Lets hints start from a solution of the board as it is now. Other moves are ignored."""
        self._search("use_solution", {"solution": moves})
