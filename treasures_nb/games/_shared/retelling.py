"""Several events as one sentence of the news, which has no room for each."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from treasures_nb.kit import Event, Setting


def summed(
    setting: Setting, belongs: Callable[[Event], object], deed: Callable[[Sequence[Event]], str]
) -> Setting:
    """Each seat's events that belong become one, where the last was. `deed` follows the name."""
    groups: dict[int, list[Event]] = {}
    for event in setting.recent:
        if event.seat is not None and belongs(event):
            groups.setdefault(event.seat, []).append(event)
    told = []
    for event in setting.recent:
        if event.seat is None or not belongs(event):
            told.append(event)
        elif event is (group := groups[event.seat])[-1]:
            told.append(replace(event, text=f"{setting.names[event.seat]} {deed(group)}"))
    return setting._replace(recent=tuple(told))


def without(setting: Setting, unwanted: Callable[[Event], object]) -> Setting:
    return setting._replace(recent=tuple(one for one in setting.recent if not unwanted(one)))
