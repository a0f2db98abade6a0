"""People who share one screen: whose secrets it may show."""

from treasures_nb.core.match.tree import Step
from treasures_nb.session.session import Session


class HotSeat:
    """Each board has its own, so that lifting one board's cover lifts no other's."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._in_front: int | None = None  # the person who had the screen last

    @property
    def hands_over(self) -> bool:
        """Whether anyone at this screen has secrets from anyone else there."""
        return self._session.match.game.has_secrets and len(self._session.people) > 1

    @property
    def viewer(self) -> int | None:
        """The seat whose view is on the screen. None shows only what is public."""
        if self.hands_over or self._in_front is not None:
            return self._in_front
        return next(iter(self._session.people), None)

    def follow(self, step: Step) -> None:
        """Call after every change of position or of seats."""
        person = self._session.person_at(step)
        if self.hands_over:
            self._in_front = person if person == self._in_front else None
        elif person is not None or self._in_front not in self._session.people:
            self._in_front = person

    def cover(self) -> None:
        """Call whenever someone else may be looking."""
        if self.hands_over:
            self._in_front = None

    def lift_cover(self) -> None:
        self._in_front = self._session.person_to_move
