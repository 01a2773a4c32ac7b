# Written by `cargo xtask types` from the operations of grid-records. Do not edit it.
# ruff: noqa: E501
# fmt: off
"""The operations of `ricochet`."""

from collections.abc import Iterator
from typing import Any

from . import _call
from ._values import Board


def solve(board: Board, **options: Any) -> Any:
    """Finds the first shortest solution, or proves that there is none.

    Options:
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        target: The robot that must reach the goal: its symbol, its colour, or `any`.
        symbols: Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`.
        robot_cells: The robots of a board as text that shows none.
        goal: The goal of a board as text that shows none, or another goal for a game ID.
        barriers: Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it.
        time_limit: The seconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work.
        memory_limit: The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly.
        format: The form of the reply: `json` by default, or `text`, `answer` or `svg`.
        count_solutions: Whether to count the shortest solutions too.

    Fields of a result:
        length
        moves
        solution_count
        solution_index
    """
    return _call.call("ricochet.solve", board, options)


def solve_all(board: Board, **options: Any) -> Any:
    """Lists the shortest solutions. If there is none, the one item says why.

    Options:
        count: The most solutions to list, 100 by default.
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        target: The robot that must reach the goal: its symbol, its colour, or `any`.
        symbols: Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`.
        robot_cells: The robots of a board as text that shows none.
        goal: The goal of a board as text that shows none, or another goal for a game ID.
        barriers: Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it.
        time_limit: The seconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work.
        memory_limit: The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly.
        format: The form of the reply: `json` by default, or `text`, `answer` or `svg`.

    Fields of a result:
        length
        moves
        solution_count
        solution_index
    """
    return _call.call("ricochet.solve_all", board, options)


def hint(board: Board, **options: Any) -> Any:
    """Gives the next move of a shortest solution, and the number of moves left.

    Options:
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        target: The robot that must reach the goal: its symbol, its colour, or `any`.
        symbols: Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`.
        robot_cells: The robots of a board as text that shows none.
        goal: The goal of a board as text that shows none, or another goal for a game ID.
        barriers: Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it.
        time_limit: The seconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work.
        memory_limit: The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly.
        format: The form of the reply: `json` by default, or `text`, `answer` or `svg`.

    Fields of a result:
        move: It is None once the game is won.
        moves_left
    """
    return _call.call("ricochet.hint", board, options)


def analyze(board: Board, **options: Any) -> Any:
    """Counts the shortest solutions, rates the difficulty, and maps the distances, the traps and the idle obstacles.

    Options:
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        target: The robot that must reach the goal: its symbol, its colour, or `any`.
        symbols: Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`.
        robot_cells: The robots of a board as text that shows none.
        goal: The goal of a board as text that shows none, or another goal for a game ID.
        barriers: Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it.
        time_limit: The seconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work.
        memory_limit: The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly.
        format: The form of the reply: `json` by default, or `text`, `answer` or `svg`.

    Fields of a result:
        solvable
        length: The moves of a shortest solution.
        solution_count: How many shortest solutions there are.
        distances: For each cell, the fewest moves from the start that stop the target on it.
        traps: The stops from which the game can no longer be won. It is None if the map ends at a `horizon`.
        touched: The cells that the target can stop on or cross.
        horizon: The number of moves at which the map ends, if there were too many positions to explore.
        goal_distances: For each cell, the fewest moves that win once the target rests on it. It is None if there are too many positions to keep.
        idle_obstacles: The obstacles that end no slide that can be played before the game is won. It is None where `goal_distances` is.
        difficulty: How many positions can be reached in fewer moves than the solution has, up to 1,000,000.
    """
    return _call.call("ricochet.analyze", board, options)


def edits(board: Board, **options: Any) -> Any:
    """Gives the length and the number of the shortest solutions after adding or removing each single obstacle.

    Options:
        moves: Keeps only the edits after which the shortest solution has this length, or one in this range.
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        target: The robot that must reach the goal: its symbol, its colour, or `any`.
        symbols: Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`.
        robot_cells: The robots of a board as text that shows none.
        goal: The goal of a board as text that shows none, or another goal for a game ID.
        barriers: Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it.
        time_limit: The seconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work.
        memory_limit: The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly.
        format: The form of the reply: `json` by default, or `text`, `answer` or `svg`.

    Fields of a result:
        length: The moves of a shortest solution now.
        solution_count: How many shortest solutions there are now.
        edits: In reading order.
    """
    return _call.call("ricochet.edits", board, options)


