# Written by `cargo xtask types` from the operations of grid-records. Do not edit it.
# ruff: noqa: E501
# fmt: off

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict, Unpack, overload

from . import types
from ._values import Board, Picture

class _SolveOptions(TypedDict):
    rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    default_rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    target: NotRequired[types.GivenTarget | None]
    symbols: NotRequired[str | None]
    robot_cells: NotRequired[Sequence[types.Cell] | None]
    goal: NotRequired[types.Cell | None]
    barriers: NotRequired[bool | None]
    time_limit: NotRequired[float | None]
    memory_limit: NotRequired[int | None]
    count_solutions: NotRequired[bool | None]

@overload
def solve(board: Board, *, format: None = None, **options: Unpack[_SolveOptions]) -> types.SlideSolution: ...
@overload
def solve(board: Board, *, format: Literal["svg"], **options: Unpack[_SolveOptions]) -> Picture: ...
@overload
def solve(board: Board, *, format: types.Format, **options: Unpack[_SolveOptions]) -> str: ...

class _SolveAllOptions(TypedDict):
    count: NotRequired[int | None]
    rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    default_rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    target: NotRequired[types.GivenTarget | None]
    symbols: NotRequired[str | None]
    robot_cells: NotRequired[Sequence[types.Cell] | None]
    goal: NotRequired[types.Cell | None]
    barriers: NotRequired[bool | None]
    time_limit: NotRequired[float | None]
    memory_limit: NotRequired[int | None]

@overload
def solve_all(board: Board, *, format: None = None, **options: Unpack[_SolveAllOptions]) -> list[types.SlideSolution]: ...
@overload
def solve_all(board: Board, *, format: Literal["svg"], **options: Unpack[_SolveAllOptions]) -> Picture: ...
@overload
def solve_all(board: Board, *, format: types.Format, **options: Unpack[_SolveAllOptions]) -> str: ...

class _HintOptions(TypedDict):
    rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    default_rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    target: NotRequired[types.GivenTarget | None]
    symbols: NotRequired[str | None]
    robot_cells: NotRequired[Sequence[types.Cell] | None]
    goal: NotRequired[types.Cell | None]
    barriers: NotRequired[bool | None]
    time_limit: NotRequired[float | None]
    memory_limit: NotRequired[int | None]

@overload
def hint(board: Board, *, format: None = None, **options: Unpack[_HintOptions]) -> types.SlideHint: ...
@overload
def hint(board: Board, *, format: Literal["svg"], **options: Unpack[_HintOptions]) -> Picture: ...
@overload
def hint(board: Board, *, format: types.Format, **options: Unpack[_HintOptions]) -> str: ...

class _AnalyzeOptions(TypedDict):
    rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    default_rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    target: NotRequired[types.GivenTarget | None]
    symbols: NotRequired[str | None]
    robot_cells: NotRequired[Sequence[types.Cell] | None]
    goal: NotRequired[types.Cell | None]
    barriers: NotRequired[bool | None]
    time_limit: NotRequired[float | None]
    memory_limit: NotRequired[int | None]

@overload
def analyze(board: Board, *, format: None = None, **options: Unpack[_AnalyzeOptions]) -> types.SlideAnalysis: ...
@overload
def analyze(board: Board, *, format: Literal["svg"], **options: Unpack[_AnalyzeOptions]) -> Picture: ...
@overload
def analyze(board: Board, *, format: types.Format, **options: Unpack[_AnalyzeOptions]) -> str: ...

class _EditsOptions(TypedDict):
    moves: NotRequired[types.NumberOrRange | None]
    rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    default_rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    target: NotRequired[types.GivenTarget | None]
    symbols: NotRequired[str | None]
    robot_cells: NotRequired[Sequence[types.Cell] | None]
    goal: NotRequired[types.Cell | None]
    barriers: NotRequired[bool | None]
    time_limit: NotRequired[float | None]
    memory_limit: NotRequired[int | None]

@overload
def edits(board: Board, *, format: None = None, **options: Unpack[_EditsOptions]) -> types.SlideEdits: ...
@overload
def edits(board: Board, *, format: Literal["svg"], **options: Unpack[_EditsOptions]) -> Picture: ...
@overload
def edits(board: Board, *, format: types.Format, **options: Unpack[_EditsOptions]) -> str: ...

class _ReplayOptions(TypedDict):
    moves: NotRequired[Sequence[Mapping[str, Any]]]
    route: NotRequired[str]
    rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    default_rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    target: NotRequired[types.GivenTarget | None]
    symbols: NotRequired[str | None]
    robot_cells: NotRequired[Sequence[types.Cell] | None]
    goal: NotRequired[types.Cell | None]
    barriers: NotRequired[bool | None]
    time_limit: NotRequired[float | None]
    memory_limit: NotRequired[int | None]

@overload
def replay(board: Board, *, format: None = None, **options: Unpack[_ReplayOptions]) -> types.SlideReplay: ...
@overload
def replay(board: Board, *, format: Literal["svg"], **options: Unpack[_ReplayOptions]) -> Picture: ...
@overload
def replay(board: Board, *, format: types.Format, **options: Unpack[_ReplayOptions]) -> str: ...

