"""The latest events boiled down to a short line for each seat, by their facts alone."""

from collections.abc import Sequence
from typing import NamedTuple

from treasures_nb.core.model.events import Event, Kind

LINES = 4  # with more than these, each says less
_LETTERS = 100  # to a line, unless its weightiest sentence alone is longer

# What a line gives up last comes first.
_BY_WEIGHT: tuple[Kind, ...] = (
    *("ended", "lost", "swapped", "jumped", "gained", "placed", "walked", "drew"),
    *("revealed", "discarded", "paid", "rolled", "chose", "passed", "noted"),
)


class Headline(NamedTuple):
    seat: int | None  # None is the table
    words: str
    is_blow: bool = False  # the viewer lost something, or a rival did something to them


def headlines(events: Sequence[Event], viewer: int | None, names: Sequence[str]) -> list[Headline]:
    """What befell the viewer, then each rival in the order that they acted, then the table."""
    blows = [event for event in events if is_blow(event, viewer)]
    by_seat: dict[int | None, list[Event]] = {} if viewer is None else {viewer: blows}
    for event in events:
        if not (is_blow(event, viewer) or (blows and event.seat == viewer)):
            by_seat.setdefault(event.seat, []).append(event)
    table = by_seat.pop(None, [])
    told = [(seat, own) for seat, own in by_seat.items() if own]
    if table and (len(told) < LINES or any(event.kind == "ended" for event in table)):
        told.append((None, table))
    letters = _LETTERS * LINES // max(LINES, len(told))
    return [
        Headline(seat, _joined(own if own is blows else _chosen(own, letters), names), own is blows)
        for seat, own in told
    ]


def is_blow(event: Event, viewer: int | None) -> bool:
    if viewer is None:
        return False
    return event.kind == "lost" if event.seat == viewer else event.target == viewer


def _chosen(events: Sequence[Event], letters: int) -> list[Event]:
    """The weightiest that fit, in their own order. Among equals the latest is kept."""
    ranked = sorted(
        range(len(events)),
        key=lambda at: (events[at].aside, _BY_WEIGHT.index(events[at].kind), -at),
    )
    kept: list[int] = []
    for at in ranked:
        letters -= len(events[at].text)
        if kept and letters < 0:
            break
        kept.append(at)
    return [events[at] for at in sorted(kept)]


def _joined(events: Sequence[Event], names: Sequence[str]) -> str:
    return " ".join(event.text for event in events)
