"""What a step tells: read by the log, the last-move marks, the lessons and the coach."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

Kind = Literal[
    "rolled",  # dice, for `amount` pips
    "walked",  # a piece, along `places` from where it stood to where it stops
    "jumped",  # a piece, straight from the first of `places` to the last
    "drew",  # from the first of `places`, a deck or a row, to the last
    "revealed",  # turned face up for all
    "placed",  # laid or marked on `places`
    "discarded",
    "paid",  # gave up in order to get something
    "gained",
    "lost",
    "swapped",
    "chose",
    "passed",
    "ended",  # a round or the game
    "noted",  # anything else, and all that is told without a kind
]
Detail = Literal["thing", "amount", "places", "target"]


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened by one rule: the fact, and a sentence that words it."""

    rule: str
    text: str
    seat: int | None = None  # whom it is about
    spots: tuple[str, ...] = ()  # spots to mark, for a picture that does not read `places`
    secret: bool = False  # only `seat` may read the text and the details
    fleeting: bool = False  # readable only until this rule's next fleeting event
    veiled: str = ""  # stands in for a text that may not be read; empty drops the event
    kind: Kind = "noted"
    thing: str | None = None  # as moves and views spell it: "gold", "green3"
    amount: int | None = None
    places: tuple[str, ...] = ()  # from `place_names()`, before or after the step
    public: tuple[Detail, ...] = ()  # the details that the veil leaves
    aside: bool = False  # goes with another event, so its rule has not acted once more
    target: int | None = None  # another seat that it was done to, in whose news it stands out

    def __str__(self) -> str:
        return self.text

    def strikes(self, seat: int | None) -> bool:
        """Whether `seat` lost something by it, or had it done to them by a rival."""
        if seat is None:
            return False
        return self.kind == "lost" if seat == self.seat else seat == self.target

    def veil(self) -> "Event":
        details = {name: getattr(self, name) for name in self.public}
        return Event(self.rule, self.veiled, self.seat, kind=self.kind, aside=self.aside, **details)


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
        kind: Kind = "noted",
        thing: str | None = None,
        amount: int | None = None,
        places: Iterable[str] = (),
        public: Collection[Detail] = (),
        aside: bool = False,
        target: int | None = None,
    ) -> None:
        told = (rule, text, seat, tuple(spots), secret, fleeting, veiled)
        facts = (kind, thing, amount, tuple(places), tuple(public), aside, target)
        self.events.append(Event(*told, *facts))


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
