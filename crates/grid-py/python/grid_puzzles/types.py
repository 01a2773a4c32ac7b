# Written by `cargo xtask types` from the operations of grid-records. Do not edit it.
# ruff: noqa: E501
# fmt: off
"""The types of records, results and options. Each is a plain dict, list or string."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

Cell: TypeAlias = Sequence[int]
"""`[row, col]`, counted from 0 at the top left."""

class Advice(TypedDict):
    """A hint during a game."""
    outlook: "Outlook"
    """If the game is `winnable`, it still is after the move. `unproven` means that time ran out."""
    move: "TileMove | None"
    """It is None only if no move is legal."""
    line: "list[Pair]"
    """Legal moves to play in turn, which clear a winnable board."""

class Arrangement(TypedDict):
    id: NotRequired["Any"]
    board: NotRequired["Sequence[TileRow]"]
    tiles: NotRequired["Sequence[Sequence[TileSymbol]]"]
    rules: NotRequired["TileRules"]
    seed: "int"
    order: NotRequired["str"]
    """With `first`, the first solution."""
    moves: NotRequired["list[TileMove]"]

Axis: TypeAlias = "Literal['horizontal', 'vertical']"

class CheckedFile(TypedDict):
    """The levels of a file, compared with the results that they expect."""
    levels: "list[CheckedLevel]"
    blessed: "str"
    """The file's text with the true results in place of the wrong ones."""

class CheckedLevel(TypedDict):
    """A level holds if it has no `mismatches` and no `error`, and `repeats` no other."""
    line: "int"
    name: "str | None"
    mismatches: "list[Difference]"
    error: "ErrorFields | None"
    repeats: NotRequired["Repeat"]

class ClassicBoard(TypedDict):
    """A board of the physical game Ricochet Robots."""
    quarters: "Sequence[int]"
    """From 0 to 15, clockwise from the top left."""
    walls: "list[str]"
    goals: "list[PrintedGoal]"
    barriers: "list[Mirror]"
    """What is printed on quarters 12 to 15. A board has them only if they are among its `mirrors`."""

Colour: TypeAlias = "Literal['red', 'green', 'blue', 'yellow', 'silver']"

class Difference(TypedDict):
    """A result that is not as the file says."""
    key: "str"
    expected: "str | None"
    found: "str"
    place: "Place"
    reason: NotRequired["str"]
    """For `moves`: which is not legal and why, or what else is wrong with them."""

Difficulty: TypeAlias = "Literal['easy', 'medium', 'hard'] | Sequence[float]"

Dir: TypeAlias = "Literal['up', 'right', 'down', 'left']"

EditKind: TypeAlias = "Literal['add', 'remove']"

class EditMap(TypedDict):
    """A board as it is, and after each edit."""
    length: "int | None"
    """The moves of a shortest solution now."""
    solution_count: "int"
    """How many shortest solutions there are now."""
    edits: "list[ObstacleEdit]"
    """In reading order."""

class ErrorFields(TypedDict):
    """Why there is no result."""
    message: "str"
    """What is wrong, and then what would help."""
    parts: "list[MessagePart]"
    """The same, with the options apart from the words, for a program that words them for its own users."""
    remedies: "list[NamedOption]"
    """The options that would help."""
    kind: "ErrorKind"
    place: "Place | None"
    """Where the input is at fault, unless the fault is with all of it or with something else."""

ErrorKind: TypeAlias = "Literal['input', 'options', 'illegal-move', 'gave-up']"
"""What an error is about."""

class Fallback(TypedDict):
    fallback: NotRequired["TileMove"]
    """A move that is legal, but not known to win."""

class FallbackSlide(TypedDict):
    fallback_moves: NotRequired["list[SlideMove]"]
    """With gems or paint: the best winning route that the search had found."""
    move: NotRequired["SlideMove"]
    """The first of the `fallback_moves`."""

Format: TypeAlias = "Literal['json', 'text', 'answer', 'svg']"
"""The commands' formats. With one, an operation returns the text that the command prints."""

class GameState(TypedDict):
    """Whether a game is over."""
    is_won: "bool"
    is_stuck: "bool"
    """The game is not won, and no move is legal."""

class GaveUp(TypedDict):
    """The search reached a limit, so nothing is proven."""
    status: "Unknown"
    message: "str"
    limit: "Limit"
    lower_bound: NotRequired["int"]
    """For slides: no solution is shorter."""

GivenSlideRules: TypeAlias = "SlideRules"

GivenTarget: TypeAlias = "Target | Colour"

