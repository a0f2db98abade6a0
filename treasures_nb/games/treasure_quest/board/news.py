"""What the latest moves changed, read from their facts."""

from collections.abc import Sequence
from dataclasses import replace

from treasures_nb.games._shared import Seat
from treasures_nb.games.treasure_quest.engine.position import OUT
from treasures_nb.games.treasure_quest.engine.view import QuestView
from treasures_nb.games.treasure_quest.setup.pack import ChestCard
from treasures_nb.kit import Event, Setting


def marked(setting: Setting) -> set[str]:
    """The places to which something came, and those from which it was paid or lost."""
    ends = {"gained": -1, "drew": -1, "paid": 0, "lost": 0, "discarded": 0}
    return {one.places[ends[one.kind]] for one in setting.recent if one.kind in ends and one.places}


def drawn_card(view: QuestView, setting: Setting) -> tuple[ChestCard, Seat] | None:
    """The latest chest card, and who drew it."""
    for event in reversed(setting.recent):
        if event.kind == "drew" and event.thing and event.seat is not None:
            return view.rules.pack.chest[view.rules.card_numbers[event.thing]], event.seat
    return None


def roller(view: QuestView, setting: Setting) -> Seat | None:
    """Who made the last roll. The position alone cannot always say, once someone is out."""
    seat, players, dice = view.raw.seat, view.raw.players, view.dice
    if view.step not in ("roll", "dice", "die", "turn limit"):
        return seat
    if players[seat - 1].lives != OUT:
        return seat if len(dice) == 2 and dice[0] == dice[1] else (seat - 1) % len(players)
    rolls = [event for event in setting.recent if event.kind in ("rolled", "walked")]
    return rolls[-1].seat if rolls else None


def retold(setting: Setting) -> Sequence[Event]:
    """Doubles lead the news only until the extra turn is taken. Then what it brought does."""
    told = list(setting.recent)
    for at, event in enumerate(told[:-1]):
        if event.rule == "doubles" and event.seat is not None:
            text = f"{setting.names[event.seat]} goes again for doubles."
            told[at] = replace(event, text=text, kind="noted")
    return told
