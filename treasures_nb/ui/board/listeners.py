"""Users' functions that hear of clicks and moves."""

from collections.abc import Callable
from traceback import extract_tb
from typing import Generic, TypeVar

from treasures_nb.core.errors import UsageError, quoted

T = TypeVar("T")


class Listeners(Generic[T]):
    def __init__(self) -> None:
        self._functions: list[Callable[[T], object]] = []

    def __bool__(self) -> bool:
        return bool(self._functions)

    def change(self, function: Callable[[T], object], *, remove: bool) -> None:
        """A function is on the list at most once. Raises UsageError if it is no function."""
        if not callable(function):
            raise UsageError(f"A board calls a function of one argument, not {quoted(function)}.")
        others = [one for one in self._functions if one != function]
        self._functions = others if remove else [*others, function]

    def tell(self, value: T) -> None:
        """All are called. Then the first error is raised, with a note of where it arose."""
        failures = []
        for function in self._functions:
            try:
                function(value)
            except Exception as error:
                own = extract_tb(error.__traceback__)[1:2]
                line = f", line {own[0].lineno}" if own else ""
                name = getattr(function, "__name__", "your function")
                error.add_note(f"In {name}{line}, given {quoted(str(value))}.")
                failures.append(error)
        if failures:
            raise failures[0]
