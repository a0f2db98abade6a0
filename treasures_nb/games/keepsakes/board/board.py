"""The board of Keepsakes, and what clicks on it mean."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from treasures_nb.games._shared import Seat, without_article
from treasures_nb.games.keepsakes.board import news, previews, table_picture
from treasures_nb.games.keepsakes.board.art.streets import streets
from treasures_nb.games.keepsakes.board.components import components
from treasures_nb.games.keepsakes.board.counter_picture import counter
from treasures_nb.games.keepsakes.board.cues import cues_for
from treasures_nb.games.keepsakes.board.places import cards_in_hand, places_in
from treasures_nb.games.keepsakes.board.selection import Offer, Picked, card_spot
from treasures_nb.games.keepsakes.board.town_picture import seat_colour, token_of, town
from treasures_nb.games.keepsakes.engine import facts, moves, spots
from treasures_nb.games.keepsakes.engine.components.cards import (
    slots_of,
    spoken,
    total_of,
)
from treasures_nb.games.keepsakes.engine.printed import spelled_cards
from treasures_nb.games.keepsakes.engine.refusals import no_trade, out_of_order
from treasures_nb.games.keepsakes.engine.rules import KeepsakesRules
from treasures_nb.games.keepsakes.engine.view import KeepsakesView
from treasures_nb.kit import (
    Board,
    Box,
    Component,
    Cue,
    Event,
    Icon,
    IllegalMove,
    Move,
    Outcome,
    Scene,
    Setting,
    Shape,
    Sketch,
    counted,
    icon,
    palette,
    table,
)

Answer = Picked | Move | None

_PROMPTS = {
    "choose": "pick your character.",
    "draw": "click the deck to draw 2 cards, or take 1 face-up card.",
    "swap": "click the player to swap places with.",
    "visit": "click any shop to go straight there.",
    "move": "click a keepsake in any shop, to move it. It may be anyone's.",
}


class KeepsakesBoard(Board[KeepsakesView, Picked]):
    keys: ClassVar[Mapping[str, str]] = {"d": spots.DECK, "t": spots.TRADE}
    pace = 0.9

    def __init__(self, rules: KeepsakesRules) -> None:
        super().__init__(rules)
        self._box = rules.box
        self._backdrop = (*table(), *streets(rules.box))

    def picture(self, view: KeepsakesView, selection: Picked | None, setting: Setting) -> Scene:
        offer, sketch = Offer(view, selection), Sketch(self._backdrop)
        if view.step == "choose":
            sketch.add(*table_picture.characters(offer))
        else:
            sketch.add(*table_picture.hand(offer, setting))
        sketch.add(*town(offer, setting), *table_picture.trunks(offer, setting))
        sketch.add(*counter(offer, setting))
        if view.step != "choose":
            sketch.add(*table_picture.piles(offer, setting))
        return sketch.scene()

    def prompt(self, view: KeepsakesView, selection: Picked | None) -> str:
        offer = Offer(view, selection)
        if offer.keepsake:
            return "click the shop to put the keepsake in."
        if view.step == "travel":
            return self._travel_prompt(offer)
        if extra := self._box.extra_cards(view.raw):
            drawn = "card is" if extra == 1 else "cards are"
            return f"the extra {drawn} drawn, so now draw 2 cards as usual, or take 1 face-up card."
        if view.step == "draw" and self._box.is_bonus_due(view.raw):
            return "draw 2 cards from the deck, or take 1 face-up card. Your bonus card follows."
        if view.step == "trade":
            if not offer.payments:
                return "your cards do not pay this price, so draw 2 cards or take 1 face-up card."
            if offer.cards in offer.payments:
                return "click Trade to pay with the raised cards, or pick others, or just draw."
            return "pick a card for each oval of the price, or just draw."
        discard = f"you may keep only {view.hand_limit} cards, so click one to discard."
        return _PROMPTS.get(view.step, discard)

    def _travel_prompt(self, offer: Offer) -> str:
        if offer.may_draw:
            return "your cards take you nowhere, so draw 2 cards or take 1 face-up card."
        if not offer.cards:
            ready = self._box.has_enough(offer.view.raw, offer.view.raw.seat)
            goal = " Home, by exact count" if ready else ""
            return f"pick cards of one colour to travel{goal}."
        steps = counted(total_of(offer.cards), "step")
        if offer.ends:
            return f"click a lit space to walk {steps}, or pick more cards."
        return f"there is no free space {steps} away, so pick other cards."

    def click(self, view: KeepsakesView, selection: Picked | None, spot: str) -> Answer:
        offer = Offer(view, selection)
        match spot.split(":"):
            case ["character", name]:
                return moves.Choose(name)
            case ["card", card, *copy]:
                return self._card(offer, view.hand.index(card) + sum(map(int, copy)))
            case ["deck"]:
                return moves.Draw()
            case ["row", index]:
                return moves.Take(view.row[int(index)])
            case ["trade"]:
                return moves.Trade(offer.cards)
            case ["mover" | "trunk", seat] if view.step == "swap":
                return moves.Swap(int(seat))
            case ["keepsake", shop, owner] if view.step == "move":
                keepsake = (int(owner), shop)
                return None if offer.keepsake == keepsake else Picked(keepsake=keepsake)
            case ["keepsake", shop, _]:
                return self._place(offer, shop, through_cover=True)
            case ["mover", seat]:
                return self._place(offer, view.places[int(seat)], through_cover=True)
            case ["space" | "shop", name]:
                return self._place(offer, name)
        return selection

    def _card(self, offer: Offer, slot: int) -> Answer:
        view = offer.view
        if view.step.endswith("discard"):
            return moves.Discard(view.hand[slot])
        if (slots := offer.toggled(slot)) is not None:
            return Picked(slots) if slots or offer.payments else None
        if view.step == "trade":
            shop = view.raw.places[view.raw.seat]
            price, marks = self._box.price(view.raw, shop), [spots.shop(view.places[view.raw.seat])]
            if offer.payments:
                card = spoken([view.hand[slot]])
                raise IllegalMove("trade", f"The {card} fits no oval. The price is {price}.", marks)
            short = counted(price.missing(view.hand), "card")
            raise IllegalMove("trade", f"The price is {price}. You are {short} short.", marks)
        if offer.travels:
            raise IllegalMove("travel", "That colour reaches no free space. Try another.")
        raise out_of_order(self._box, view.raw)

    def _place(self, offer: Offer, name: str, *, through_cover: bool = False) -> Answer:
        """A click on a space or a shop, or on a piece that covers one."""
        view, box = offer.view, self._box
        space, here = box.town.numbers[name], view.raw.places[view.raw.seat]
        move: Move
        if view.step == "travel" and offer.cards:
            move = moves.Travel(offer.cards, name)
        elif view.step == "visit" and space in box.shops:
            move = moves.Visit(name)
        elif offer.keepsake and space in box.shops:
            move = moves.MoveKeepsake(*offer.keepsake, name)
        elif offer.travels and space != here:
            steps = counted(box.town.distances[here][space], "step")
            sentence = f"That is {steps} away. First pick cards from your hand to get there."
            raise IllegalMove("travel", sentence, [spots.HAND])
        elif offer.payments and space == here:
            raise IllegalMove("trade", "To buy your keepsake, click Trade.", [spots.TRADE])
        elif view.step == "draw" and space == here and space in box.shops:
            raise no_trade(box, view.raw)
        else:
            raise out_of_order(box, view.raw)
        # The live spot under a piece takes such clicks, so the piece itself plays nothing.
        return offer.picked if through_cover and move in view.legal_moves() else move

    def clicks_for(self, view: KeepsakesView, move: Move) -> Sequence[str]:
        hand = view.hand
        match move:
            case moves.Travel(cards, to):
                # A lesson may ask for a try at a space that a mover covers.
                covered = to in view.places and move not in view.legal_moves()
                target = spots.mover(view.places.index(to)) if covered else spots.space(to)
                return [*(card_spot(hand, n) for n in slots_of(hand, cards)), target]
            case moves.Trade(cards):
                raised, wanted = Offer(view, None).slots, slots_of(hand, cards)
                changes = [n for n in raised if n not in wanted]
                changes += [n for n in wanted if n not in raised]
                return [*(card_spot(hand, n) for n in changes), spots.TRADE]
            case moves.Take(card):
                return [spots.row(view.row.index(card))]
            case moves.Discard(card):
                return [spots.card(card)]
            case moves.Swap(seat):
                return [spots.mover(seat)]
            case moves.Visit(shop):
                return [spots.shop(shop)]
            case moves.MoveKeepsake(owner, shop, to):
                return [spots.keepsake(shop, owner), spots.shop(to)]
            case moves.Choose(name):
                return [spots.character(name)]
        return [spots.DECK]

    def preview(self, view: KeepsakesView, selection: Picked | None, spot: str) -> Sequence[Shape]:
        if not view.is_my_turn or not spot.startswith(("space:", "shop:", "mover:", "trunk:")):
            return ()
        try:
            move = self.click(view, selection, spot)
        except IllegalMove:
            return ()
        if not isinstance(move, Move) or move not in view.legal_moves():
            return ()
        if isinstance(move, moves.Travel):
            return previews.route(Offer(view, selection), move)
        return previews.ghost(view, move)

    def ghost(self, view: KeepsakesView, move: Move) -> Sequence[Shape]:
        return previews.ghost(view, move)

    def describe(self, view: KeepsakesView, move: Move) -> str:
        def place(name: str) -> str:
            words = self._box.title_of(self._box.town.numbers[name])
            return f"{without_article(words)} {name}" if words.endswith(" space") else words

        match move:
            case moves.Travel(cards, to):
                return f"play {spoken(cards)} to {place(to)}"
            case moves.Trade(cards):
                return f"trade {spoken(cards)}"
            case moves.Take(card):
                return f"take the face-up {spoken([card])}"
            case moves.Discard(card):
                return f"discard the {spoken([card])}"
            case moves.Swap(seat):
                return f"swap places with {view.characters[seat].title()}"
            case moves.Visit(shop):
                return f"go to {place(shop)}"
            case moves.MoveKeepsake(owner, shop, to):
                whose = view.characters[owner].title()
                return f"move {whose}'s keepsake from {place(shop)} to {place(to)}"
            case moves.Choose(name):
                return f"play as {name.title()}"
        return "draw from the deck"

    def describe_outcome(self, view: KeepsakesView, outcome: Outcome) -> str:
        if isinstance(outcome, moves.Action):
            return f"turn up the action card: {self._box.action_in_words(outcome.card)}"
        assert isinstance(outcome, moves.Deal)
        card = spoken([outcome.card])
        if view.step in ("deck", "gift"):
            return f"draw the {card}"
        if view.step == "deal" and min(view.hand_sizes) < self._box.first_hand:
            return f"deal the {card}"
        return f"lay the {card} face up"

    def places(self, view: KeepsakesView) -> Mapping[str, Box]:
        return places_in(view)

    def places_during(self, view: KeepsakesView, selection: Picked | None) -> Mapping[str, Box]:
        return places_in(view, selection)

    def copies(self, view: KeepsakesView, selection: Picked | None) -> Sequence[tuple[str, Box]]:
        return cards_in_hand(view, selection)

    def respell_place(self, words: str) -> str:
        printed = self._box.printed
        return spelled_cards(printed.character(printed.space(words)))

    def cues(self, event: Event, before: KeepsakesView, after: KeepsakesView) -> Sequence[Cue]:
        if before.step == "choose" and event.kind == "chose" and event.seat is not None:
            way = event.places[0], facts.trunk(event.seat)
            return [Cue("lay", way, art=(icon(token_of(after, event.seat), 0, 0, 56),))]
        usual = super().cues(event, before, after)
        return [cue for one in usual for cue in cues_for(event, one, before)]

    def badge(self, view: KeepsakesView, seat: Seat) -> Icon:
        has_chosen = seat < len(view.raw.characters)
        return token_of(view, seat) if has_chosen else super().badge(view, seat)

    def colour(self, view: KeepsakesView, seat: Seat) -> palette.Colour:
        has_chosen = seat < len(view.raw.characters)
        return seat_colour(view, seat) if has_chosen else super().colour(view, seat)

    def news(self, setting: Setting) -> Sequence[Event]:
        return news.retold(setting)

    def score_table(self, view: KeepsakesView) -> Mapping[str, Sequence[int | str]]:
        return {
            "Keepsakes": view.collected,
            "Steps from Home": [view.distance(place, "home") for place in view.places],
        }

    def components(self) -> Iterator[Component]:
        return components(self._box)
