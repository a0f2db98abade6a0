"""Whether an explorer has secrets to keep, and whose it may show without asking."""

from treasures_nb.session.session import Session
from treasures_nb.ui.explorer.perspective import Perspective, first_perspective, guards_secrets


class Secrecy:
    """`seat` and `reveal` are those of `explore`. Raises UsageError if one is wrong."""

    def __init__(self, session: Session, seat: int | None = None, reveal: bool = False) -> None:
        self._session = session
        self.seat, self.reveal = seat, reveal
        self.granted = self.for_anyone  # or more: what the game's own screen showed
        self._was_in_play = guards_secrets(session.match)

    @property
    def is_due(self) -> bool:
        """Also once Undo on a game board has put a finished game back in play."""
        is_in_play = self._was_in_play or self._session.is_played
        return is_in_play and guards_secrets(self._session.match) and not self.reveal

    @property
    def for_anyone(self) -> Perspective:
        return first_perspective(self._session.match, self.seat, self.reveal)
