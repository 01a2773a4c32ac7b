# Written by `cargo xtask types` from the operations of grid-records. Do not edit it.
# ruff: noqa: E501
# fmt: off
"""The operations of `sacheon`."""

from collections.abc import Iterator
from typing import Any

from . import _call
from ._values import Board


def solve(board: Board, **options: Any) -> Any:
    """Finds moves that clear the board, each with its path, or proves that there are none.

    Options:
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        symbols: Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`.
        first: Whether to give the first solution by kind and reading order, which is the same in every release.
        time_limit: The seconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work.
        memory_limit: The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly.
        format: The form of the reply: `json` by default, or `text`, `answer` or `svg`.

    Fields of a result:
        order: The kinds in the order that they are removed.
        moves
    """
    return _call.call("sacheon.solve", board, options)


def hint(board: Board, **options: Any) -> Any:
    """Gives a move that keeps the board solvable, or else a legal one.

    Options:
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        symbols: Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`.
        first: Whether to give the first solution by kind and reading order, which is the same in every release.
        time_limit: The seconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work.
        memory_limit: The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly.
        format: The form of the reply: `json` by default, or `text`, `answer` or `svg`.

    Fields of a result:
        kind
        move: It is None once the game is won.
        moves_left
    """
    return _call.call("sacheon.hint", board, options)


def analyze(board: Board, **options: Any) -> Any:
    """Finds the first moves that lose, and the share of random games that are won.

    Options:
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        symbols: Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`.
        first: Whether to give the first solution by kind and reading order, which is the same in every release.
        time_limit: The seconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work.
        memory_limit: The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly.
        format: The form of the reply: `json` by default, or `text`, `answer` or `svg`.

    Fields of a result:
        solvable
        first_moves: How many pairs can go now.
        losing_first_moves
        losing_pairs: Those after which the board can no longer be cleared.
        stuck_tiles: Tiles that no order of moves can remove.
        random_games
        random_wins
        clear_share: The share of `random_games` that clear the board.
        mean_cleared: The mean share of the tiles that a random game clears. It is None if the board cannot be cleared.
        order: With `first`, the first solution.
        moves
    """
    return _call.call("sacheon.analyze", board, options)


def replay(board: Board, **options: Any) -> Any:
    """Plays a list of moves, and says whether they are legal, whether they win, and how many moves are left after each.

    Options:
        moves: The pairs to play, in place of the record's `moves`. Any path that they name is ignored.
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        symbols: Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`.
        time_limit: The seconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work.
        memory_limit: The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly.
        format: The form of the reply: `json` by default, or `text`, `answer` or `svg`.

    Fields of a result:
        won: Whether the legal moves win.
        illegal
        moves_left: The fewest moves that win, for the start and after each legal move. It is -1 where the game is lost, and None where the search gave up.
        board: The board after the last legal move.
        legal_moves
    """
    return _call.call("sacheon.replay", board, options)


def shuffle(board: Board, **options: Any) -> Any:
    """Rearranges the tiles, in the cells that they hold, into a board that can be cleared.

    Options:
        seed: The same seed gives the same arrangement. One is picked if there is none.
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        symbols: Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`.
        first: Whether to give the first solution by kind and reading order, which is the same in every release.
        time_limit: The seconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work.
        memory_limit: The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly.
        format: The form of the reply: `json` by default, or `text`, `answer` or `svg`.

    Fields of a result:
        board
        tiles
        rules
        seed
        order: With `first`, the first solution.
        moves
    """
    return _call.call("sacheon.shuffle", board, options)


def show(board: Board, **options: Any) -> Any:
    """Gives the board alone: its record, its picture, or its text with its rules.

    Options:
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        symbols: Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`.
        first: Whether to give the first solution by kind and reading order, which is the same in every release.
        time_limit: The seconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work.
        memory_limit: The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly.
        format: The form of the reply: `json` by default, or `text`, `answer` or `svg`.

    Fields of a result:
        board
        tiles
        rules
    """
    return _call.call("sacheon.show", board, options)


def read(board: Board, **options: Any) -> Any:
    """Gives the board as tiles and obstacles, ready to draw.

    Options:
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        symbols: Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`.

    Fields of a result:
        is_won
        is_stuck: The game is not won, and no move is legal.
        record
        rows
        cols
        tiles: In reading order.
        obstacles
    """
    return _call.call("sacheon.read", board, options)