class _HardestOptions(TypedDict):
    moves: NotRequired[int | None]
    count: NotRequired[int | None]
    seed: NotRequired[types.Seed | None]
    rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    default_rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    target: NotRequired[types.GivenTarget | None]
    symbols: NotRequired[str | None]
    robot_cells: NotRequired[Sequence[types.Cell] | None]
    goal: NotRequired[types.Cell | None]
    barriers: NotRequired[bool | None]
    time_limit: NotRequired[float | None]
    memory_limit: NotRequired[int | None]

@overload
def hardest(board: Board, *, format: None = None, **options: Unpack[_HardestOptions]) -> list[types.HardestPosition]: ...
@overload
def hardest(board: Board, *, format: Literal["svg"], **options: Unpack[_HardestOptions]) -> Picture: ...
@overload
def hardest(board: Board, *, format: types.Format, **options: Unpack[_HardestOptions]) -> str: ...

class _ShowOptions(TypedDict):
    rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    default_rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    target: NotRequired[types.GivenTarget | None]
    symbols: NotRequired[str | None]
    robot_cells: NotRequired[Sequence[types.Cell] | None]
    goal: NotRequired[types.Cell | None]
    barriers: NotRequired[bool | None]
    time_limit: NotRequired[float | None]
    memory_limit: NotRequired[int | None]

@overload
def show(board: Board, *, format: None = None, **options: Unpack[_ShowOptions]) -> types.SlideRecord: ...
@overload
def show(board: Board, *, format: Literal["svg"], **options: Unpack[_ShowOptions]) -> Picture: ...
@overload
def show(board: Board, *, format: types.Format, **options: Unpack[_ShowOptions]) -> str: ...

class _ReadOptions(TypedDict):
    rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    default_rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    target: NotRequired[types.GivenTarget | None]
    symbols: NotRequired[str | None]
    robot_cells: NotRequired[Sequence[types.Cell] | None]
    goal: NotRequired[types.Cell | None]
    barriers: NotRequired[bool | None]

def read(board: Board, **options: Unpack[_ReadOptions]) -> types.SlideBoard: ...

class _GenerateOptions(TypedDict):
    rows: NotRequired[int | None]
    cols: NotRequired[int | None]
    moves: types.NumberOrRange
    obstacles: NotRequired[types.NumberOrRange | None]
    tidy: NotRequired[bool | None]
    robots: NotRequired[int | None]
    unique: NotRequired[bool | None]
    no_traps: NotRequired[bool | None]
    classic: NotRequired[bool | None]
    ground: NotRequired[bool | None]
    pits: NotRequired[bool | None]
    gems: NotRequired[int | None]
    seed: NotRequired[types.Seed | None]
    level: NotRequired[int | None]
    rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    default_rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    with_solution: NotRequired[bool | None]
    no_solution: NotRequired[bool | None]
    target: NotRequired[types.GivenTarget | None]
    barriers: NotRequired[bool | None]
    time_limit: NotRequired[float | None]
    memory_limit: NotRequired[int | None]
    room: NotRequired[Board | None]

@overload
def generate(*, format: None = None, **options: Unpack[_GenerateOptions]) -> types.SlideLevel: ...
@overload
def generate(*, format: Literal["svg"], **options: Unpack[_GenerateOptions]) -> Picture: ...
@overload
def generate(*, format: types.Format, **options: Unpack[_GenerateOptions]) -> str: ...

@overload
def levels(count: int | None = None, *, format: None = None, **options: Unpack[_GenerateOptions]) -> Iterator[types.SlideLevel]: ...
@overload
def levels(count: int | None = None, *, format: Literal["svg"], **options: Unpack[_GenerateOptions]) -> Iterator[Picture]: ...
@overload
def levels(count: int | None = None, *, format: types.Format, **options: Unpack[_GenerateOptions]) -> Iterator[str]: ...

class _PackOptions(TypedDict):
    rows: NotRequired[int | None]
    cols: NotRequired[int | None]
    moves: types.NumberOrRange
    obstacles: NotRequired[types.NumberOrRange | None]
    tidy: NotRequired[bool | None]
    robots: NotRequired[int | None]
    unique: NotRequired[bool | None]
    no_traps: NotRequired[bool | None]
    classic: NotRequired[bool | None]
    ground: NotRequired[bool | None]
    pits: NotRequired[bool | None]
    gems: NotRequired[int | None]
    seed: NotRequired[types.Seed | None]
    level: NotRequired[int | None]
    count: NotRequired[int | None]
    distinct: NotRequired[bool | None]
    rising: NotRequired[bool | None]
    rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    default_rules: NotRequired[types.GivenSlideRules | Mapping[str, Any] | None]
    with_solution: NotRequired[bool | None]
    no_solution: NotRequired[bool | None]
    target: NotRequired[types.GivenTarget | None]
    barriers: NotRequired[bool | None]
    time_limit: NotRequired[float | None]
    memory_limit: NotRequired[int | None]
    room: NotRequired[Board | None]

@overload
def pack(*, format: None = None, **options: Unpack[_PackOptions]) -> list[types.SlideLevel]: ...
@overload
def pack(*, format: Literal["svg"], **options: Unpack[_PackOptions]) -> Picture: ...
@overload
def pack(*, format: types.Format, **options: Unpack[_PackOptions]) -> str: ...

class _CheckOptions(TypedDict):
    duplicates: NotRequired[bool | None]
    time_limit: NotRequired[float | None]
    memory_limit: NotRequired[int | None]

def check(text: str, **options: Unpack[_CheckOptions]) -> types.CheckedFile: ...

def classic(quarters: Sequence[int]) -> types.ClassicBoard: ...
