"""One match's file in the folder of kept games."""

from pathlib import Path
from secrets import token_hex

from treasures_nb.core.errors import SaveError
from treasures_nb.core.inputs.files import write_atomically
from treasures_nb.core.match.match import Match
from treasures_nb.session import stores

GAME, PRACTICE = "game", "practice"  # how the files' names begin


class Autosave:
    """It writes only over what it wrote or read itself, so it loses nobody else's moves."""

    def __init__(self, kind: str, path: Path | None = None, content: bytes | None = None) -> None:
        self.path = path  # None until the first write
        self.kind = kind
        self._content = content

    def is_current(self) -> bool:
        """Whether the file is as this one left it."""
        with stores.reading():
            return self.path is not None and stores.content_of(self.path) == self._content

    def write(self, match: Match) -> bool:
        """True if another kernel has changed the file, so that the match has moved to a new one.

        Raises StoreError, and then nothing has changed.
        """
        text = match.to_json()
        content = text.encode()
        if content == self._content:
            return False
        with stores.reading():
            path = self.path or self._new_path(stores.folder())
        with stores.writing(path):
            has_forked = stores.content_of(path) not in (None, self._content, content)
            if has_forked:
                path = self._new_path(path.parent)
            write_atomically(path, text, SaveError)
        self.path, self._content = path, content
        return has_forked

    def _new_path(self, folder: Path) -> Path:
        return folder / f"{self.kind}-{token_hex(6)}.json"


def kind_of(path: Path) -> str:
    return path.name.partition("-")[0]
