"""The latest events boiled down to a short line for each seat, by their facts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from treasures_nb.core.model.events import Event, Kind

LINES = 4  # the viewer's own doings and the table's are told only within these
LETTERS = 110  # to a line, beside the name, unless its weightiest sentence alone is longer

# What a line gives up last comes first. A walk comes late, since a board shows it best.
_BY_WEIGHT: tuple[Kind, ...] = (
    *("ended", "lost", "swapped", "jumped", "revealed", "placed", "gained", "drew"),
    *("walked", "discarded", "paid", "chose", "rolled", "noted", "passed"),
)


class Headline(NamedTuple):
    seat: int | None  # None is the table
    forms: tuple[str, ...]  # the weightiest sentence alone, and then each with one more
    is_blow: bool = False  # the viewer lost something, or a rival did something to them

    @property
    def brief(self) -> str:
        return self.forms[0]

    @property
    def words(self) -> str:
        return self.forms[-1]


def headlines(events: Sequence[Event], viewer: int | None, names: Sequence[str]) -> list[Headline]:
    """Each seat in the order that they acted, then the table. A blow follows its cause."""
    blows: dict[int | None, list[Event]] = {}  # by the rival who acted last before them
    by_seat: dict[int | None, list[Event]] = {viewer: [], None: []}
    rival = None
    for event in events:
        seat = _seat(event, names)
        rival = rival if seat in (viewer, None) else seat
        if event.strikes(viewer):
            by_seat.setdefault(rival, [])
            blows.setdefault(rival, []).append(event)
        else:
            by_seat.setdefault(seat, []).append(event)
    table = by_seat.pop(None)
    if viewer is not None and (blows or len(by_seat) > LINES):
        del by_seat[viewer]
    told = list(_blows(blows.get(None, ()), names))
    for seat, own in by_seat.items():
        if own:
            told.append(Headline(seat, tuple(_forms(own, names))))
        told += _blows(blows.get(seat, ()), names)
    if table and (len(told) < LINES or any(event.kind == "ended" for event in table)):
        told.append(Headline(None, tuple(_forms(table, names))))
    return told


def _blows(events: Sequence[Event], names: Sequence[str]) -> Iterator[Headline]:
    """Each has the face of the seat that its sentence is about."""
    for seat, run in groupby(events, lambda event: _seat(event, names)):
        yield Headline(seat, (_joined(list(run), names),), is_blow=True)


def _forms(events: Sequence[Event], names: Sequence[str]) -> Iterator[str]:
    """Ever more of the weightiest, in their own order. Asides are told only if there is no more."""
    told = [event for event in events if not event.aside] or events
    later: Counter[Kind] = Counter()
    ranks = {}
    for at, event in sorted(enumerate(told), key=_standing, reverse=True):
        is_headline = event.kind in ("ended", "lost") or event.text.endswith("!")
        is_unseen = event.kind == "drew" and event.thing is None  # it says only "gets a card"
        ranks[at] = (not is_headline, is_unseen, later[event.kind], _BY_WEIGHT.index(event.kind))
        later[event.kind] += 1
    kept: list[int] = []
    letters = LETTERS
    for at in sorted(ranks, key=ranks.__getitem__):
        letters -= len(_deed(told[at], names) or told[at].text) + 2
        if kept and letters < 0:
            break
        kept.append(at)
        yield _joined([told[one] for one in sorted(kept)], names)


def _standing(numbered: tuple[int, Event]) -> tuple[int, int]:
    """Of several things laid or marked, the largest stands for all. Of other kinds, the latest."""
    at, event = numbered
    return len(event.places) if event.kind == "placed" else 0, at


def _joined(events: Sequence[Event], names: Sequence[str]) -> str:
    """'Bo rolls a 6, then buys a rope.' for sentences that each begin with the name."""
    words, subject = "", None
    for _, alike in groupby(events, lambda event: event.text):
        event, *again = alike
        deed = _deed(event, names)
        if deed and event.seat == subject and words.endswith("."):
            words = f"{words[:-1]}, then {deed}"
        else:
            words = f"{words} {event.text}".lstrip()
        if again:
            stop = "!" if words.endswith("!") else "."
            words = f"{words.removesuffix(stop)} ({len(again) + 1} times){stop}"
        subject = event.seat if deed else None
    return words


def _deed(event: Event, names: Sequence[str]) -> str:
    """The sentence without its seat's name, or nothing if it begins in another way."""
    if (seat := _seat(event, names)) is None:
        return ""
    deed = event.text.removeprefix(f"{names[seat]} ")
    return "" if deed == event.text else deed


def _seat(event: Event, names: Sequence[str]) -> int | None:
    return event.seat if event.seat in range(len(names)) else None
