"""The whole picture of a view."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from math import atan2, degrees

from treasures_nb.core.board import Setting
from treasures_nb.core.moves import Move
from treasures_nb.games.treasure_quest import art, cards, layout, panels, terms
from treasures_nb.games.treasure_quest.atlas import Space
from treasures_nb.games.treasure_quest.backdrop import backdrop
from treasures_nb.games.treasure_quest.position import OUT, Position
from treasures_nb.games.treasure_quest.rules import QuestRules
from treasures_nb.games.treasure_quest.targets import SELL, targets
from treasures_nb.games.treasure_quest.terms import GOODS, KEY, SQUARES, some, things
from treasures_nb.games.treasure_quest.tray import FELT, Tray
from treasures_nb.games.treasure_quest.view import QuestView
from treasures_nb.scene import palette
from treasures_nb.scene.furniture import card, ring
from treasures_nb.scene.icons import Icon, icon
from treasures_nb.scene.model import Scene, Sketch, Spot
from treasures_nb.scene.shapes import Box, Circle, Group, Path, Rect, Shape

_ABOUT = {
    "pay day": f"Pay Day: roll past it for {terms.PAY} gold, or with four treasures to win",
    "trading post": "Trading Post: swap one supply for another",
    "provision store": f"Provision Store: buy any one supply for {terms.STORE_PRICE} gold",
    "chest": "Treasure Chest: draw a card",
    "map room": "Map Room: get a treasure map for free",
    "time warp": "Time Warp: change places with another player",
    "go directly": "Go Directly: jump to the entrance that you choose",
    "five gold": f"Five Gold: collect {terms.WINDFALL} gold",
    "free": "A free space.",
    "secret passage": "Secret Passage: on the way in, a map leads straight to the treasure.",
    "treasure": f"Stop here and pay {terms.TREASURE_KEYS} keys.",
}
_HALO: Icon = (Circle(0, 1, 17, palette.faded(palette.GLOW, 0.8), palette.WHITE, 1.5),)


def about(space: Space) -> str:
    """What a space is and does."""
    if space.kind == "supply":
        return f"Land here to buy {some(GOODS[space.goods[0]])} for {terms.SPACE_PRICE} gold"
    if space.kind == "entrance":
        return f"The entrance to the {space.name.title()}"
    if not space.depth:
        return _ABOUT[space.kind]
    needs = things(GOODS[good] for good in space.goods)
    effect = f"Hand in {needs}, or a life card." if needs else _ABOUT[space.kind]
    return " ".join(filter(None, (f"{space.title}:", space.story, effect)))


class Painter:
    def __init__(self, rules: QuestRules) -> None:
        self._rules = rules
        self.boxes = layout.boxes_of(rules.atlas)
        self.spots = {
            space.name: Spot(space.name, box, about(space), radius=box.w / 2 if space.depth else 6)
            for space, box in zip(rules.atlas.spaces, self.boxes, strict=True)
        }

    @cached_property
    def _backdrop(self) -> tuple[Shape, ...]:
        still = backdrop(self._rules.atlas, self.boxes, self._rules.players)
        return (*still, card(layout.TRAY, FELT, "#123528"))

    def picture(self, view: QuestView, selection: str | None, setting: Setting) -> Scene:
        sketch, raw, marked = Sketch(self._backdrop), view.raw, setting.marked
        live = targets(view, selection)
        sketch.add(*Tray(view, selection, live, setting.names).items())
        for name, spot in self.spots.items():
            if isinstance(move := live.get(name), Move):
                deed = view.game.board.describe(view, move)
                spot = spot._replace(live=True, label=f"Click to {deed}. {spot.label}")
            sketch.add(spot)
            if name in marked:
                sketch.add(Rect(*spot.box.grown(-0.5), "", palette.RECENT, 2.5, spot.radius))
        action = "Sell" if selection == SELL else "Give"
        for seat, player in enumerate(raw.players):
            status = "won" if view.phase == "won" else "" if view.is_over else "to move"
            name = setting.names[seat]
            sketch.add(*panels.panel(seat, name, player, status * (seat == raw.seat), live, action))
            for thing, box in panels.slots(seat).items():
                if seat == raw.seat and thing == selection:
                    sketch.add(ring(box, palette.CHOSEN))
                elif f"{thing} {seat}" in marked:
                    sketch.add(Rect(*box.grown(-1), "", palette.RECENT, 1.5, 5))
        sketch.add(*self._middle(view, setting), *self._pawns(raw, view.is_over))
        return sketch.scene()

    def odds(self, view: QuestView, adventure: str) -> Group:
        has_keys = view.raw.players[view.raw.seat].bag[KEY] >= terms.TREASURE_KEYS
        return cards.odds_card(adventure, view.risk(adventure, view.raw.seat), has_keys)

    def _middle(self, view: QuestView, setting: Setting) -> Iterator[Shape | Spot]:
        rules, player = self._rules, view.raw.players[view.raw.seat]
        drawn = [
            spot for event in setting.recent for spot in event.spots if spot.startswith("card ")
        ]
        if view.phase == "roll" and rules.may_enter(player.place, player.treasures):
            adventure = view.track[player.place]
            yield self.odds(view, adventure)
            yield Spot("odds", layout.MIDDLE, f"Going in: {view.risk(adventure, view.raw.seat)}")
        elif drawn:
            chest_card = rules.pack.chest[int(drawn[-1].split()[1])]
            yield cards.chest_face(rules.atlas, chest_card)
            words = f"{chest_card.name}: {cards.effect(rules.atlas, chest_card)}"
            yield Spot("chest", layout.MIDDLE, words)
        else:
            words = f"The chest holds {view.raw.chest.size} cards"
            yield Spot("chest", Box.around(*layout.MIDDLE.centre, 40), words, radius=40)

    def _pawns(self, raw: Position, is_over: bool) -> Iterator[Shape]:
        """They stand to one side, so that the space still shows. The mover's is on top."""
        standing = [seat for seat, player in enumerate(raw.players) if player.lives != OUT]
        for seat in sorted(standing, key=lambda one: one == raw.seat):
            player = raw.players[seat]
            crowd = [one for one in standing if raw.players[one].place == player.place]
            box = self.boxes[player.place]
            x, y = box.centre
            if player.place >= SQUARES:
                tip = f"M{max(box.w / 2, layout.NODE) + 1:g}-6l10 6l-10 6Z"
                pointer = (Path(tip, palette.SEATS[seat].dark, palette.WHITE, 1.8),)
                for way in ("in", "out") if player.heading == "either" else (player.heading,):
                    yield Group(pointer, x, y, angle=self._bearing(player.place, way))
            right, up = (15, 6) if player.place < SQUARES else (15, 13)
            if len(crowd) == 1 and self._rules.atlas.spaces[player.place].kind == "free":
                right, up = 0, 4  # nothing to see under it
            elif len(crowd) > 2:
                right = 21
            step = min(26, 42 / max(len(crowd) - 1, 1))
            halo = _HALO if seat == raw.seat and not is_over else ()
            piece = (*halo, icon(art.pawn(seat), 0, 0, 29))
            yield Group(piece, x + right - step * crowd.index(seat), y - up)

    def _bearing(self, place: int, way: str) -> int:
        atlas = self._rules.atlas
        ahead = atlas.inward(place, 1) if way == "in" else atlas.outward(place, 1)[0]
        (x, y), (far_x, far_y) = self.boxes[place].centre, self.boxes[ahead].centre
        return round(degrees(atan2(far_y - y, far_x - x)))


@lru_cache(maxsize=8)
def painter_for(rules: QuestRules) -> Painter:
    """Equal games share one, since planting the scenery takes a moment."""
    return Painter(rules)
