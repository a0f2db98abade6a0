"""A pupil's file, from its bytes to its bot."""

import ast
import inspect
import linecache
import re
import sys
from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple
from unittest.mock import Mock
from uuid import uuid4

from treasures_nb.bots.simple import Bot
from treasures_nb.core import limits
from treasures_nb.core.errors import FileError, UsageError
from treasures_nb.core.inputs import files
from treasures_nb.core.words import listed

_NAMES = ("my_bot", "bot")
_NOTEBOOK_COMMAND = re.compile(r"^([ \t]*)(?:%%?|!)[a-zA-Z].*", re.MULTILINE)


class FarEnough(BaseException):
    """Ends the import of a file that goes on to hold a tournament of its own."""


class BotFile(NamedTuple):
    path: Path
    source: str

    @classmethod
    def read(cls, path: Path) -> "BotFile":
        """Raises FileError for what is no text, or too much."""
        data = files.read_bytes(path, limits.BOT_BYTES, FileError)
        if len(data) <= limits.BOT_BYTES and b"\0" not in data and not data.startswith(b"{\\rtf"):
            with suppress(SyntaxError, UnicodeError):  # as Python reads it, if it can
                return cls(path.absolute(), decode_source(data))
        return cls(path.absolute(), files.decode(data, path.name, limits.BOT_BYTES, FileError))

    def imports(self) -> set[str]:
        """The modules that the file names. It is not run."""
        statements = re.findall(r"^\s*(?:from\s+(\w+)|import\s+([\w, ]+))", self.source, re.M)
        return {word for pair in statements for word in re.findall(r"\w+", " ".join(pair))}

    def seems_a_bot(self) -> bool:
        return bool(re.search(rf"\b({'|'.join(_NAMES)})\s*[(=]|\(\s*view\b.*\brng\b", self.source))

    def load(self) -> Bot:
        """Run the file. Raises whatever it raises, or UsageError if its bot cannot be told."""
        file = str(self.path)
        linecache.cache[file] = (len(self.source), None, self.source.splitlines(True), file)
        try:
            ast.parse(self.source, file)
        except SyntaxError:
            plain = _NOTEBOOK_COMMAND.sub(r"\1pass", self.source)
        else:
            plain = self.source
        tree = ast.parse(plain, file)
        module = ModuleType(f"entrant_{uuid4().hex}")  # the file may be called random.py
        vars(module).update(__file__=file, get_ipython=Mock(), display=print)
        sys.modules[module.__name__] = module
        with suppress(FarEnough):
            exec(compile(tree, file, "exec"), vars(module))
        return _bot_in(vars(module), tree, self.path.name.partition(".")[0])


def _bot_in(namespace: dict[str, Any], tree: ast.Module, stem: str) -> Bot:
    """The one with a bot's name, or else the last function of (view, rng) that no other uses."""
    definitions = [one for one in tree.body if isinstance(one, ast.FunctionDef)]
    for name in _NAMES:
        if callable(bot := namespace.get(name)):
            return bot  # type: ignore[no-any-return]
    used = {
        node.id
        for one in definitions
        for node in ast.walk(one)
        if isinstance(node, ast.Name) and node.id != one.name
    }
    fitting = [one.name for one in definitions if _takes_two(namespace.get(one.name))]
    usual = [name for name in fitting if "rng" in inspect.signature(namespace[name]).parameters]
    choices = usual or fitting
    choices = [stem] if stem in choices else [one for one in choices if one not in used] or choices
    if usual or len(choices) == 1:
        return namespace[choices[-1]]  # type: ignore[no-any-return]
    doubt = f"It could be {listed(choices, 'or')}." if choices else "The file has none."
    raise UsageError(f"A bot is a function of (view, rng). {doubt} Call yours my_bot.")


def _takes_two(function: Any) -> bool:
    try:
        inspect.signature(function).bind(None, None)
    except (TypeError, ValueError):
        return False
    return True
