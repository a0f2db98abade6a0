"""TOML as people type it, and all its slips at once."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from treasures_nb.core import limits
from treasures_nb.core.errors import PackError, Problem, quoted
from treasures_nb.core.inputs import files
from treasures_nb.core.words import plain

_HEADER = re.compile(r"\s*+\[\[?\s*+([a-z][\w.-]*+)\s*+\]\]?\s*+(#.*)?", re.IGNORECASE)
_SETTING = re.compile(r"\s*+[\w-]++\s*+=")
_TRUTH = re.compile(r"^(\s*+[\w-]++\s*+=\s*+)(true|false)\b", re.IGNORECASE)
_LONG_QUOTES = re.compile("\"\"\"|'''")
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_LONG_DOTTED_KEY = re.compile(rf"(?:\.{_KEY_PART}){{{2 * limits.NESTING}}}")
_WORD_PROCESSOR = str.maketrans({"“": '"', "”": '"', "„": '"', "\xa0": " ", "\u200b": None})
_EXPECTED = 'TOML, such as name = "My box", with words in quotes and commas between entries'
_MOST_SLIPS = 20


class Typed(NamedTuple):
    tables: dict[str, Any]  # with keys in lower case, and without the lines of `slips`
    slips: list[Problem]  # lines that are not TOML
    lines: dict[str, list[int]]  # where each [[header]] stands

    def located(self, problems: Iterable[Problem]) -> Iterator[Problem]:
        """Nobody wants to count to the 33rd map, so say where its entry begins."""
        for problem in problems:
            entry = re.match(r"(\w+) (\d+)\b", problem.place)
            starts = self.lines.get(entry[1], []) if entry else []
            if entry and 0 < int(entry[2]) <= len(starts):
                problem = problem._replace(line=starts[int(entry[2]) - 1])
            yield problem


def read_typed(data: bytes, file: str) -> Typed:
    """Raises PackError if the slips leave nothing that could be checked further."""
    text = files.decode(data, file, limits.PACK_BYTES, PackError)
    straightened = text.translate(_WORD_PROCESSOR)
    if straightened != text:  # curly quotes may belong inside a name, so first try them as typed
        with suppress(PackError):
            if not (typed := _read(text, file)).slips:
                return typed
    return _read(straightened, file)


def _read(text: str, file: str) -> Typed:
    if _LONG_DOTTED_KEY.search(text):  # tomllib would take quadratic time over it
        raise files.too_deep(file, PackError)
    lines, headers = _tidied(text, file)
    try:
        tables, slips = _parsed(lines, file)
    except RecursionError:
        raise files.too_deep(file, PackError) from None
    files.check_size(tables, file, PackError)
    return Typed(_with_plain_keys(tables, file), slips, headers)


def _tidied(text: str, file: str) -> tuple[list[str], dict[str, list[int]]]:
    """The lines with headers and truth values in lower case, and each header's line numbers."""
    lines = text.split("\n")
    headers: dict[str, list[int]] = {}
    opened = 0  # the line that began a long text
    for number, line in enumerate(lines, 1):
        has_quotes = len(_LONG_QUOTES.findall(line)) % 2 == 1
        if opened:
            if has_quotes and _SETTING.match(line):
                break
            opened *= not has_quotes
        elif line.startswith("```"):  # copied from a page with its fence
            lines[number - 1] = ""
        elif header := _HEADER.fullmatch(line):
            lines[number - 1] = line.lower()
            headers.setdefault(plain(header[1]), []).append(number)
        else:
            lines[number - 1] = _TRUTH.sub(lambda found: found[0].lower(), line)
            opened = number if has_quotes and _LONG_QUOTES.search(line.partition("#")[0]) else 0
    if opened:
        problem = Problem(f"line {opened}", "this text never ends", 'a closing """ after it')
        raise PackError(file, [problem])
    return lines, headers


def _parsed(lines: list[str], file: str) -> tuple[dict[str, Any], list[Problem]]:
    """tomllib stops at the first slip, so each faulty line is set aside in turn."""
    slips: list[Problem] = []
    tries = min(_MOST_SLIPS, 1 + limits.PACK_BYTES // sum(len(line) + 1 for line in lines))
    while len(slips) < tries:
        try:
            return tomllib.loads("\n".join(lines)), slips
        except ValueError as error:
            cause, _, where = str(error).partition(" (at ")
        if not (found := re.match(r"line (\d+)", where)):
            slips.append(Problem("the end of the file" if where else "", cause[:80], _EXPECTED))
            break
        line = lines[index := int(found[1]) - 1]
        slips.append(Problem(f"line {index + 1}", _explained(cause, line), _EXPECTED))
        if (stand_in := _stand_in(cause, line)) is None:
            break
        lines[index] = stand_in
    raise PackError(file, slips)


def _explained(cause: str, line: str) -> str:
    text = quoted(line.strip())
    if cause.startswith("Cannot overwrite"):
        return f"{text} is given twice, or a [[header]] is missing above it"
    if cause.startswith("Unclosed array"):
        return f"a comma or a ] is missing at or before {text}"
    return f"{text} cannot be read ({cause[:1].lower()}{cause[1:80]})"


def _stand_in(cause: str, line: str) -> str | None:
    """What can take a faulty line's place without making the lines after it look wrong."""
    is_whole = line.count("[") == line.count("]") and not _LONG_QUOTES.search(line)
    if not is_whole or cause.startswith(("Cannot", "Unclosed array")):
        return None
    return "{}," if line.lstrip().startswith("{") else "" if _SETTING.match(line) else None


def _with_plain_keys(value: Any, file: str) -> Any:
    if isinstance(value, list):
        return [_with_plain_keys(item, file) for item in value]
    if not isinstance(value, dict):
        return value
    table = {}
    for key, item in value.items():
        if plain(key) in table:
            problem = Problem(plain(key)[:60], "it is given twice, spelled two ways", "it once")
            raise PackError(file, [problem])
        table[plain(key)] = _with_plain_keys(item, file)
    return table