def replay(board: Board, **options: Any) -> Any:
    """Plays a list of moves, and says whether they are legal, whether they win, and how many moves are left after each.

    Options:
        moves: The moves to play, in place of the record's. One that has a `to` must end there.
        route: The same as text, such as `0r 1d` for robot 0 right and then robot 1 down.
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        target: The robot that must reach the goal: its symbol, its colour, or `any`.
        symbols: Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`.
        robot_cells: The robots of a board as text that shows none.
        goal: The goal of a board as text that shows none, or another goal for a game ID.
        barriers: Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it.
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
    return _call.call("ricochet.replay", board, options)


def hardest(board: Board, **options: Any) -> Any:
    """Lists positions of the robots that need the most moves. If there is none, the one item says why.

    Options:
        moves: The exact number of moves that they need. By default it is the most that any position needs.
        count: The most positions to give, 1 by default.
        seed: Picks them from all such positions. It is 0 by default.
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        target: The robot that must reach the goal: its symbol, its colour, or `any`.
        symbols: Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`.
        robot_cells: The robots of a board as text that shows none.
        goal: The goal of a board as text that shows none, or another goal for a game ID.
        barriers: Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it.
        time_limit: The seconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work.
        memory_limit: The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly.
        format: The form of the reply: `json` by default, or `text`, `answer` or `svg`.

    Fields of a result:
        board
        walls: A hex digit for each cell: up 1, right 2, down 4, left 8.
        game_id
        robots
        goal
        goals: In place of `goal`, for several or none.
        obstacles
        mirrors
        target
        rules
        travelled
        last_move
        last_axes
        painted: The cells that have been painted.
        optimal
        positions: How many positions need so many moves.
        classic_id
    """
    return _call.call("ricochet.hardest", board, options)


def show(board: Board, **options: Any) -> Any:
    """Gives the board alone: its record, its picture, or its text with its rules.

    Options:
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        target: The robot that must reach the goal: its symbol, its colour, or `any`.
        symbols: Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`.
        robot_cells: The robots of a board as text that shows none.
        goal: The goal of a board as text that shows none, or another goal for a game ID.
        barriers: Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it.
        time_limit: The seconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work.
        memory_limit: The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly.
        format: The form of the reply: `json` by default, or `text`, `answer` or `svg`.

    Fields of a result:
        board
        walls: A hex digit for each cell: up 1, right 2, down 4, left 8.
        game_id
        robots
        goal
        goals: In place of `goal`, for several or none.
        obstacles
        mirrors
        target
        rules
        travelled
        last_move
        last_axes
        painted: The cells that have been painted.
    """
    return _call.call("ricochet.show", board, options)


def read(board: Board, **options: Any) -> Any:
    """Gives the board as cells, walls and pieces, ready to draw.

    Options:
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        target: The robot that must reach the goal: its symbol, its colour, or `any`.
        symbols: Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`.
        robot_cells: The robots of a board as text that shows none.
        goal: The goal of a board as text that shows none, or another goal for a game ID.
        barriers: Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it.

    Fields of a result:
        is_won
        is_stuck: The game is not won, and no move is legal.
        record
        rows
        cols
        cells: Without the robots, the goals and the gems: `.` is ice, `_` ground, `X` a pit, `#` an obstacle, and `@` or `&` one of a pair of portals.
        walls: As in a record, but without the board's edge and the sides of obstacles.
        robots: A marble that has dropped stays on its hole.
        red_marbles: How many of the `robots`, from the first, are red marbles. It is 0 without the tilt rule.
        goal: The first of the `goals`, or `[-1, -1]` if there is none.
        goals: The goals, or the holes.
        gems: The gems that are left to take, or the cells that are left to paint.
        portals: Every portal. A two-way pair is two of them.
        classic
        game_id: It is None unless DriftingDroids would accept it. It does not say whether there are barriers.
    """
    return _call.call("ricochet.read", board, options)


def generate(**options: Any) -> Any:
    """Makes a level whose shortest solution has exactly `moves` moves, or a number in that range.

    Options:
        rows: The height, unless a room gives it or the board is classic.
        cols: The width, unless a room gives it or the board is classic.
        moves: The length of the shortest solution, or a range for it.
        obstacles: How many obstacles are placed, or a range for that.
        tidy: Whether every obstacle that is placed ends some slide, and at most a fifth of the moves are one cell long.
        robots: The number of robots: by default 1, or 4 on a classic board, or 2 marbles.
        unique: Whether there is only one shortest solution.
        no_traps: Whether the goal can be reached from everywhere that play can get to.
        classic: Whether the board is one of the physical game.
        ground: Whether the board has ground.
        pits: Whether the board has pits.
        gems: The number of gems to take before the goal counts.
        seed: Names a series of levels, which is the same in every release. One is picked if there is none.
        level: Which level of the series, 0 by default.
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        with_solution: Whether a new level's record has the `moves` of its solution.
        no_solution: Whether a new level's picture leaves out its solution.
        target: The robot that must reach the goal: its symbol, its colour, or `any`.
        barriers: Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it.
        time_limit: The seconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work.
        memory_limit: The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly.
        format: The form of the reply: `json` by default, or `text`, `answer` or `svg`.
        room: A board in which `?` marks each cell that may become an obstacle. All else stays, and a robot or a goal that it does not show is placed.

    Fields of a result:
        board
        walls: A hex digit for each cell: up 1, right 2, down 4, left 8.
        game_id
        robots
        goal
        goals: In place of `goal`, for several or none.
        obstacles
        mirrors
        target
        rules
        travelled
        last_move
        last_axes
        painted: The cells that have been painted.
        seed
        level
        optimal
        classic_id
        moves
    """
    return _call.call("ricochet.generate", options.pop("room", None), options)


def levels(count: int | None = None, **options: Any) -> Iterator[Any]:
    """Makes `count` levels of one series as they are asked for, from `level` on, or without end.

    Options:
        rows: The height, unless a room gives it or the board is classic.
        cols: The width, unless a room gives it or the board is classic.
        moves: The length of the shortest solution, or a range for it.
        obstacles: How many obstacles are placed, or a range for that.
        tidy: Whether every obstacle that is placed ends some slide, and at most a fifth of the moves are one cell long.
        robots: The number of robots: by default 1, or 4 on a classic board, or 2 marbles.
        unique: Whether there is only one shortest solution.
        no_traps: Whether the goal can be reached from everywhere that play can get to.
        classic: Whether the board is one of the physical game.
        ground: Whether the board has ground.
        pits: Whether the board has pits.
        gems: The number of gems to take before the goal counts.
        seed: Names a series of levels, which is the same in every release. One is picked if there is none.
        level: Which level of the series, 0 by default.
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        with_solution: Whether a new level's record has the `moves` of its solution.
        no_solution: Whether a new level's picture leaves out its solution.
        target: The robot that must reach the goal: its symbol, its colour, or `any`.
        barriers: Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it.
        time_limit: The seconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work.
        memory_limit: The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly.
        format: The form of the reply: `json` by default, or `text`, `answer` or `svg`.
        room: A board in which `?` marks each cell that may become an obstacle. All else stays, and a robot or a goal that it does not show is placed.

    Fields of a result:
        board
        walls: A hex digit for each cell: up 1, right 2, down 4, left 8.
        game_id
        robots
        goal
        goals: In place of `goal`, for several or none.
        obstacles
        mirrors
        target
        rules
        travelled
        last_move
        last_axes
        painted: The cells that have been painted.
        seed
        level
        optimal
        classic_id
        moves
    """
    return _call.levels("ricochet.generate", count, options.pop("room", None), options)


def pack(**options: Any) -> Any:
    """Makes `count` levels of one series. As SVG they are drawn on one sheet.

    Options:
        rows: The height, unless a room gives it or the board is classic.
        cols: The width, unless a room gives it or the board is classic.
        moves: The length of the shortest solution, or a range for it.
        obstacles: How many obstacles are placed, or a range for that.
        tidy: Whether every obstacle that is placed ends some slide, and at most a fifth of the moves are one cell long.
        robots: The number of robots: by default 1, or 4 on a classic board, or 2 marbles.
        unique: Whether there is only one shortest solution.
        no_traps: Whether the goal can be reached from everywhere that play can get to.
        classic: Whether the board is one of the physical game.
        ground: Whether the board has ground.
        pits: Whether the board has pits.
        gems: The number of gems to take before the goal counts.
        seed: Names a series of levels, which is the same in every release. One is picked if there is none.
        level: Which level of the series, 0 by default.
        count: How many levels to make, 1 by default.
        distinct: Whether to leave out a level that repeats an earlier one, turned or mirrored, or by the same route.
        rising: Whether to sort the levels from the easiest to the hardest.
        rules: Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level.
        default_rules: The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
        with_solution: Whether a new level's record has the `moves` of its solution.
        no_solution: Whether a new level's picture leaves out its solution.
        target: The robot that must reach the goal: its symbol, its colour, or `any`.
        barriers: Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it.
        time_limit: The seconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work.
        memory_limit: The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly.
        format: The form of the reply: `json` by default, or `text`, `answer` or `svg`.
        room: A board in which `?` marks each cell that may become an obstacle. All else stays, and a robot or a goal that it does not show is placed.

    Fields of a result:
        board
        walls: A hex digit for each cell: up 1, right 2, down 4, left 8.
        game_id
        robots
        goal
        goals: In place of `goal`, for several or none.
        obstacles
        mirrors
        target
        rules
        travelled
        last_move
        last_axes
        painted: The cells that have been painted.
        seed
        level
        optimal
        classic_id
        moves
    """
    return _call.call("ricochet.pack", options.pop("room", None), options)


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
    return _call.call("ricochet.check", text, options)


def classic(quarters: Any) -> Any:
    """Gives the walls, printed goals and barriers of a board of Ricochet Robots.

    Options:
        quarters: Four numbers from 0 to 15, clockwise from the top left.

    Fields of a result:
        quarters: From 0 to 15, clockwise from the top left.
        walls
        goals
        barriers: What is printed on quarters 12 to 15. A board has them only if they are among its `mirrors`.
    """
    return _call.call("ricochet.classic", None, {"quarters": quarters})
