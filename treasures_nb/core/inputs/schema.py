"""The pydantic base of options, packs, parts and saves, and its mistakes in plain words."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints, ValidationError
from pydantic_core import ErrorDetails

from treasures_nb.core import limits
from treasures_nb.core.errors import Problem, nearest, quoted
from treasures_nb.core.words import counted, plain, tidy


class Model(BaseModel):
    """Immutable, and strict about names. Use tuples, not lists, so that it can be hashed."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


MISSING = "this is missing"


def _plain(value: object) -> object:
    return plain(value) if isinstance(value, str) else value


def _tidy(value: object) -> object:
    return tidy(value) if isinstance(value, str) else value


AnyCase = BeforeValidator(_plain)
"""For `Annotated[Literal[...], AnyCase]`: takes any letter case, stray spaces and `grey`."""

Word = Annotated[str, StringConstraints(min_length=1, max_length=60), AnyCase]
"""A name that moves and other entries refer to. It is kept in lower case."""

Text = Annotated[
    str, StringConstraints(min_length=1, max_length=limits.NAME_LETTERS), BeforeValidator(_tidy)
]
"""Words for people to read, kept as typed but for stray spaces."""


def problems_in(error: ValidationError, model: type[BaseModel]) -> list[Problem]:
    """The mistakes of a file, with entries counted from 1."""
    mistakes = mistakes_in(error)
    problems = [problem_of(mistake, model) for mistake in mistakes[: limits.MISTAKES]]
    if more := len(mistakes) - len(problems):
        problems.append(Problem("", f"and {more:,} more"))
    return problems


def mistakes_in(error: ValidationError) -> list[ErrorDetails]:
    """Each mistake once."""
    details = error.errors(include_url=False)
    # pydantic drops a bad entry and then finds its list too short, which is no second mistake.
    parents = {d["loc"][:n] for d in details for n in range(len(d["loc"]))}
    return [d for d in details if not (d["type"] == "too_short" and d["loc"] in parents)]


def problem_of(detail: ErrorDetails, model: type[BaseModel]) -> Problem:
    path, kind, found = detail["loc"], detail["type"], detail["input"]
    place = _place(path)
    if kind == "extra_forbidden":
        names = _names_at(model, path[:-1])
        cause = f"{quoted(path[-1])} is not known here.{nearest(path[-1], names)}"
        return Problem(_place(path[:-1]), cause, f"one of {', '.join(names)}")
    if kind == "missing":
        return Problem(place, MISSING, "a value")
    if kind == "value_error":
        return Problem(place, detail["msg"].removeprefix("Value error, "))
    if kind in ("too_short", "too_long"):
        context = detail["ctx"]
        bound = "at least {min_length}" if kind == "too_short" else "at most {max_length}"
        count = context["actual_length"]
        cause = (
            "there are too many entries"
            if count is None
            else f"it has {counted(count, 'entry', 'entries')}"
        )
        return Problem(place, cause, bound.format_map(context))
    expected = expected_of(detail)
    if kind in ("int_type", "bool_type") and isinstance(found, str):
        expected += ", without quotes"
    return Problem(place, f"{quoted(found)} does not fit.{advice_for(detail)}", expected)


def expected_of(detail: ErrorDetails) -> str:
    """What would have fitted, to follow 'Expected'."""
    return _EXPECTED.get(detail["type"]) or re.sub(r"^\w+ should (be |have )?", "", detail["msg"])


def advice_for(detail: ErrorDetails) -> str:
    """' Did you mean …?' for a word that is nearly one of the choices."""
    if detail["type"] != "literal_error":
        return ""
    return nearest(detail["input"], re.findall(r"'([^']*)'", detail["msg"]))


_EXPECTED = {
    "int_parsing": "a whole number",
    "int_from_float": "a whole number",
    "int_type": "a whole number",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "string_type": "text in quotes",
    "string_too_short": "at least one letter",
    "string_unicode": "whole characters",
    "tuple_type": "a list",
    "dict_type": "a table of named values",
    "model_type": "a table of named values",
}


def _place(path: Sequence[int | str]) -> str:
    """('maps', 2, 'grid') as 'maps 3, grid'."""
    words = ""
    for step in path:
        if isinstance(step, int):
            words += f" {step + 1}"
        elif "[" not in step:  # pydantic names a union's branch so
            words += f", {step[:60]}"
    return words.removeprefix(", ")


def _names_at(model: type[BaseModel], path: Sequence[int | str]) -> list[str]:
    for step in path:
        if isinstance(step, str) and step in model.model_fields:
            model = next(_models_in(model.model_fields[step].annotation), model)
    return list(model.model_fields)


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in get_args(annotation):
        yield from _models_in(inner)