class GivenTileBoard(TypedDict):
    """A board from `read` or from a game. Only its `record` is read."""
    record: "TileRecord"
    is_won: "bool"
    is_stuck: NotRequired["Any"]
    rows: NotRequired["Any"]
    cols: NotRequired["Any"]
    tiles: NotRequired["Any"]
    obstacles: NotRequired["Any"]

GivenTileRules: TypeAlias = "TileRules | RulesName"

Gravities: TypeAlias = "Gravity | Sequence[Gravity]"
"""One gravity, or several that are applied in order."""

Gravity: TypeAlias = "Literal['none', 'down', 'up', 'left', 'right', 'to-middle-row', 'from-middle-row', 'to-middle-col', 'from-middle-col', 'left-right', 'right-left', 'up-down', 'down-up']"
"""Where tiles move after each removal."""

class HardPosition(TypedDict):
    id: NotRequired["Any"]
    board: NotRequired["Sequence[SlideRow]"]
    walls: NotRequired["Sequence[str]"]
    """A hex digit for each cell: up 1, right 2, down 4, left 8."""
    game_id: NotRequired["str"]
    robots: NotRequired["Sequence[Cell]"]
    goal: NotRequired["Cell"]
    goals: NotRequired["Sequence[Cell]"]
    """In place of `goal`, for several or none."""
    obstacles: NotRequired["Sequence[Cell]"]
    mirrors: NotRequired["Sequence[Mirror]"]
    target: NotRequired["Target"]
    rules: NotRequired["SlideRules"]
    travelled: NotRequired["Sequence[Sequence[Axis]]"]
    last_move: NotRequired["LastMove"]
    last_axes: NotRequired["Sequence[Axis | None]"]
    painted: NotRequired["Sequence[Cell]"]
    """The cells that have been painted."""
    optimal: "int"
    positions: "int"
    """How many positions need so many moves."""
    classic_id: NotRequired["str"]

