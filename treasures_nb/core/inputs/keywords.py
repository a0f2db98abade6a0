"""Mistakes in a game's options and a position's parts, in words that a player can read."""

from collections.abc import Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import ErrorDetails

from treasures_nb.core import limits
from treasures_nb.core.errors import Problem, TreasuresError, quoted
from treasures_nb.core.inputs.schema import advice_for, expected_of, mistakes_in, problem_of

M = TypeVar("M", bound=BaseModel)
Location = Sequence[int | str]

_NOT_ABOUT_A_VALUE = ("extra_forbidden", "missing", "value_error", "too_short", "too_long")


def checked_keywords(
    model: type[M], keywords: dict[str, Any], error: type[TreasuresError], names: Sequence[str] = ()
) -> M:
    """Raises `error`, which calls seats by their `names`. A note gives the keywords as in code."""
    try:
        return model.model_validate(keywords)
    except ValidationError as failure:
        mistakes = mistakes_in(failure)
    told = mistakes[: limits.MISTAKES]
    schema = model.model_json_schema(schema_generator=_ForgivingSchema)
    sentences = [_sentence(mistake, model, schema, names) for mistake in told]
    if more := len(mistakes) - len(told):
        sentences.append(f"And {more:,} more.")
    refusal = error(" ".join(sentences))
    refusal.add_note("\n".join(_as_code(mistake) for mistake in told))
    raise refusal


class _ForgivingSchema(GenerateJsonSchema):
    """The schema is read only for its bounds, so a type that has none does no harm."""

    def handle_invalid_for_json_schema(self, schema: Any, error_info: str) -> dict[str, Any]:
        return {}


def _sentence(
    mistake: ErrorDetails, model: type[BaseModel], schema: dict[str, Any], names: Sequence[str]
) -> str:
    path, kind, found = _steps(mistake["loc"]), mistake["type"], mistake["input"]
    if kind in _NOT_ABOUT_A_VALUE or not path:
        subject = _subject(path[:-1] if kind == "extra_forbidden" else path, model, names)
        return str(problem_of(mistake, model)._replace(place=subject))
    subject = _subject(path, model, names)
    expected = _whole_numbers(schema, path) or expected_of(mistake)
    if found is None or (isinstance(found, str) and not found.strip()):
        return str(Problem("", f"{subject} is empty", expected))
    is_quoted_number = kind == "int_type" and isinstance(found, str) and found.isdecimal()
    value = f"the text {quoted(found)}" if is_quoted_number else quoted(found)
    return f"{subject} is {expected}, not {value}.{advice_for(mistake)}"


def _steps(path: Location) -> Location:
    """Without the steps by which pydantic names a union's branch or a table's key."""
    return [step for step in path if isinstance(step, int) or "[" not in step]


def _subject(path: Location, model: type[BaseModel], names: Sequence[str]) -> str:
    """('hands', 0, 2) as 'Entry 3 in hands of Ann'."""
    if not path:
        return ""
    keyword, *inner = path
    field = model.model_fields.get(str(keyword))
    words = (field and field.title) or str(keyword).replace("_", " ")
    extra = field.json_schema_extra if field else None
    if isinstance(extra, dict) and extra.get("per_seat") and inner:
        seat = int(inner.pop(0))
        words += f" of {names[seat] if seat < len(names) else f'Player {seat + 1}'}"
    for step in inner:
        words = f"entry {step + 1 if isinstance(step, int) else quoted(step)} in {words}"
    return words[:1].upper() + words[1:]


def _whole_numbers(schema: dict[str, Any], path: Location) -> str:
    """'a whole number from 1 to 9', or nothing if something else belongs at `path`."""
    for step in path:
        inner = schema.get("properties", {}).get(step) or schema.get("items")
        schema = inner if isinstance(inner, dict) else {}
        choices = [one for one in schema.get("anyOf", ()) if one.get("type") != "null"]
        if len(choices) == 1:
            schema = choices[0]
    if schema.get("type") != "integer" or schema.keys() & {"enum", "const", "multipleOf"}:
        return ""
    least = (
        schema["exclusiveMinimum"] + 1 if "exclusiveMinimum" in schema else schema.get("minimum")
    )
    most = schema["exclusiveMaximum"] - 1 if "exclusiveMaximum" in schema else schema.get("maximum")
    if least is None:
        return "a whole number" if most is None else f"a whole number up to {most:,}"
    return f"a whole number from {least:,} {'up' if most is None else f'to {most:,}'}"


def _as_code(mistake: ErrorDetails) -> str:
    keyword, *inner = _steps(mistake["loc"]) or ["the keywords"]
    path = str(keyword)[:60] + "".join(f"[{quoted(step)}]" for step in inner)
    return f"In code, {path}: {quoted(mistake['input'])}"
