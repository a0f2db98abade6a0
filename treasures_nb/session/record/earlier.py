"""Progress in formats 1 and 2, which is read and never written.

Both had a file for each list of lessons, named after the titles in their order, and no pupil.
Courses have changed since, so a lesson is looked for in all the files.
"""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Literal

from pydantic import BaseModel, NonNegativeInt, TypeAdapter, ValidationError

from treasures_nb.core.record.mark import BLANK, Mark
from treasures_nb.session import stores
from treasures_nb.session.record.keys import Key

_FILE = re.compile(r"(?P<kind>course|progress)-(?P<list>(?P<game>.+?)(-[0-9a-f]{16})?)\.json")
_VARIANT = re.compile(r"( #[0-9a-f]{16})?\+*$")


class _Mark(BaseModel):
    done: bool = False
    misses: NonNegativeInt = 0
    hinted: bool = False
    shown: bool = False

    def today(self) -> Mark:
        tries = self.misses + self.done
        return Mark(done=self.done, tries=tries, hinted=self.hinted, shown=self.shown)


class _Format2(BaseModel):
    format_version: Literal[2]
    lessons: dict[str, _Mark]  # by title and variant


_FORMAT_1 = TypeAdapter(dict[str, _Mark])  # by title


def earlier_marks(keys: Sequence[Key], own_titles: Collection[str]) -> dict[Key, Mark]:
    """`own_titles` are those of the games' own courses. Raises OSError."""
    titles = {key.title for key in keys}
    lists: dict[str, dict[Key, Mark]] = {}
    distances: dict[str, int] = {}
    for path in sorted(stores.folder().glob("*.json")):  # so format 2 comes after format 1
        name = _FILE.fullmatch(path.name)
        if not name or all(key.game != name["game"] for key in keys):
            continue
        with suppress(ValidationError):
            content = stores.content_of(path) or b""
            if name["kind"] == "course":
                stored = _FORMAT_1.validate_json(content)
                # Titles are all that it has. One that is strange here shows another's course.
                is_ours = stored.keys() <= {*titles, *own_titles}
                found = _in_format_1(stored, keys, is_ours)
            else:
                stored = _Format2.model_validate_json(content).lessons
                found = _in_format_2(stored, keys, name["game"])
            lists.setdefault(name["list"], {}).update(found)
            distances[name["list"]] = len(titles ^ {_VARIANT.sub("", one, 1) for one in stored})
    nearest_first = [lists[name] for name in sorted(lists, key=distances.__getitem__)]
    return {
        key: max((one.get(key, BLANK) for one in nearest_first), key=_furthest, default=BLANK)
        for key in keys
    }


def _in_format_1(stored: dict[str, _Mark], keys: Sequence[Key], is_ours: bool) -> dict[Key, Mark]:
    known = (key for key in keys if is_ours or key.is_games_own)
    return {key: stored[key.title].today() for key in known if key.title in stored}


def _in_format_2(stored: dict[str, _Mark], keys: Sequence[Key], game: str) -> dict[Key, Mark]:
    """In a list of several games' lessons, only those of the first game went by title alone."""
    by_title = {_VARIANT.sub("", name, 1): mark for name, mark in reversed(stored.items())}
    found = {}
    for key in keys:
        if key.is_games_own and key.game != game:
            mark = None if key.title in stored else by_title.get(key.title)
        else:
            mark = stored.get(key.title + key.variant)
        if mark:
            found[key] = mark.today()
    return found


def _furthest(mark: Mark) -> tuple[bool, bool]:
    return mark.done, mark.is_begun