def generate(**options: Any) -> Any:
    """Deals a board that can be cleared.

    Options:
        rows: The height, unless a mask gives it.
        cols: The width, unless a mask gives it.
        copies: The tiles of each kind, 4 by default.
        kinds: The number of kinds, in place of `copies`.
        bag: The number of tiles of each kind from 1 on, in place of `copies`.
        any: Whether to deal with no promise that the board can be cleared.
        difficulty: The share of random games that clear the board: `easy`, `medium`, `hard` or a range.
        closest: Whether to take the deal that is closest to the `difficulty` after about a second's work. Its record has the `clear_share` that it reached.
        seed: Names a series of levels, which is the same in every release. One is picked if there is none.
        level: Which level of the series, 0 by default.
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        with_solution: Whether a new level's record has the `moves` of its solution.
        no_solution: Whether a new level's picture leaves out its solution.
        time_limit: The seconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work.
        memory_limit: The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly.
        format: The form of the reply: `json` by default, or `text`, `answer` or `svg`.
        mask: The shape, written like a board: any tile marks a place for one.

    Fields of a result:
        board
        tiles
        rules
        seed
        level
        solvable
        clear_share: With `closest`: the share of random games that clear the board.
        moves
    """
    return _call.call("sacheon.generate", options.pop("mask", None), options)


def levels(count: int | None = None, **options: Any) -> Iterator[Any]:
    """Makes `count` levels of one series as they are asked for, from `level` on, or without end.

    Options:
        rows: The height, unless a mask gives it.
        cols: The width, unless a mask gives it.
        copies: The tiles of each kind, 4 by default.
        kinds: The number of kinds, in place of `copies`.
        bag: The number of tiles of each kind from 1 on, in place of `copies`.
        any: Whether to deal with no promise that the board can be cleared.
        difficulty: The share of random games that clear the board: `easy`, `medium`, `hard` or a range.
        closest: Whether to take the deal that is closest to the `difficulty` after about a second's work. Its record has the `clear_share` that it reached.
        seed: Names a series of levels, which is the same in every release. One is picked if there is none.
        level: Which level of the series, 0 by default.
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        with_solution: Whether a new level's record has the `moves` of its solution.
        no_solution: Whether a new level's picture leaves out its solution.
        time_limit: The seconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work.
        memory_limit: The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly.
        format: The form of the reply: `json` by default, or `text`, `answer` or `svg`.
        mask: The shape, written like a board: any tile marks a place for one.

    Fields of a result:
        board
        tiles
        rules
        seed
        level
        solvable
        clear_share: With `closest`: the share of random games that clear the board.
        moves
    """
    return _call.levels("sacheon.generate", count, options.pop("mask", None), options)


def pack(**options: Any) -> Any:
    """Makes `count` levels of one series. As SVG they are drawn on one sheet.

    Options:
        rows: The height, unless a mask gives it.
        cols: The width, unless a mask gives it.
        copies: The tiles of each kind, 4 by default.
        kinds: The number of kinds, in place of `copies`.
        bag: The number of tiles of each kind from 1 on, in place of `copies`.
        any: Whether to deal with no promise that the board can be cleared.
        difficulty: The share of random games that clear the board: `easy`, `medium`, `hard` or a range.
        closest: Whether to take the deal that is closest to the `difficulty` after about a second's work. Its record has the `clear_share` that it reached.
        seed: Names a series of levels, which is the same in every release. One is picked if there is none.
        level: Which level of the series, 0 by default.
        count: How many levels to make, 1 by default.
        distinct: Whether to leave out a level that repeats an earlier one, turned or mirrored, or by the same route.
        rising: Whether to sort the levels from the easiest to the hardest.
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        with_solution: Whether a new level's record has the `moves` of its solution.
        no_solution: Whether a new level's picture leaves out its solution.
        time_limit: The seconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work.
        memory_limit: The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly.
        format: The form of the reply: `json` by default, or `text`, `answer` or `svg`.
        mask: The shape, written like a board: any tile marks a place for one.

    Fields of a result:
        board
        tiles
        rules
        seed
        level
        solvable
        clear_share: With `closest`: the share of random games that clear the board.
        moves
    """
    return _call.call("sacheon.pack", options.pop("mask", None), options)


def check(text: str, **options: Any) -> Any:
    """Compares the levels in a file's text with the results that they expect.

    Options:
        duplicates: Whether to find the levels that repeat an earlier one, turned or mirrored, or by the same route.
        time_limit: The seconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work.
        memory_limit: The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly.

    Fields of a result:
        levels
        blessed: The file's text with the true results in place of the wrong ones.
    """
    return _call.call("sacheon.check", text, options)
