# Written by `cargo xtask types` from the operations of grid-records. Do not edit it.
# ruff: noqa: E501
# fmt: off

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict, Unpack, overload

from . import types
from ._values import Board, Picture

class _SolveOptions(TypedDict):
    rules: NotRequired[types.GivenTileRules | Mapping[str, Any] | None]
    default_rules: NotRequired[types.GivenTileRules | Mapping[str, Any] | None]
    symbols: NotRequired[str | None]
    first: NotRequired[bool | None]
    time_limit: NotRequired[float | None]
    memory_limit: NotRequired[int | None]

@overload
def solve(board: Board, *, format: None = None, **options: Unpack[_SolveOptions]) -> types.TileSolution: ...
@overload
def solve(board: Board, *, format: Literal["svg"], **options: Unpack[_SolveOptions]) -> Picture: ...
@overload
def solve(board: Board, *, format: types.Format, **options: Unpack[_SolveOptions]) -> str: ...

class _HintOptions(TypedDict):
    rules: NotRequired[types.GivenTileRules | Mapping[str, Any] | None]
    default_rules: NotRequired[types.GivenTileRules | Mapping[str, Any] | None]
    symbols: NotRequired[str | None]
    first: NotRequired[bool | None]
    time_limit: NotRequired[float | None]
    memory_limit: NotRequired[int | None]

@overload
def hint(board: Board, *, format: None = None, **options: Unpack[_HintOptions]) -> types.TileHint: ...
@overload
def hint(board: Board, *, format: Literal["svg"], **options: Unpack[_HintOptions]) -> Picture: ...
@overload
def hint(board: Board, *, format: types.Format, **options: Unpack[_HintOptions]) -> str: ...

class _AnalyzeOptions(TypedDict):
    rules: NotRequired[types.GivenTileRules | Mapping[str, Any] | None]
    default_rules: NotRequired[types.GivenTileRules | Mapping[str, Any] | None]
    symbols: NotRequired[str | None]
    first: NotRequired[bool | None]
    time_limit: NotRequired[float | None]
    memory_limit: NotRequired[int | None]

@overload
def analyze(board: Board, *, format: None = None, **options: Unpack[_AnalyzeOptions]) -> types.TileAnalysis: ...
@overload
def analyze(board: Board, *, format: Literal["svg"], **options: Unpack[_AnalyzeOptions]) -> Picture: ...
@overload
def analyze(board: Board, *, format: types.Format, **options: Unpack[_AnalyzeOptions]) -> str: ...

class _ReplayOptions(TypedDict):
    moves: NotRequired[Sequence[Mapping[str, Any]]]
    rules: NotRequired[types.GivenTileRules | Mapping[str, Any] | None]
    default_rules: NotRequired[types.GivenTileRules | Mapping[str, Any] | None]
    symbols: NotRequired[str | None]
    time_limit: NotRequired[float | None]
    memory_limit: NotRequired[int | None]

@overload
def replay(board: Board, *, format: None = None, **options: Unpack[_ReplayOptions]) -> types.TileReplay: ...
@overload
def replay(board: Board, *, format: Literal["svg"], **options: Unpack[_ReplayOptions]) -> Picture: ...
@overload
def replay(board: Board, *, format: types.Format, **options: Unpack[_ReplayOptions]) -> str: ...

class _ShuffleOptions(TypedDict):
    seed: NotRequired[types.Seed | None]
    rules: NotRequired[types.GivenTileRules | Mapping[str, Any] | None]
    default_rules: NotRequired[types.GivenTileRules | Mapping[str, Any] | None]
    symbols: NotRequired[str | None]
    first: NotRequired[bool | None]
    time_limit: NotRequired[float | None]
    memory_limit: NotRequired[int | None]

@overload
def shuffle(board: Board, *, format: None = None, **options: Unpack[_ShuffleOptions]) -> types.Shuffled: ...
@overload
def shuffle(board: Board, *, format: Literal["svg"], **options: Unpack[_ShuffleOptions]) -> Picture: ...
@overload
def shuffle(board: Board, *, format: types.Format, **options: Unpack[_ShuffleOptions]) -> str: ...

