"""TOML as people type it, and all its slips at once."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import tomli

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
_NO_HEADER = "a [[header]] is missing above it"
_MOST_SLIPS = 20


class Typed(NamedTuple):
    tables: dict[str, Any]  # with keys in lower case, and without the lines of `slips`
    slips: list[Problem]  # lines that are not TOML
    lines: dict[str, list[int]]  # where each [[header]] stands
    margins: dict[str, int]  # the column at which each long text begins, if beside its quotes

    def locate(self, problems: Iterable[Problem]) -> Iterator[Problem]:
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
    if _LONG_DOTTED_KEY.search(text):  # tomli would take quadratic time over it
        raise files.too_deep(file, PackError)
    lines, headers, margins = _tidy_lines(text, file)
    try:
        tables, slips = _parse(lines, file)
    except RecursionError:
        raise files.too_deep(file, PackError) from None
    files.check_size(tables, file, PackError)
    return Typed(with_plain_keys(tables, file), slips, headers, margins)


def _tidy_lines(text: str, file: str) -> tuple[list[str], dict[str, list[int]], dict[str, int]]:
    """The lines with headers and truth values in lower case, then `Typed`'s lines and margins."""
    lines = text.split("\n")
    headers: dict[str, list[int]] = {}
    margins: dict[str, int] = {}
    opened = 0  # the line that began a long text
    for number, line in enumerate(lines, 1):
        has_quotes = len(_LONG_QUOTES.findall(line)) % 2 == 1
        if opened:
            if has_quotes and _SETTING.match(line):
                break
            if has_quotes:
                before, inside, *_ = _LONG_QUOTES.split("\n".join(lines[opened - 1 : number]))
                if not inside.startswith("\n"):
                    margins[inside] = len(before.expandtabs()) + len('"""')
                opened = 0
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
    return lines, headers, margins


def _parse(lines: list[str], file: str) -> tuple[dict[str, Any], list[Problem]]:
    """tomli stops at the first slip, so each faulty line is set aside in turn."""
    slips: list[Problem] = []
    tries = min(_MOST_SLIPS, 1 + limits.PACK_BYTES // sum(len(line) + 1 for line in lines))
    while len(slips) < tries:
        try:
            return tomli.loads("\n".join(lines) + "\n"), slips
        except tomli.TOMLDecodeError as error:
            cause, stand_in = _diagnose(lines, error)
            place = f"line {error.lineno}" if error.lineno <= len(lines) else "the end of the file"
            slips.append(Problem(place, cause, _EXPECTED))
            if stand_in is None:
                break
            lines[error.lineno - 1] = stand_in
        except ValueError:  # Python converts only so many digits
            slips.append(Problem("", "it holds a number that is far over the limit"))
            break
    raise PackError(file, slips)


def _diagnose(lines: list[str], error: tomli.TOMLDecodeError) -> tuple[str, str | None]:
    """What is wrong at a line, and what can take its place if the reading can go on."""
    if error.lineno > len(lines):
        return "a closing bracket or quote is missing", None
    index, column = error.lineno - 1, error.colno - 1
    line = lines[index]
    text = quoted(line.strip())
    start = next((at for at in range(index, 0, -1) if _begins_statement(lines[at])), 0)
    is_sound = _is_toml(lines[start : index + 1])
    if is_sound and _is_toml(lines[:start]):  # both are fine apart, so they clash
        return f"{quoted(lines[start].strip())} is given twice, or {_NO_HEADER}", None
    if is_sound or (start < index and _is_toml(["entries = [", line, "]"])):
        return f"a comma or a closing bracket is missing at or before {text}", None
    with_comma = f"{line[:column]},{line[column:]}"
    if _is_toml([with_comma]) or _is_toml(["entries = [", with_comma, "]"]):
        return f"a comma is missing in {text}", _stand_in(line)
    return f"{text} cannot be read ({error.msg[:1].lower()}{error.msg[1:80]})", _stand_in(line)


def _begins_statement(line: str) -> bool:
    return bool(_SETTING.match(line) or _HEADER.fullmatch(line))


def _is_toml(lines: list[str]) -> bool:
    try:
        tomli.loads("\n".join(lines))
    except ValueError:
        return False
    return True


def _stand_in(line: str) -> str | None:
    """What can take a faulty line's place without making the lines after it look wrong."""
    is_whole = line.count("[") == line.count("]") and line.count("{") == line.count("}")
    if not is_whole or _LONG_QUOTES.search(line):
        return None
    return "{}," if line.lstrip().startswith("{") else "" if _SETTING.match(line) else None


def with_plain_keys(value: Any, file: str) -> Any:
    """`value` with every key in our spelling. Raises PackError if two become the same."""
    if isinstance(value, list):
        return [with_plain_keys(item, file) for item in value]
    if not isinstance(value, dict):
        return value
    table = {}
    for key, item in value.items():
        if plain(key) in table:
            problem = Problem(plain(key)[:60], "it is given twice, spelled two ways", "it once")
            raise PackError(file, [problem])
        table[plain(key)] = with_plain_keys(item, file)
    return table
