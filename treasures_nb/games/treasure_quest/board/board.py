"""Clicks, prompts and previews on the Treasure Quest board."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from treasures_nb.games._shared import rings
from treasures_nb.games.treasure_quest.board import art, card_faces, cues, layout, news
from treasures_nb.games.treasure_quest.board.backdrop import face
from treasures_nb.games.treasure_quest.board.picture import about, painter_for
from treasures_nb.games.treasure_quest.board.selection import (
    DIRECT,
    SELL,
    TRAVEL,
    destination,
    targets,
    ways_to,
)
from treasures_nb.games.treasure_quest.engine import moves, terms
from treasures_nb.games.treasure_quest.engine.position import OUT
from treasures_nb.games.treasure_quest.engine.printed import our_name
from treasures_nb.games.treasure_quest.engine.risk import percent
from treasures_nb.games.treasure_quest.engine.rules import DICE, DIE, QuestRules
from treasures_nb.games.treasure_quest.engine.terms import ADVENTURES, GOOD, GOODS, some
from treasures_nb.games.treasure_quest.engine.view import QuestView
from treasures_nb.kit import (
    Board,
    Box,
    Component,
    Cue,
    Event,
    Group,
    IllegalMove,
    Move,
    Outcome,
    Rect,
    Scene,
    Setting,
    Shape,
    arrow,
    icon,
    label,
    palette,
)

_PROMPTS = {
    "direction": "choose a way: in to the treasure, or out.",
    "trading post": "click a supply of yours to swap, or say no.",
    "go directly": "click the corner that you want to jump to.",
    "time warp": "choose the player to change places with.",
    "secret passage": "use a map to go straight to the treasure, or say no.",
    "cards": "play a kept card, or end your turn.",
    SELL: f"click a supply of yours to sell it for {terms.SALE_PRICE} gold.",
    DIRECT: "click the corner that your card takes you to.",
}


class QuestBoard(Board[QuestView, str]):
    keys: ClassVar[Mapping[str, str]] = {
        "r": "dice",
        "g": "go in",
        "b": "buy",
        "n": "pass",
        "e": "play escape",
    }
    pace = 0.25

    def __init__(self, rules: QuestRules) -> None:
        super().__init__(rules)
        self._rules = rules
        self._painter = painter_for(rules)

    def picture(self, view: QuestView, selection: str | None, setting: Setting) -> Scene:
        return self._painter.picture(view, selection, setting)

    def prompt(self, view: QuestView, selection: str | None) -> str:
        player = view.raw.players[view.raw.seat]
        rules, here = self._rules, self._rules.atlas.spaces[player.place]
        if selection == TRAVEL:
            return f"click a corner to travel there for {rules.corner_price} gold."
        if selection:
            return _PROMPTS.get(selection) or f"choose what to take for {some(selection)}."
        if view.step in ("supply space", "provision store"):
            price = rules.prices[view.step]
            first = "buy" if player.gold >= price else "sell something to buy"
            offer = some(GOODS[here.goods[0]]) if here.goods else "any one supply"
            return f"{first} {offer} for {price} gold, or say no."
        if view.step == "danger":
            cost = "lose a life card" if player.lives else "you are out of the game"
            return f"you cannot hand in {here.spoken_demands}. Play a card to leave, or {cost}."
        if view.step == "trading post" and not any(player.bag):
            return "you have nothing left to swap. Travel to a corner, or say no."
        if view.step in _PROMPTS:
            return _PROMPTS[view.step]
        if self._rules.may_enter(player.place, player.treasures):
            return f"go into the {here.name.title()} with one die, or walk past with two."
        has_card = any(
            isinstance(one, moves.Escape | moves.GoDirectly) for one in view.legal_moves()
        )
        roll = f"click the {'die' if here.depth else 'dice'} to roll"
        return f"{roll}, or play a card." if has_card else f"{roll}."

    def click(self, view: QuestView, selection: str | None, spot: str) -> str | Move | None:
        live = targets(view, selection)
        if spot in live:
            return None if live[spot] == selection else live[spot]
        meant = self._meant(view, selection, spot)
        if meant is None or meant not in view.legal_moves():
            return meant or selection
        # A legal move asked for in another way costs something, so it takes a second click.
        clicks = ways_to(view, meant)[0]
        return clicks[0] if clicks[0] in (SELL, TRAVEL, DIRECT) else selection

    def _meant(self, view: QuestView, selection: str | None, spot: str) -> Move | None:
        """The move that a click on a spot that is not live most likely asks for."""
        seat, step, atlas = view.raw.seat, view.step, self._rules.atlas
        player = view.raw.players[seat]
        here = atlas.spaces[player.place]
        other = next(name for name in ADVENTURES if name != here.name)
        thing, _, owner = spot.rpartition(" ")
        if thing == "shelf":
            return moves.Swap(selection, owner) if selection in GOOD else moves.Buy(owner)
        if thing == "choose" or spot in ADVENTURES:
            if selection is None and step == "roll" and spot == here.name:
                return moves.GoIn()
            by_card = selection == DIRECT or (selection is None and player.directs)
            return (moves.GoDirectly if by_card else moves.Travel)(owner)
        if spot in self._painter.spots:
            space = atlas.spaces[atlas.places[spot]]
            if space.kind == "supply" and (space == here or step == "supply space"):
                return moves.Buy(GOODS[space.goods[0]])
            if space == here and space.kind == "trading post":
                return moves.Swap("rope", "key") if step != "trading post" else None
            if step == "roll" and space.depth and not here.depth:
                return moves.GoIn() if here.adventure in (-1, space.adventure) else None
            if (
                step == "roll"
                and here.depth
                and space.adventure == here.adventure
                and space != here
            ):
                way = "in" if space.depth > here.depth else "out"
                return moves.Head(way) if way != player.heading else None
            return None
        if owner.isdigit() and (thing in GOOD or thing == "lives"):
            if int(owner) != seat:
                raise IllegalMove("trading-post", "Players never trade with each other.")
            if step == "trading post" and selection != SELL:
                return moves.Swap(thing, "rope" if thing == "key" else "key")
            return moves.Sell(thing)
        return {
            "dice": moves.Roll(),
            "go in": moves.GoIn(),
            "buy": moves.Buy(GOODS[here.goods[0]]) if here.goods else None,
            SELL: moves.Sell("key"),
            TRAVEL: moves.Travel(other),
            f"escape {seat}": moves.Escape(),
            f"go directly {seat}": moves.GoDirectly(other),
        }.get(spot)

    def clicks_for(self, view: QuestView, move: Move) -> Sequence[str]:
        return ways_to(view, move)[0]

    def preview(self, view: QuestView, selection: str | None, spot: str) -> Sequence[Shape]:
        move, shapes = targets(view, selection).get(spot), []
        if isinstance(move, moves.Roll | moves.GoIn):
            return self._landings(view, isinstance(move, moves.GoIn))
        if isinstance(move, Move):
            shapes += self._route(view, move, palette.CHOSEN)
        adventure = spot.removeprefix("choose ")
        held = terms.treasures_in(view.raw.players[view.raw.seat].treasures)
        if adventure in ADVENTURES and adventure not in held and not view.is_over:
            shapes.append(self._painter.odds(view, adventure))
        return shapes

    def _landings(self, view: QuestView, going_in: bool) -> list[Shape]:
        """The chance of each space that the roll may reach."""
        atlas, player = self._rules.atlas, view.raw.players[view.raw.seat]
        heading = "in" if going_in else player.heading
        weights: Counter[int] = Counter()
        if heading == "on":
            for dice, weight in DICE:
                weights[atlas.around(player.place, dice.low + dice.high)[0]] += weight
        for die, _ in DIE:
            if heading in ("in", "either"):
                weights[atlas.inward(player.place, die.pips)] += 1
            if heading in ("out", "either"):
                weights[atlas.outward(player.place, die.pips)[0]] += 1
        shapes: list[Shape] = []
        for place, weight in weights.items():
            tag = layout.tag_for(place, self._painter.boxes[place])
            chance = percent(weight / (36 if heading == "on" else 6))
            words = label(*tag.centre, chance, fill=palette.WHITE, align="center", bold=True)
            shapes.append(Group((Rect(*tag, "#0c6965", palette.WHITE, 1, 7), words)))
        return shapes

    def _route(self, view: QuestView, move: Move, colour: str) -> list[Shape]:
        seat, boxes = view.raw.seat, self._painter.boxes
        start, end = view.raw.players[seat].place, destination(view, move)
        if start == end:
            return []
        there = boxes[end].centre
        faint = icon(art.pawn(seat), *there, 27)._replace(opacity=0.75)
        return [arrow(boxes[start].centre, there, colour), faint]

    def ghost(self, view: QuestView, move: Move) -> Sequence[Shape]:
        scene = self.picture(view, None, Setting(("",) * self.players))
        clicks = rings(scene, self.clicks_for(view, move), palette.POINTER)
        return [*clicks, *self._route(view, move, palette.POINTER)]

    def describe(self, view: QuestView, move: Move) -> str:
        there = self._rules.atlas.spaces[destination(view, move)]
        match move:
            case moves.Roll():
                if there.kind == "entrance":
                    return "walk past with two dice"
                return "roll the die" if there.depth else "roll the dice"
            case moves.GoIn():
                return f"go into the {there.name.title()}"
            case moves.Buy(supply) | moves.Sell(supply):
                return f"{type(move).__name__.lower()} {some(supply)}"
            case moves.Swap(give, take):
                return f"swap {some(give)} for {some(take)}"
            case moves.Pass() if view.step == "danger":
                has_life = view.raw.players[view.raw.seat].lives
                return "lose a life card" if has_life else "go out of the game"
            case moves.Travel():
                return f"pay {self._rules.corner_price} gold to travel to {there.title}"
            case moves.Pass():
                return "end the turn" if view.step == "cards" else "say no thanks"
            case moves.TakePassage():
                return "take the Secret Passage"
            case moves.Head(way):
                return f"head {way} to {there.title}"
            case moves.Warp(seat):
                return f"change places with the {_PIECES[seat]} piece at {there.title}"
        return f"{_VERBS[type(move)]} to {there.title}"

    def describe_outcome(self, view: QuestView, outcome: Outcome) -> str:
        match outcome:
            case moves.Dice(low, high):
                return f"roll {low} and {high}"
            case moves.Die(pips):
                return f"roll a {pips}"
        assert isinstance(outcome, moves.Draw)
        return f"draw {self._rules.pack.chest[self._rules.card_numbers[outcome.card]].name}"

    def places(self, view: QuestView) -> Mapping[str, Box]:
        return self._painter.places(view)

    def respell_place(self, words: str) -> str:
        spaces, number = self._rules.atlas.spaces, words.removeprefix("square ")
        if number.isdecimal() and int(number) < terms.SQUARES:
            return spaces[int(number)].name
        return our_name(words)

    def cues(self, event: Event, before: QuestView, after: QuestView) -> Sequence[Cue]:
        usual = super().cues(event, before, after)
        return [cue for one in usual for cue in cues.cues_for(event, one)]

    def news(self, setting: Setting) -> Sequence[Event]:
        return news.retold(setting)

    def score_table(self, view: QuestView) -> Mapping[str, Sequence[int | str]]:
        players = view.raw.players
        return {
            "Treasures": [player.treasures.bit_count() for player in players],
            "Life cards": ["out" if one.lives == OUT else one.lives for one in players],
            "Gold": [player.gold for player in players],
            "Turns": [player.turns for player in players],
        }

    def components(self) -> Iterable[Component]:
        atlas, middle = self._rules.atlas, layout.MIDDLE
        for square, space in enumerate(atlas.spaces):
            table = ADVENTURES[space.adventure] if space.depth else "track"
            words = about(self._rules, space)
            caption = words if space.depth else f"Square {square}. {words}"
            yield Component(table, caption, 60, 60, (Group(face(space, 55, 45), 30, 30),))
        for card in self._rules.pack.chest:
            caption = f"{card.count} × {card_faces.in_words(atlas, card)}"
            drawn = card_faces.chest_face(atlas, card)._replace(x=2, y=1)
            yield Component("chest", caption, middle.w + 5, middle.h + 6, (drawn,))


_COLOUR_NAMES = {colour.main: name for name, colour in palette.COLOURS.items()}
_PIECES = [_COLOUR_NAMES[seat.main] for seat in palette.SEATS]
_VERBS: dict[type[Move], str] = {
    moves.Jump: "jump",
    moves.GoDirectly: "play Go Directly",
    moves.Escape: "play Emergency Escape",
}
