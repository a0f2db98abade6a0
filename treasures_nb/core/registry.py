"""The games that can be found by name."""

from collections import UserDict
from collections.abc import Iterator, Mapping, Sequence
from pkgutil import resolve_name
from types import MappingProxyType
from typing import Any, TypeVar, overload

from treasures_nb.core.errors import UsageError, quoted, unknown
from treasures_nb.core.inputs.packs import game_id, names_game
from treasures_nb.core.model.game import Game
from treasures_nb.core.teaching.chapters import Task, chapters
from treasures_nb.core.teaching.lesson import Lesson

G = TypeVar("G", bound=type[Game])


class _Games(UserDict[str, Any]):
    """Holds each game's class, or until it is first asked for, its "module:class"."""

    def __getitem__(self, name: str) -> type[Game]:
        if isinstance(self.data[name], str):
            self.data[name] = resolve_name(self.data[name])
        game: type[Game] = self.data[name]
        return game

    def __reversed__(self) -> Iterator[str]:
        return reversed(self.data)

    def __or__(self, other: Any) -> Any:
        return dict(self) | other

    def __ror__(self, other: Any) -> Any:
        return other | dict(self)

    def __repr__(self) -> str:
        return repr(dict(self))


_games = _Games()
GAMES: Mapping[str, type[Game]] = MappingProxyType(_games)

_REQUIRED = ("name", "title", "rulebook", "rules_type", "parts_type", "view_type", "board_type")


def register(game: G) -> G:
    """Make a game known to `play`, `learn` and saves. Also works as a class decorator.

    Raises UsageError if the class is incomplete, or its name is taken.
    """
    if not (isinstance(game, type) and issubclass(game, Game)):
        raise UsageError(f"register takes a subclass of Game, not {quoted(game)}.")
    if missing := [name for name in _REQUIRED if not hasattr(game, name)]:
        raise UsageError(f"{game.__name__} must set {', '.join(missing)}.")
    if game.name != game_id(game.name):
        raise UsageError(f"{game.__name__}.name must be written {game_id(game.name)!r}.")
    # Running a cell again makes a new class of the same name, which takes the old one's place.
    taken = _games.get(game.name, game)
    if (taken.__module__, taken.__name__) != (game.__module__, game.__name__):
        raise UsageError(f"The name {game.name!r} belongs to {taken.__name__}. Choose another.")
    _games[game.name] = game
    return game


def register_later(name: str, module_and_class: str) -> None:
    """For the games that we ship, so that playing one does not wait for the others to load."""
    _games[name] = module_and_class


def game_type(source: object) -> type[Game]:
    """The class meant by a name, a title, a class or a game. Raises UsageError."""
    if isinstance(source, Game):
        return type(source)
    if isinstance(source, type) and issubclass(source, Game):
        return source
    if isinstance(source, str):
        if game_id(source) in _games:
            return _games[game_id(source)]
        for game in GAMES.values():
            if names_game(source, game.name, game.title):
                return game
    raise UsageError(unknown("game", source, _games))


@overload
def lessons(game: str | Game | type[Game], chapter: None = None) -> list[Lesson]: ...
@overload
def lessons(game: str | Game | type[Game], chapter: str) -> list[Task]: ...
def lessons(game: str | Game | type[Game], chapter: str | None = None) -> Sequence[Task]:
    """The lessons of a game's course in order, or one chapter's lessons and questions.

    Raises UsageError for an unknown game or chapter.
    """
    course = list(game_type(game).course())
    if chapter is None:
        return [task for task in course if isinstance(task, Lesson)]
    every = chapters(course)
    named = [one for one in every if isinstance(chapter, str) and one.is_called(chapter)]
    if not named:
        raise UsageError(unknown("chapter", chapter, [one.name for one in every]))
    return [course[place] for one in named for place in one.places]