class _ShowOptions(TypedDict):
    rules: NotRequired[types.GivenTileRules | Mapping[str, Any] | None]
    default_rules: NotRequired[types.GivenTileRules | Mapping[str, Any] | None]
    symbols: NotRequired[str | None]
    first: NotRequired[bool | None]
    time_limit: NotRequired[float | None]
    memory_limit: NotRequired[int | None]

@overload
def show(board: Board, *, format: None = None, **options: Unpack[_ShowOptions]) -> types.TileRecord: ...
@overload
def show(board: Board, *, format: Literal["svg"], **options: Unpack[_ShowOptions]) -> Picture: ...
@overload
def show(board: Board, *, format: types.Format, **options: Unpack[_ShowOptions]) -> str: ...

class _ReadOptions(TypedDict):
    rules: NotRequired[types.GivenTileRules | Mapping[str, Any] | None]
    default_rules: NotRequired[types.GivenTileRules | Mapping[str, Any] | None]
    symbols: NotRequired[str | None]

def read(board: Board, **options: Unpack[_ReadOptions]) -> types.TileBoard: ...

class _GenerateOptions(TypedDict):
    rows: NotRequired[int | None]
    cols: NotRequired[int | None]
    copies: NotRequired[int | None]
    kinds: NotRequired[int | None]
    bag: NotRequired[Sequence[int] | None]
    any: NotRequired[bool | None]
    difficulty: NotRequired[types.Difficulty | None]
    closest: NotRequired[bool | None]
    seed: NotRequired[types.Seed | None]
    level: NotRequired[int | None]
    rules: NotRequired[types.GivenTileRules | Mapping[str, Any] | None]
    default_rules: NotRequired[types.GivenTileRules | Mapping[str, Any] | None]
    with_solution: NotRequired[bool | None]
    no_solution: NotRequired[bool | None]
    time_limit: NotRequired[float | None]
    memory_limit: NotRequired[int | None]
    mask: NotRequired[Board | None]

@overload
def generate(*, format: None = None, **options: Unpack[_GenerateOptions]) -> types.TileLevel: ...
@overload
def generate(*, format: Literal["svg"], **options: Unpack[_GenerateOptions]) -> Picture: ...
@overload
def generate(*, format: types.Format, **options: Unpack[_GenerateOptions]) -> str: ...

@overload
def levels(count: int | None = None, *, format: None = None, **options: Unpack[_GenerateOptions]) -> Iterator[types.TileLevel]: ...
@overload
def levels(count: int | None = None, *, format: Literal["svg"], **options: Unpack[_GenerateOptions]) -> Iterator[Picture]: ...
@overload
def levels(count: int | None = None, *, format: types.Format, **options: Unpack[_GenerateOptions]) -> Iterator[str]: ...

class _PackOptions(TypedDict):
    rows: NotRequired[int | None]
    cols: NotRequired[int | None]
    copies: NotRequired[int | None]
    kinds: NotRequired[int | None]
    bag: NotRequired[Sequence[int] | None]
    any: NotRequired[bool | None]
    difficulty: NotRequired[types.Difficulty | None]
    closest: NotRequired[bool | None]
    seed: NotRequired[types.Seed | None]
    level: NotRequired[int | None]
    count: NotRequired[int | None]
    distinct: NotRequired[bool | None]
    rising: NotRequired[bool | None]
    rules: NotRequired[types.GivenTileRules | Mapping[str, Any] | None]
    default_rules: NotRequired[types.GivenTileRules | Mapping[str, Any] | None]
    with_solution: NotRequired[bool | None]
    no_solution: NotRequired[bool | None]
    time_limit: NotRequired[float | None]
    memory_limit: NotRequired[int | None]
    mask: NotRequired[Board | None]

@overload
def pack(*, format: None = None, **options: Unpack[_PackOptions]) -> list[types.TileLevel]: ...
@overload
def pack(*, format: Literal["svg"], **options: Unpack[_PackOptions]) -> Picture: ...
@overload
def pack(*, format: types.Format, **options: Unpack[_PackOptions]) -> str: ...

class _CheckOptions(TypedDict):
    duplicates: NotRequired[bool | None]
    time_limit: NotRequired[float | None]
    memory_limit: NotRequired[int | None]

def check(text: str, **options: Unpack[_CheckOptions]) -> types.CheckedFile: ...
