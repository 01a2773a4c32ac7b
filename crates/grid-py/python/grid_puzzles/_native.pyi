from typing import Any, final

from .types import ErrorFields, Message

__all__ = ["Context", "dumps"]

def dumps(value: object) -> str: ...

@final
class Context:
    def call(
        self, /, name: str, input: str, options: str, may_search: bool
    ) -> tuple[Any, ErrorFields | None, list[Message] | None]: ...
