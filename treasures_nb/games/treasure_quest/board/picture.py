"""The whole picture of a view."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

from treasures_nb.games._shared import Item
from treasures_nb.games.treasure_quest.board import card_faces, layout, news, news_marks, panels
from treasures_nb.games.treasure_quest.board.backdrop import backdrop
from treasures_nb.games.treasure_quest.board.pieces import Pieces
from treasures_nb.games.treasure_quest.board.selection import SELL, targets
from treasures_nb.games.treasure_quest.board.tray import FELT, Tray, dice_box
from treasures_nb.games.treasure_quest.engine import terms
from treasures_nb.games.treasure_quest.engine.atlas import Space
from treasures_nb.games.treasure_quest.engine.narration import CHEST, DICE, slot
from treasures_nb.games.treasure_quest.engine.rules import QuestRules
from treasures_nb.games.treasure_quest.engine.terms import GOODS, KEY, some, things
from treasures_nb.games.treasure_quest.engine.view import QuestView
from treasures_nb.kit import (
    Box,
    Group,
    Move,
    Scene,
    Setting,
    Shape,
    Sketch,
    Spot,
    card,
    counted,
    listed,
    palette,
    ring,
)

_ABOUT = {
    "trading post": "Trading Post: swap one supply for another",
    "chest": "Treasure Chest: draw a card",
    "map room": "Map Room: get a treasure map for free",
    "time warp": "Time Warp: change places with another player",
    "go directly": "Jump: go directly to the corner that you choose",
    "five gold": f"Five Gold: collect {terms.WINDFALL} gold",
    "free": "A free space.",
    "secret passage": "Secret Passage: on the way in, a map leads straight to the treasure.",
    "treasure": f"Stop here and pay {terms.TREASURE_KEYS} keys.",
}
_REMINDERS = {
    "asks": "The supplies that each trail may ask for, and the keys that its treasure costs",
    "prices": "What things cost",
}


def about(rules: QuestRules, space: Space) -> str:
    """What a space is and does."""
    if space.kind == "supply":
        return f"Land here to buy {some(GOODS[space.goods[0]])} for {rules.supply_price} gold"
    if space.kind == "provision store":
        return f"Provision Store: buy any one supply for {rules.store_price} gold"
    if space.kind == "pay day":
        goal = terms.treasure_count(rules.needed)
        return f"Pay Day: roll past it for {rules.pay} gold, or with {goal} to win"
    if space.kind == "entrance":
        return f"The entrance to the {space.name.title()}"
    if not space.depth:
        return _ABOUT[space.kind]
    needs = things(GOODS[good] for good in space.goods)
    effect = f"Hand in {needs}, or a life card." if needs else _ABOUT[space.kind]
    return " ".join(filter(None, (f"{space.title}:", space.story, effect)))


def _spot(space: Space, box: Box, words: str) -> Spot:
    if not space.depth:
        return Spot(space.name, box, words, radius=6)
    wide = box.grown(4)  # so that a ring round it leaves the rim in sight
    return Spot(space.name, wide, words, radius=wide.w / 2)


class Painter:
    def __init__(self, rules: QuestRules) -> None:
        self._rules = rules
        self.boxes = layout.boxes_of(rules.atlas)
        self._pieces = Pieces(rules.atlas, self.boxes)
        self.spots = {
            space.name: _spot(space, box, about(rules, space))
            for space, box in zip(rules.atlas.spaces, self.boxes, strict=True)
        }

    @cached_property
    def _backdrop(self) -> tuple[Shape, ...]:
        still = backdrop(self._rules, self.boxes)
        return (*still, card(layout.TRAY, FELT, "#123528"))

    def picture(self, view: QuestView, selection: str | None, setting: Setting) -> Scene:
        sketch, raw = Sketch(self._backdrop), view.raw
        live = targets(view, selection)
        sketch.add(*Tray(view, selection, live, setting.names).items())
        for (name, spot), space in zip(self.spots.items(), self._rules.atlas.spaces, strict=True):
            if space.kind == "chest":
                cards = counted(raw.chest.size, "card")
                spot = spot._replace(label=f"{spot.label}. The chest holds {cards}")
            if isinstance(move := live.get(name), Move):
                deed = view.game.board.describe(view, move)
                spot = spot._replace(live=True, label=f"Click to {deed}. {spot.label}")
            sketch.add(spot)
        action = "Sell" if selection == SELL else "Give"
        chest = view.rules.pack.chest
        wordings = {kept: chest[number].wording for kept, number in view.rules.kept_cards.items()}
        mover_status = "won" if view.step == "won" else "" if view.is_over else "to move"
        for seat, player in enumerate(raw.players):
            status = mover_status if seat == raw.seat else ""
            name = setting.names[seat]
            sketch.add(*panels.panel(seat, name, player, status, live, action, wordings))
            sketch.add(*news_marks.changes(view, setting, seat))
            if seat == raw.seat and (chosen := panels.slots(seat).get(selection or "")):
                sketch.add(ring(chosen, palette.CHOSEN))
        for name, box in layout.reminders(len(raw.players)).items():
            sketch.add(Spot(name, box, _REMINDERS[name], radius=8))
        sketch.add(*news_marks.ways(view, setting, self.boxes))
        sketch.add(*self._middle(view, setting), *self._pieces.shapes(raw, view.is_over))
        sketch.add(*news_marks.alert(view, setting, self.boxes))
        return sketch.scene()

    def places(self, view: QuestView) -> dict[str, Box]:
        spaces = zip(self._rules.atlas.spaces, self.boxes, strict=True)
        places = {space.name: box for space, box in spaces}
        for seat in range(self._rules.players):
            places |= {slot(thing, seat): box for thing, box in panels.slots(seat).items()}
        places |= layout.reminders(self._rules.players)
        return places | {CHEST: layout.MIDDLE, DICE: dice_box(view)}

    def odds(self, view: QuestView, adventure: str) -> Group:
        has_keys = view.raw.players[view.raw.seat].bag[KEY] >= terms.TREASURE_KEYS
        risk = view.risk(adventure, view.raw.seat)
        return card_faces.odds_card(adventure, risk, has_keys, view.raw.seat)

    def _middle(self, view: QuestView, setting: Setting) -> Iterator[Item]:
        rules, player = self._rules, view.raw.players[view.raw.seat]
        drawn, roller = news.drawn_card(view, setting), news.roller(view, setting)
        name = "" if roller is None else setting.names[roller]
        rolled = f"{name} rolled" if name else "The last roll was"
        rolled += f" {listed(view.dice)}" if view.dice else ""
        if view.step == "roll" and rules.may_enter(player.place, player.treasures):
            adventure = view.track[player.place]
            mover, risk = setting.names[view.raw.seat], view.risk(adventure, view.raw.seat)
            yield self.odds(view, adventure)
            yield Spot("odds", layout.MIDDLE, f"If {mover} goes in: {risk}")
        elif drawn:
            chest_card, owner = drawn
            rival = "" if owner == view.seat else setting.names[owner]
            yield card_faces.chest_face(rules.atlas, chest_card, owner, rival)
            words = card_faces.in_words(rules.atlas, chest_card)
            yield Spot("chest", layout.MIDDLE, f"{setting.names[owner]} drew {words}")
        elif view.dice:
            yield card_faces.roll_card(view.dice, roller, name)
            yield Spot("last roll", layout.MIDDLE, rolled)
            return
        else:
            words = f"The chest holds {counted(view.raw.chest.size, 'card')}"
            yield Spot("chest", Box.around(*layout.MIDDLE.centre, 40), words, radius=40)
        if view.dice:
            yield card_faces.roll_tab(view.dice, roller, name)
            yield Spot("last roll", layout.ABOVE_MIDDLE, rolled)


@lru_cache(maxsize=8)
def painter_for(rules: QuestRules) -> Painter:
    """Equal games share one, since planting the scenery takes a moment."""
    return Painter(rules)
