"""Runs an operation in the native module."""

import itertools
import random
import sys
import threading
import time
import warnings
from collections.abc import Iterator
from typing import Any

from ._errors import PuzzleError, PuzzleNote
from ._native import Context
from ._values import Board, Picture, as_json, as_text

# A search this long may have grown tables that are not worth keeping for the next.
_LONG_SECONDS = 0.25
# Short enough to type, and exact in any JSON reader.
_PICKED_SEEDS = 10**12

_thread = threading.local()


def send(context: Context, name: str, text: str, options: str, *, may_search: bool) -> Any:
    result, error, notes = context.call(name, text, options, may_search)
    for note in notes or ():
        warnings.warn(PuzzleNote(note), stacklevel=_depth_of_user())
    if error:
        raise PuzzleError(error)
    return result


def call(name: str, board: Board | None, options: dict[str, Any]) -> Any:
    """Runs an operation in this thread's context, which is kept for its buffers."""
    text = "" if board is None else as_text(board)
    context = _thread.__dict__.pop("context", None) or Context()
    started = time.monotonic()
    result = send(context, name, text, as_json(options, "options"), may_search=True)
    if time.monotonic() - started < _LONG_SECONDS:
        _thread.context = context
    return Picture(result) if options.get("format") == "svg" and isinstance(result, str) else result


def levels(
    name: str, count: int | None, mask: Board | None, options: dict[str, Any]
) -> Iterator[Any]:
    """Calls a generator for each level of one series."""
    if count is not None and count < 0:
        raise ValueError(f"count is {count}; expected a number from 0, or None for no end")
    if options.get("seed") is None:
        options["seed"] = random.SystemRandom().randrange(_PICKED_SEEDS)
    for level in itertools.islice(itertools.count(options.get("level") or 0), count):
        yield call(name, mask, {**options, "level": level})


def _depth_of_user() -> int:
    """The `stacklevel` at which the caller of this function would blame the user's own line."""
    depth = 1
    while sys._getframe(depth).f_globals.get("__package__") == __package__:
        depth += 1
    return depth
