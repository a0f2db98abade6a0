"""What the latest moves changed, read from their facts."""

from treasures_nb.games._shared import Seat
from treasures_nb.games.treasure_quest.engine.position import OUT
from treasures_nb.games.treasure_quest.engine.view import QuestView
from treasures_nb.games.treasure_quest.setup.pack import ChestCard
from treasures_nb.kit import Setting


def marked(view: QuestView, setting: Setting) -> set[str]:
    """The spaces where pieces stood, and what players got or had to give up."""
    spaces, players = view.rules.atlas.spaces, view.raw.players
    demanding = {space.name for space in spaces if space.kind in ("challenge", "treasure")}
    places: set[str] = set()
    for event in setting.recent:
        if event.kind == "walked":
            places.update((event.places[0], event.places[-1]))
        elif event.kind == "gained" and event.seat is not None:
            places.update((event.places[-1], spaces[players[event.seat].place].name))
        elif event.kind in ("paid", "discarded") and event.places[-1] not in demanding:
            places.add(event.places[-1])  # a price that was chosen is no news
        else:
            places.update(event.places)
    return places


def drawn_card(view: QuestView, setting: Setting) -> ChestCard | None:
    for event in reversed(setting.recent):
        if event.kind == "drew" and event.thing:
            return view.rules.pack.chest[view.rules.card_numbers[event.thing]]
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