class HardestPositionSolved(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['solved']"
    board: NotRequired["Sequence[SlideRow]"]
    walls: NotRequired["Sequence[str]"]
    """A hex digit for each cell: up 1, right 2, down 4, left 8."""
    game_id: NotRequired["str"]
    robots: NotRequired["Sequence[Cell]"]
    goal: NotRequired["Cell"]
    goals: NotRequired["Sequence[Cell]"]
    """In place of `goal`, for several or none."""
    obstacles: NotRequired["Sequence[Cell]"]
    mirrors: NotRequired["Sequence[Mirror]"]
    target: NotRequired["Target"]
    rules: NotRequired["SlideRules"]
    travelled: NotRequired["Sequence[Sequence[Axis]]"]
    last_move: NotRequired["LastMove"]
    last_axes: NotRequired["Sequence[Axis | None]"]
    painted: NotRequired["Sequence[Cell]"]
    """The cells that have been painted."""
    optimal: "int"
    positions: "int"
    """How many positions need so many moves."""
    classic_id: NotRequired["str"]

class HardestPositionUnsolvable(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['unsolvable']"

class HardestPositionUnknown(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['unknown']"
    message: "str"
    limit: "Limit"
    lower_bound: NotRequired["int"]
    """For slides: no solution is shorter."""

HardestPosition: TypeAlias = "HardestPositionSolved | HardestPositionUnsolvable | HardestPositionUnknown"

class Illegal(TypedDict):
    """The first move that is not legal."""
    index: "int"
    """Counted from 0."""
    message: "str"

class LastMove(TypedDict):
    robot: "int"
    axis: "Axis"

class LevelName(TypedDict):
    """What a generator adds to a level's record."""
    id: "str"
    seed: "int"
    level: "int"

Likeness: TypeAlias = "Literal['board', 'route']"
"""How one level repeats another."""

Limit: TypeAlias = "Literal['time', 'memory', 'work']"

class MarkedTile(TypedDict):
    """A tile whose symbol usually means something else."""
    tile: "str"

class Message(TypedDict):
    """A note or an error."""
    message: "str"
    """What is wrong, and then what would help."""
    parts: "list[MessagePart]"
    """The same, with the options apart from the words, for a program that words them for its own users."""
    remedies: "list[NamedOption]"
    """The options that would help."""

MessagePart: TypeAlias = "str | NamedOption"
"""Words, or an option."""

class Mirror(TypedDict):
    at: "Cell"
    slant: "Slant"
    passes: NotRequired["int"]
    """The robot that goes straight through."""

class NamedOption(TypedDict):
    """An option that a message names."""
    option: "str"
    value: "Any"
    """It is None if the option is only named. Words in capitals stand for what the user must fill in."""

class NamedTileRecord(TypedDict):
    """A record that gives its rules by name."""
    id: NotRequired["Any"]
    board: NotRequired["Sequence[TileRow]"]
    tiles: NotRequired["Sequence[Sequence[TileSymbol]]"]
    rules: "RulesName"

class NextPair(TypedDict):
    kind: "str | None"
    move: "TileMove | None"
    """It is None once the game is won."""
    moves_left: "int"

class NextSlide(TypedDict):
    move: "SlideMove | None"
    """It is None once the game is won."""
    moves_left: "int"

NumberOrRange: TypeAlias = "int | Sequence[int]"
"""One number, or the least and the most, as in `[9, 15]`."""

class ObstacleEdit(TypedDict):
    """What adding or removing one obstacle would do."""
    at: "Cell"
    edit: "EditKind"
    length: "int | None"
    """The moves of a shortest solution afterwards. It is None if there is none."""
    solution_count: "int"
    """How many shortest solutions there are afterwards."""

Outlook: TypeAlias = "Literal['winnable', 'unproven', 'lost']"
"""What is known of a game."""

Pair = TypedDict("Pair", {"from": "Cell", "to": "Cell"})
"""The cells of two tiles that go together, or those that one tile moves between."""

class Place(TypedDict):
    """A part of the input. If the input is a record, this is a part of its JSON."""
    line: "int"
    """Counted from 1."""
    column: "int"
    """In characters, counted from 1."""
    start: "int"
    """The index in the input's text at which the fault starts."""
    end: "int"
    """The index after its end."""

class PlayedShuffle(TypedDict):
    """A shuffle that has been played."""
    shuffle: "Literal[True]"
    shifts: "list[Pair]"
    """Where each tile that moved went. They move all at once."""

class PlayedSlide(TypedDict):
    """A move with the way that each piece goes."""
    robot: "int"
    dir: "Dir"
    slides: "list[SlidePath]"

PlayedTiles = TypedDict("PlayedTiles", {"from": "Cell", "to": "Cell", "via": "list[Cell]", "shifts": "list[Pair]"})
"""A pair that has been removed."""

Portal = TypedDict("Portal", {"from": "Cell", "to": "Cell"})
"""A robot that enters `from` is put on `to`, and slides on from there."""

class PrintedGoal(TypedDict):
    """A goal that is printed on the board, and the robot that it is for."""
    at: "Cell"
    target: "Target"

class Repeat(TypedDict):
    """The earlier level that one repeats."""
    line: "int"
    by: "Likeness"

class Replay(TypedDict):
    """How a list of moves fared."""
    id: NotRequired["Any"]
    status: "ReplayStatus"
    won: "bool"
    """Whether the legal moves win."""
    illegal: "Illegal | None"
    moves_left: "list[int | None]"
    """The fewest moves that win, for the start and after each legal move. It is -1 where the game is lost, and None where the search gave up."""

ReplayStatus: TypeAlias = "Literal['replayed']"

RulesName: TypeAlias = "Literal['sacheon', 'shisen-sho', 'onet']"
"""`sacheon` is one turn and no ring. The others are two turns, and paths may go round the outside."""

class SavedShuffle(TypedDict):
    after: "int"
    """The number of pairs played before it."""
    shifts: "list[Pair]"

class SavedSlideGame(TypedDict):
    id: NotRequired["Any"]
    board: NotRequired["Sequence[SlideRow]"]
    walls: NotRequired["Sequence[str]"]
    """A hex digit for each cell: up 1, right 2, down 4, left 8."""
    game_id: NotRequired["str"]
    robots: NotRequired["Sequence[Cell]"]
    goal: NotRequired["Cell"]
    goals: NotRequired["Sequence[Cell]"]
    """In place of `goal`, for several or none."""
    obstacles: NotRequired["Sequence[Cell]"]
    mirrors: NotRequired["Sequence[Mirror]"]
    target: NotRequired["Target"]
    rules: NotRequired["SlideRules"]
    travelled: NotRequired["Sequence[Sequence[Axis]]"]
    last_move: NotRequired["LastMove"]
    last_axes: NotRequired["Sequence[Axis | None]"]
    painted: NotRequired["Sequence[Cell]"]
    """The cells that have been painted."""
    start: "SlideRecord"
    played: "list[SlideMove]"

class SavedTileGame(TypedDict):
    id: NotRequired["Any"]
    board: NotRequired["Sequence[TileRow]"]
    tiles: NotRequired["Sequence[Sequence[TileSymbol]]"]
    rules: NotRequired["TileRules"]
    start: "TileRecord"
    played: "list[Pair]"
    shuffles: NotRequired["list[SavedShuffle]"]
    moves: NotRequired["list[Pair]"]
    """A way to clear the board from here, if one is known."""

Seed: TypeAlias = "int"
"""A whole number from 0, below 2^64."""

class ShuffledSolved(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['solved']"
    board: NotRequired["Sequence[TileRow]"]
    tiles: NotRequired["Sequence[Sequence[TileSymbol]]"]
    rules: NotRequired["TileRules"]
    seed: "int"
    order: NotRequired["str"]
    """With `first`, the first solution."""
    moves: NotRequired["list[TileMove]"]

class ShuffledUnsolvable(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['unsolvable']"

class ShuffledUnknown(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['unknown']"
    message: "str"
    limit: "Limit"
    lower_bound: NotRequired["int"]
    """For slides: no solution is shorter."""

Shuffled: TypeAlias = "ShuffledSolved | ShuffledUnsolvable | ShuffledUnknown"

Slant: TypeAlias = "Literal['/', '\\\\']"

class SlideAnalysisSolved(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['solved']"
    solvable: "bool"
    length: "int | None"
    """The moves of a shortest solution."""
    solution_count: "int"
    """How many shortest solutions there are."""
    distances: "list[list[int | None]]"
    """For each cell, the fewest moves from the start that stop the target on it."""
    traps: "list[Cell] | None"
    """The stops from which the game can no longer be won. It is None if the map ends at a `horizon`."""
    touched: "list[Cell]"
    """The cells that the target can stop on or cross."""
    horizon: "int | None"
    """The number of moves at which the map ends, if there were too many positions to explore."""
    goal_distances: "list[list[int | None]] | None"
    """For each cell, the fewest moves that win once the target rests on it. It is None if there are too many positions to keep."""
    idle_obstacles: "list[Cell] | None"
    """The obstacles that end no slide that can be played before the game is won. It is None where `goal_distances` is."""
    difficulty: "int | None"
    """How many positions can be reached in fewer moves than the solution has, up to 1,000,000."""

class SlideAnalysisUnsolvable(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['unsolvable']"
    solvable: "bool"
    length: "int | None"
    """The moves of a shortest solution."""
    solution_count: "int"
    """How many shortest solutions there are."""
    distances: "list[list[int | None]]"
    """For each cell, the fewest moves from the start that stop the target on it."""
    traps: "list[Cell] | None"
    """The stops from which the game can no longer be won. It is None if the map ends at a `horizon`."""
    touched: "list[Cell]"
    """The cells that the target can stop on or cross."""
    horizon: "int | None"
    """The number of moves at which the map ends, if there were too many positions to explore."""
    goal_distances: "list[list[int | None]] | None"
    """For each cell, the fewest moves that win once the target rests on it. It is None if there are too many positions to keep."""
    idle_obstacles: "list[Cell] | None"
    """The obstacles that end no slide that can be played before the game is won. It is None where `goal_distances` is."""
    difficulty: "int | None"
    """How many positions can be reached in fewer moves than the solution has, up to 1,000,000."""

class SlideAnalysisUnknown(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['unknown']"
    fallback_moves: NotRequired["list[SlideMove]"]
    """With gems or paint: the best winning route that the search had found."""
    message: "str"
    limit: "Limit"
    lower_bound: NotRequired["int"]
    """For slides: no solution is shorter."""

SlideAnalysis: TypeAlias = "SlideAnalysisSolved | SlideAnalysisUnsolvable | SlideAnalysisUnknown"

class SlideBoard(TypedDict):
    """A board as cells, walls and pieces, ready to draw."""
    is_won: "bool"
    is_stuck: "bool"
    """The game is not won, and no move is legal."""
    record: "WrittenSlideRecord"
    rows: "int"
    cols: "int"
    cells: "list[str]"
    """Without the robots, the goals and the gems: `.` is ice, `_` ground, `X` a pit, `#` an obstacle, and `@` or `&` one of a pair of portals."""
    walls: "list[str]"
    """As in a record, but without the board's edge and the sides of obstacles."""
    robots: "list[Cell]"
    """A marble that has dropped stays on its hole."""
    red_marbles: "int"
    """How many of the `robots`, from the first, are red marbles. It is 0 without the tilt rule."""
    goal: "Cell"
    """The first of the `goals`, or `[-1, -1]` if there is none."""
    goals: "list[Cell]"
    """The goals, or the holes."""
    gems: "list[Cell]"
    """The gems that are left to take, or the cells that are left to paint."""
    portals: "list[Portal]"
    """Every portal. A two-way pair is two of them."""
    classic: "ClassicBoard | None"
    game_id: "str | None"
    """It is None unless DriftingDroids would accept it. It does not say whether there are barriers."""

class SlideEditsSolved(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['solved']"
    length: "int | None"
    """The moves of a shortest solution now."""
    solution_count: "int"
    """How many shortest solutions there are now."""
    edits: "list[ObstacleEdit]"
    """In reading order."""

class SlideEditsUnsolvable(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['unsolvable']"
    length: "int | None"
    """The moves of a shortest solution now."""
    solution_count: "int"
    """How many shortest solutions there are now."""
    edits: "list[ObstacleEdit]"
    """In reading order."""

class SlideEditsUnknown(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['unknown']"
    message: "str"
    limit: "Limit"
    lower_bound: NotRequired["int"]
    """For slides: no solution is shorter."""

SlideEdits: TypeAlias = "SlideEditsSolved | SlideEditsUnsolvable | SlideEditsUnknown"

class SlideFallback(TypedDict):
    fallback_moves: NotRequired["list[SlideMove]"]
    """With gems or paint: the best winning route that the search had found."""

class SlideHintSolved(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['solved']"
    move: "SlideMove | None"
    """It is None once the game is won."""
    moves_left: "int"

class SlideHintUnsolvable(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['unsolvable']"

class SlideHintUnknown(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['unknown']"
    fallback_moves: NotRequired["list[SlideMove]"]
    """With gems or paint: the best winning route that the search had found."""
    move: NotRequired["SlideMove"]
    """The first of the `fallback_moves`."""
    message: "str"
    limit: "Limit"
    lower_bound: NotRequired["int"]
    """For slides: no solution is shorter."""

SlideHint: TypeAlias = "SlideHintSolved | SlideHintUnsolvable | SlideHintUnknown"

SlideInput: TypeAlias = "SlideRecord | SlideBoard | Sequence[SlideRow] | str"
"""A record, a board, rows, or any text that the `ricochet` command reads."""

class SlideLevel(TypedDict):
    board: NotRequired["Sequence[SlideRow]"]
    walls: NotRequired["Sequence[str]"]
    """A hex digit for each cell: up 1, right 2, down 4, left 8."""
    game_id: NotRequired["str"]
    robots: NotRequired["Sequence[Cell]"]
    goal: NotRequired["Cell"]
    goals: NotRequired["Sequence[Cell]"]
    """In place of `goal`, for several or none."""
    obstacles: NotRequired["Sequence[Cell]"]
    mirrors: NotRequired["Sequence[Mirror]"]
    target: NotRequired["Target"]
    rules: NotRequired["SlideRules"]
    travelled: NotRequired["Sequence[Sequence[Axis]]"]
    last_move: NotRequired["LastMove"]
    last_axes: NotRequired["Sequence[Axis | None]"]
    painted: NotRequired["Sequence[Cell]"]
    """The cells that have been painted."""
    id: "str"
    seed: "int"
    level: "int"
    optimal: "int"
    classic_id: NotRequired["str"]
    moves: NotRequired["list[SlideMove]"]

class SlideMap(TypedDict):
    solvable: "bool"
    length: "int | None"
    """The moves of a shortest solution."""
    solution_count: "int"
    """How many shortest solutions there are."""
    distances: "list[list[int | None]]"
    """For each cell, the fewest moves from the start that stop the target on it."""
    traps: "list[Cell] | None"
    """The stops from which the game can no longer be won. It is None if the map ends at a `horizon`."""
    touched: "list[Cell]"
    """The cells that the target can stop on or cross."""
    horizon: "int | None"
    """The number of moves at which the map ends, if there were too many positions to explore."""
    goal_distances: "list[list[int | None]] | None"
    """For each cell, the fewest moves that win once the target rests on it. It is None if there are too many positions to keep."""
    idle_obstacles: "list[Cell] | None"
    """The obstacles that end no slide that can be played before the game is won. It is None where `goal_distances` is."""
    difficulty: "int | None"
    """How many positions can be reached in fewer moves than the solution has, up to 1,000,000."""

class SlideMove(TypedDict):
    """A move in a record. A tilt has only `dir`."""
    robot: NotRequired["int"]
    dir: "Dir"
    to: NotRequired["Cell"]

class SlidePath(TypedDict):
    """The way that one piece goes."""
    robot: "int"
    path: "list[Cell]"
    """Its start, its corners, both ends of each jump, and its end."""
    jumps: NotRequired["list[int]"]
    """The places in `path` that it jumps to, through a portal or round the edge, if there are any."""

class SlideRecord(TypedDict):
    """It has `board`, `walls`, both, or `game_id`."""
    id: NotRequired["Any"]
    board: NotRequired["Sequence[SlideRow]"]
    walls: NotRequired["Sequence[str]"]
    """A hex digit for each cell: up 1, right 2, down 4, left 8."""
    game_id: NotRequired["str"]
    robots: NotRequired["Sequence[Cell]"]
    goal: NotRequired["Cell"]
    goals: NotRequired["Sequence[Cell]"]
    """In place of `goal`, for several or none."""
    obstacles: NotRequired["Sequence[Cell]"]
    mirrors: NotRequired["Sequence[Mirror]"]
    target: NotRequired["Target"]
    rules: NotRequired["SlideRules"]
    travelled: NotRequired["Sequence[Sequence[Axis]]"]
    last_move: NotRequired["LastMove"]
    last_axes: NotRequired["Sequence[Axis | None]"]
    painted: NotRequired["Sequence[Cell]"]
    """The cells that have been painted."""

class SlideReplay(TypedDict):
    id: NotRequired["Any"]
    status: "ReplayStatus"
    won: "bool"
    """Whether the legal moves win."""
    illegal: "Illegal | None"
    moves_left: "list[int | None]"
    """The fewest moves that win, for the start and after each legal move. It is -1 where the game is lost, and None where the search gave up."""
    board: "WrittenSlideRecord"
    """The board after the last legal move."""
    legal_moves: "list[SlideMove]"

class SlideRoute(TypedDict):
    length: "int"
    moves: "list[SlideMove]"
    solution_count: NotRequired["int"]
    solution_index: NotRequired["int"]

SlideRow: TypeAlias = "str | Sequence[str]"
"""A row as text, or as a list of its characters."""

class SlideRules(TypedDict):
    """The rules of a slide puzzle. Each is off by default."""
    must_turn: NotRequired["bool"]
    """The target must have travelled both horizontally and vertically."""
    tilt: NotRequired["bool"]
    """The pieces are marbles that all roll at once."""
    max_moves: NotRequired["int"]
    """A puzzle that needs more moves is unsolvable."""
    strict_turn: NotRequired["bool"]
    """As `must_turn`, and no robot moves twice running along one axis."""
    goal_stops: NotRequired["bool"]
    """The goal ends a slide that enters it."""
    open_edges: NotRequired["bool"]
    """The edge stops nothing, and a slide off the board is not legal."""
    no_rebound: NotRequired["bool"]
    """Each robot's next slide is at a right angle to its last."""
    paint: NotRequired["bool"]
    """Every cell but the obstacles and the pits must be entered."""
    wrap: NotRequired["bool"]
    """A slide that leaves the board comes in at the opposite side."""
    portals: NotRequired["Sequence[Portal]"]
    """One-way portals."""

class SlideSolutionSolved(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['solved']"
    length: "int"
    moves: "list[SlideMove]"
    solution_count: NotRequired["int"]
    solution_index: NotRequired["int"]

class SlideSolutionUnsolvable(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['unsolvable']"

class SlideSolutionUnknown(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['unknown']"
    fallback_moves: NotRequired["list[SlideMove]"]
    """With gems or paint: the best winning route that the search had found."""
    message: "str"
    limit: "Limit"
    lower_bound: NotRequired["int"]
    """For slides: no solution is shorter."""

SlideSolution: TypeAlias = "SlideSolutionSolved | SlideSolutionUnsolvable | SlideSolutionUnknown"

Target: TypeAlias = "Literal['any'] | int"
"""A robot's index, or any robot. On a classic board 0 to 3 are red, green, blue and yellow."""

class Tile(TypedDict):
    """A tile on the board."""
    at: "Cell"
    kind: "str"
    id: "int"
    """It stays the same through falls and shuffles. The first board's tiles count from 0 in reading order."""

class TileAnalysisSolved(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['solved']"
    solvable: "bool"
    first_moves: "int"
    """How many pairs can go now."""
    losing_first_moves: "int"
    losing_pairs: "list[Pair]"
    """Those after which the board can no longer be cleared."""
    stuck_tiles: "list[Cell]"
    """Tiles that no order of moves can remove."""
    random_games: "int"
    random_wins: "int"
    clear_share: "float"
    """The share of `random_games` that clear the board."""
    mean_cleared: "float | None"
    """The mean share of the tiles that a random game clears. It is None if the board cannot be cleared."""
    order: NotRequired["str"]
    """With `first`, the first solution."""
    moves: NotRequired["list[TileMove]"]

class TileAnalysisUnsolvable(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['unsolvable']"
    solvable: "bool"
    first_moves: "int"
    """How many pairs can go now."""
    losing_first_moves: "int"
    losing_pairs: "list[Pair]"
    """Those after which the board can no longer be cleared."""
    stuck_tiles: "list[Cell]"
    """Tiles that no order of moves can remove."""
    random_games: "int"
    random_wins: "int"
    clear_share: "float"
    """The share of `random_games` that clear the board."""
    mean_cleared: "float | None"
    """The mean share of the tiles that a random game clears. It is None if the board cannot be cleared."""
    order: NotRequired["str"]
    """With `first`, the first solution."""
    moves: NotRequired["list[TileMove]"]

class TileAnalysisUnknown(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['unknown']"
    message: "str"
    limit: "Limit"
    lower_bound: NotRequired["int"]
    """For slides: no solution is shorter."""

TileAnalysis: TypeAlias = "TileAnalysisSolved | TileAnalysisUnsolvable | TileAnalysisUnknown"

class TileBoard(TypedDict):
    """A board as tiles and obstacles, ready to draw."""
    is_won: "bool"
    is_stuck: "bool"
    """The game is not won, and no move is legal."""
    record: "WrittenTileRecord"
    rows: "int"
    cols: "int"
    tiles: "list[Tile]"
    """In reading order."""
    obstacles: "list[Cell]"

class TileHintSolved(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['solved']"
    kind: "str | None"
    move: "TileMove | None"
    """It is None once the game is won."""
    moves_left: "int"

class TileHintUnsolvable(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['unsolvable']"
    fallback: NotRequired["TileMove"]
    """A move that is legal, but not known to win."""

class TileHintUnknown(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['unknown']"
    fallback: NotRequired["TileMove"]
    """A move that is legal, but not known to win."""
    message: "str"
    limit: "Limit"
    lower_bound: NotRequired["int"]
    """For slides: no solution is shorter."""

TileHint: TypeAlias = "TileHintSolved | TileHintUnsolvable | TileHintUnknown"

TileInput: TypeAlias = "TileRecord | NamedTileRecord | GivenTileBoard | Sequence[TileRow] | str"
"""A record, a board, rows, or any text that the `sacheon` command reads."""

class TileLevel(TypedDict):
    board: NotRequired["Sequence[TileRow]"]
    tiles: NotRequired["Sequence[Sequence[TileSymbol]]"]
    rules: NotRequired["TileRules"]
    id: "str"
    seed: "int"
    level: "int"
    solvable: NotRequired["Literal[True]"]
    clear_share: NotRequired["float"]
    """With `closest`: the share of random games that clear the board."""
    moves: NotRequired["list[TileMove]"]

TileMove = TypedDict("TileMove", {"from": "Cell", "to": "Cell", "via": "list[Cell]"})

class TileOdds(TypedDict):
    solvable: "bool"
    first_moves: "int"
    """How many pairs can go now."""
    losing_first_moves: "int"
    losing_pairs: "list[Pair]"
    """Those after which the board can no longer be cleared."""
    stuck_tiles: "list[Cell]"
    """Tiles that no order of moves can remove."""
    random_games: "int"
    random_wins: "int"
    clear_share: "float"
    """The share of `random_games` that clear the board."""
    mean_cleared: "float | None"
    """The mean share of the tiles that a random game clears. It is None if the board cannot be cleared."""
    order: NotRequired["str"]
    """With `first`, the first solution."""
    moves: NotRequired["list[TileMove]"]

class TileOrder(TypedDict):
    order: "str"
    """The kinds in the order that they are removed."""
    moves: "list[TileMove]"

class TileRecord(TypedDict):
    """It has `board` or `tiles`."""
    id: NotRequired["Any"]
    board: NotRequired["Sequence[TileRow]"]
    tiles: NotRequired["Sequence[Sequence[TileSymbol]]"]
    rules: NotRequired["TileRules"]

class TileReplay(TypedDict):
    id: NotRequired["Any"]
    status: "ReplayStatus"
    won: "bool"
    """Whether the legal moves win."""
    illegal: "Illegal | None"
    moves_left: "list[int | None]"
    """The fewest moves that win, for the start and after each legal move. It is -1 where the game is lost, and None where the search gave up."""
    board: "WrittenTileRecord"
    """The board after the last legal move."""
    legal_moves: "list[TileMove]"

TileRow: TypeAlias = "str | Sequence[TileSymbol]"
"""A row as text of one character a cell, or as a list of its cells."""

class TileRules(TypedDict):
    """The rules of a tile board."""
    turns: NotRequired["int"]
    """The most turns in a path, 1 by default."""
    outside: NotRequired["bool"]
    """Whether paths may use a ring round the board."""
    gravity: NotRequired["Gravities"]
    """Where tiles move after each removal."""
    groups: NotRequired["Sequence[Sequence[TileSymbol]]"]
    """Kinds that all match each other."""

class TileSolutionSolved(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['solved']"
    order: "str"
    """The kinds in the order that they are removed."""
    moves: "list[TileMove]"

class TileSolutionUnsolvable(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['unsolvable']"

class TileSolutionUnknown(TypedDict):
    id: NotRequired["Any"]
    status: "Literal['unknown']"
    message: "str"
    limit: "Limit"
    lower_bound: NotRequired["int"]
    """For slides: no solution is shorter."""

TileSolution: TypeAlias = "TileSolutionSolved | TileSolutionUnsolvable | TileSolutionUnknown"

TileStep: TypeAlias = "PlayedTiles | PlayedShuffle"
"""A move of a game that has shuffles."""

TileSymbol: TypeAlias = "int | str | MarkedTile"
"""0 is empty and -1 an obstacle."""

Unknown: TypeAlias = "Literal['unknown']"

class WrittenSlideRecord(TypedDict):
    """A record as the library writes it."""
    id: NotRequired["Any"]
    board: NotRequired["Sequence[SlideRow]"]
    walls: NotRequired["Sequence[str]"]
    """A hex digit for each cell: up 1, right 2, down 4, left 8."""
    game_id: NotRequired["str"]
    robots: NotRequired["Sequence[Cell]"]
    goal: NotRequired["Cell"]
    goals: NotRequired["Sequence[Cell]"]
    """In place of `goal`, for several or none."""
    obstacles: NotRequired["Sequence[Cell]"]
    mirrors: NotRequired["Sequence[Mirror]"]
    travelled: NotRequired["Sequence[Sequence[Axis]]"]
    last_move: NotRequired["LastMove"]
    last_axes: NotRequired["Sequence[Axis | None]"]
    painted: NotRequired["Sequence[Cell]"]
    """The cells that have been painted."""
    target: "Target"
    rules: "SlideRules"

class WrittenTileRecord(TypedDict):
    """A record as the library writes it."""
    id: NotRequired["Any"]
    board: NotRequired["Sequence[TileRow]"]
    tiles: NotRequired["Sequence[Sequence[TileSymbol]]"]
    rules: "WrittenTileRules"

class WrittenTileRules(TypedDict):
    """Rules as the library writes them."""
    groups: NotRequired["Sequence[Sequence[TileSymbol]]"]
    """Kinds that all match each other."""
    turns: "int"
    outside: "bool"
    gravity: "Gravities"

class SlideReadOptions(TypedDict):
    rules: NotRequired["GivenSlideRules | Mapping[str, Any]"]
    """Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level."""
    default_rules: NotRequired["GivenSlideRules | Mapping[str, Any]"]
    """The rules of an input that holds none of its own: a pasted board, a game ID or a dump."""
    target: NotRequired["GivenTarget"]
    """The robot that must reach the goal: its symbol, its colour, or `any`."""
    symbols: NotRequired["str"]
    """Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`."""
    robot_cells: NotRequired["Sequence[Cell]"]
    """The robots of a board as text that shows none."""
    goal: NotRequired["Cell"]
    """The goal of a board as text that shows none, or another goal for a game ID."""
    barriers: NotRequired["bool"]
    """Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it."""

class TileReadOptions(TypedDict):
    rules: NotRequired["GivenTileRules | Mapping[str, Any]"]
    """Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level."""
    default_rules: NotRequired["GivenTileRules | Mapping[str, Any]"]
    """The rules of an input that holds none of its own: a pasted board, a game ID or a dump."""
    symbols: NotRequired["str"]
    """Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`."""

class Limits(TypedDict):
    duplicates: NotRequired["bool"]
    """Whether to find the levels that repeat an earlier one, turned or mirrored, or by the same route."""
    time_limit: NotRequired["float"]
    """The seconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work."""
    memory_limit: NotRequired["int"]
    """The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly."""
