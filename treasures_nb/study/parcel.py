"""A game and bots on their way to the workers, with the user's code as the kernel has it.

Pickle names a module, and leaves the worker to import it. The worker would then play the file
as it was when it first read it, which need not be what the kernel plays. So all that they
use of the user's own modules is sent whole. Only installed libraries are sent by name.
"""

import dis
import linecache
import marshal
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, cached_property, lru_cache
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec, resolve_name, spec_from_file_location
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any
from uuid import uuid4
from weakref import WeakKeyDictionary

import cloudpickle
import numpy as np

from treasures_nb.core.errors import UsageError
from treasures_nb.core.inputs.packs import Pack

_CachedFunction: Any = type(cache(len))
_SET_BY_IMPORT = ("__builtins__", "__cached__", "__loader__", "__spec__")
_NEVER_OWN = ("__main__", "__mp_main__", "treasures_nb")

_packed_here: dict[str, Any] = {}
_opened_last: dict[str, Any] = {}


class Parcel:
    """Plain bytes and names, which every backend can carry."""

    def __init__(self, contents: bytes = b"", left_behind: frozenset[str] = frozenset()) -> None:
        self.key = uuid4().hex
        self._contents = np.frombuffer(contents, np.uint8)  # joblib sends a large array only once
        self._left_behind = left_behind

    def open(self) -> Any:
        """The contents, unpacked once in each worker. Raises UsageError if they cannot be."""
        if contents := _packed_here.get(self.key) or _opened_last.get(self.key):
            return contents
        _opened_last.clear()
        for name in own_modules():
            sys.modules.pop(name, None)
        _opened_last[self.key] = contents = self.unpack()
        return contents

    def unpack(self) -> Any:
        """A fresh copy of the contents. Raises UsageError if there can be none."""
        invalidate_caches()
        unpickler = pickle.Unpickler(BytesIO(self._contents.tobytes()))
        try:
            unpacked = unpickler.load()
            while module := unpickler.load():
                sys.modules[module.__name__] = module
        except Exception as error:
            raise UsageError(
                f"A worker cannot rebuild the game and the bots ({type(error).__name__}: {error}). "
                "Give it the libraries that they use, or use n_jobs=1."
            ) from error
        return unpacked

    def check_imports(self) -> None:
        """Raise UsageError if this worker has read a module of which the kernel has its own."""
        if self.key in _packed_here:
            return
        if names := sorted(name for name in self._left_behind if name in sys.modules):
            raise UsageError(
                f"A worker imported {names[-1]!r} from its file, which may differ from the module "
                "in this kernel. Use a plain import statement for it in the bot, or n_jobs=1."
            )


@contextmanager
def packed(contents: object, *, travels: bool) -> Iterator[Parcel]:
    """Raises UsageError if the parcel `travels` to another process, and cannot."""
    parcel = pack(contents) if travels else Parcel()
    _packed_here[parcel.key] = contents  # for workers that are threads of this process
    try:
        yield parcel
    finally:
        del _packed_here[parcel.key]


def pack(contents: object) -> Parcel:
    """Raises UsageError if the contents cannot be sent to another process."""
    own, stream = own_modules(), BytesIO()
    packer = _Packer(stream, own)
    with ExitStack() as restore:
        for name in own.keys() - cloudpickle.list_registry_pickle_by_value():
            cloudpickle.register_pickle_by_value(own[name])
            restore.callback(cloudpickle.unregister_pickle_by_value, own[name])
        try:
            packer.dump(contents)
            for name in packer.needed:  # the list grows as its modules are packed
                packer.dump(own[name])
            packer.dump(None)
        except Exception as error:
            raise UsageError(
                "The game, a bot or a measure uses something that cannot be sent to another "
                f"process, such as an open file or a widget ({error}). "
                "Leave that out, or use n_jobs=1."
            ) from error
    return Parcel(stream.getvalue(), frozenset(own.keys() - packer.needed))


