"""What a step tells: read by the log, the last-move marks, the lessons and the coach."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened, by one rule, in a sentence."""

    rule: str
    text: str
    seat: int | None = None  # whom it is about
    spots: tuple[str, ...] = ()  # places on the board to mark
    secret: bool = False  # only `seat` may read the text
    fleeting: bool = False  # readable only until this rule's next fleeting event
    veiled: str = ""  # stands in for a text that may not be read; empty drops the event

    def __str__(self) -> str:
        return self.text

    def veil(self) -> "Event":
        return Event(self.rule, self.veiled, self.seat)


class Teller:
    """Collects a step's events. The rules get None in its place when nobody is listening."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self.events: list[Event] = []

    def __call__(
        self,
        rule: str,
        text: str,
        seat: int | None = None,
        *,
        spots: Iterable[str] = (),
        secret: bool = False,
        fleeting: bool = False,
        veiled: str = "",
    ) -> None:
        self.events.append(Event(rule, text, seat, tuple(spots), secret, fleeting, veiled))


class Reader:
    """Shows a seat what it may read of a story, which it must be fed newest event first."""

    def __init__(self, seat: int | None, *, revealed: bool = False) -> None:
        self._seat = seat
        self._revealed = revealed
        self._superseded: set[str] = set()

    def read(self, event: Event) -> Event | None:
        hidden = event.secret and event.seat != self._seat
        if event.fleeting:
            hidden = hidden or event.rule in self._superseded
            self._superseded.add(event.rule)
        if hidden and not self._revealed:
            return event.veil() if event.veiled else None
        return replace(event, veiled="") if event.veiled else event

    def read_all(self, events: Sequence[Event]) -> list[Event]:
        """What may be read of `events`, given and returned oldest first."""
        return [seen for event in reversed(events) if (seen := self.read(event))][::-1]
