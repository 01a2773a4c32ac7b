"""Errors and notes."""

from typing import Any, NamedTuple

from .types import ErrorFields, ErrorKind, Message, NamedOption


class Place(NamedTuple):
    """A part of the input. If the input is not a string, this is a part of its JSON."""

    line: int
    """Counted from 1."""
    column: int
    """Counted from 1."""
    start: int
    """`text[start:end]` is at fault."""
    end: int


class PuzzleError(ValueError):
    """Why there is no result."""

    kind: ErrorKind
    """`input`, `options`, `illegal-move` or `gave-up`."""
    place: Place | None
    """Where the input is at fault, unless the fault is with all of it or with something else."""
    remedies: list[NamedOption]
    """The options that would help."""

    def __init__(self, fields: ErrorFields) -> None:
        self._fields = fields
        self.kind = fields["kind"]
        self.place = Place(**fields["place"]) if fields["place"] else None
        self.remedies = fields["remedies"]
        super().__init__(fields["message"])
        if self.place:
            self.add_note(
                f"at line {self.place.line}, column {self.place.column} of the input's text"
            )

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._fields,)


class PuzzleNote(UserWarning):
    """Something that was skipped or assumed. The result is still given."""

    remedies: list[NamedOption]
    """The options that would help."""

    def __init__(self, fields: Message) -> None:
        super().__init__(fields["message"])
        self._fields = fields
        self.remedies = fields["remedies"]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._fields,)