class _Call:
    """Unpickles as the result of a call, which is made once however often this is referred to."""

    def __init__(self, function: Callable[..., object], *arguments: object) -> None:
        self._call = function, arguments

    def __reduce__(self) -> tuple[Any, ...]:
        return self._call


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    """Also sends what cloudpickle leaves to the worker: caches, and imports inside functions."""

    def __init__(self, file: BytesIO, own: dict[str, ModuleType]) -> None:
        super().__init__(file)
        self.needed: list[str] = []
        self._own = own
        self._twins: dict[int, _Call] = {}

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, ModuleType) and value.__name__ in self._own:
            self._need(value.__name__)
            contents = {key: one for key, one in vars(value).items() if key not in _SET_BY_IMPORT}
            return _itself, (self._twin(vars(value)),), contents
        if isinstance(value, CodeType):  # cloudpickle drops its file, which a traceback needs
            return _code, (marshal.dumps(value), linecache.getlines(value.co_filename))
        if isinstance(value, _CachedFunction) and self._is_users(value.__module__):
            return _cached, (value.__wrapped__, value.cache_parameters())
        if isinstance(value, cached_property):  # before Python 3.12 it holds a lock
            return cached_property, (value.func,), {"attrname": value.attrname}
        if isinstance(value, WeakKeyDictionary):  # as in every singledispatch function
            return WeakKeyDictionary, (dict(value),)
        if isinstance(value, FunctionType) and self._is_users(value.__module__):
            for name in _imports(value.__code__, value.__globals__.get("__package__")):
                self._need(name)
            if value.__globals__.get("__name__") in self._own:
                self._twin(value.__globals__)
        if isinstance(value, type) and Pack in value.__mro__:
            self._need(value.__module__)  # its packs are found beside it
        return super().reducer_override(value)

    def _is_users(self, module: str) -> bool:
        return module == "__main__" or module in self._own or module not in sys.modules

    def _need(self, module: str) -> None:
        """Have the worker find this module by its name, and as it is here."""
        if module in self._own and module not in self.needed:
            self.needed.append(module)

    def _twin(self, namespace: dict[str, Any]) -> _Call:
        """The worker's module for this namespace. Its functions share it as their globals."""
        if id(namespace) not in self._twins:
            folders = list(namespace["__path__"]) if "__path__" in namespace else None
            twin = _Call(_empty_module, namespace["__name__"], namespace.get("__file__"), folders)
            self._twins[id(namespace)] = twin
            self.globals_ref[id(namespace)] = _Call(vars, twin)
        return self._twins[id(namespace)]


def _itself(module: ModuleType) -> ModuleType:
    return module


def _code(marshalled: bytes, lines: list[str]) -> CodeType:
    code: CodeType = marshal.loads(marshalled)
    if lines:  # a cell has no file that the worker could read
        linecache.cache[code.co_filename] = (sum(map(len, lines)), None, lines, code.co_filename)
    return code


def _cached(function: FunctionType, parameters: dict[str, Any]) -> object:
    return lru_cache(**parameters)(function)


def _empty_module(name: str, file: str | None, folders: list[str] | None) -> ModuleType:
    spec = spec_from_file_location(name, file) if file else ModuleSpec(name, None)
    assert spec is not None
    spec.submodule_search_locations = folders
    return module_from_spec(spec)


def _imports(code: CodeType, package: str | None) -> Iterator[str]:
    """The modules that the import statements in `code` name, and the packages above them."""
    steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
    for level, statement in zip(steps, steps[2:], strict=False):
        if statement.opname == "IMPORT_NAME" and (package or not level.argval):
            name = resolve_name("." * level.argval + statement.argval, package)
            yield from accumulate(name.split("."), "{}.{}".format)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _imports(constant, package)


def own_modules() -> dict[str, ModuleType]:
    """The modules in this process that are neither Python's, nor ours, nor installed."""
    return {
        name: module
        for name, module in list(sys.modules.items())
        if type(module) is ModuleType
        and module.__name__ == name
        and name.partition(".")[0] not in _NEVER_OWN
        and _is_own(module)
    }


def _is_own(module: ModuleType) -> bool:
    namespace = vars(module)  # since a module's own __getattr__ may import or warn
    depth = module.__name__.count(".")
    if file := namespace.get("__file__"):
        places = [file] if file.endswith(".py") else []
        depth += "__path__" in namespace
    else:
        places = list(namespace.get("__path__", ()))  # a folder with no __init__.py
    return bool(places) and not any(_is_installed(place, depth) for place in places)


@cache
def _is_installed(place: str, depth: int) -> bool:
    """Whether a file or folder, `depth` packages deep, was put there by an installer."""
    path = Path(place)
    return (
        path.is_relative_to(Path(pickle.__file__).parent)  # the standard library, zipped or not
        or not {"site-packages", "dist-packages"}.isdisjoint(path.parts)
        or any(any(root.glob("*.dist-info")) for root in path.parents[depth : depth + 1])
    )
