"""Keepsakes as numbers. Its page in the docs lists the blocks of actions and observations."""

from itertools import accumulate, combinations_with_replacement
from math import prod
from typing import get_args

from treasures_nb.games.keepsakes.engine import moves
from treasures_nb.games.keepsakes.engine.components.cards import (
    COLOURS,
    ROW,
    Cards,
    by_colour,
    colour_of,
    slots_of,
    value_of,
)
from treasures_nb.games.keepsakes.engine.components.prices import LINKED_OVALS
from treasures_nb.games.keepsakes.engine.position import TRUNK, Step
from treasures_nb.games.keepsakes.engine.rules import KeepsakesRules
from treasures_nb.games.keepsakes.engine.view import KeepsakesView
from treasures_nb.games.keepsakes.setup.pack import MOST_GIFT, MOST_OVALS, SHOPS
from treasures_nb.kit import Encoding, Move, one_hot

SHORT_PLAY = 3  # plays of up to this many cards have numbers of their own
_STEPS = get_args(Step)


class KeepsakesEncoding(Encoding[KeepsakesView]):
    def __init__(self, rules: KeepsakesRules) -> None:
        super().__init__(rules)
        self._box = box = rules.box
        self._turn_limit = rules.turn_limit
        self._shops = {shop.name: n for n, shop in enumerate(box.pack.shops)}
        self._characters = {one.name: n for n, one in enumerate(box.pack.characters)}
        runs = by_colour(tuple(box.cards))
        short = (
            cards
            for run in runs
            for size in range(1, SHORT_PLAY + 1)
            for cards in combinations_with_replacement(run, size)
        )
        self._short_plays = {cards: n for n, cards in enumerate(short)}
        plays = len(self._short_plays) + _most_plays(box.fullest_hand, max(map(len, runs)))
        sizes = {
            moves.Choose: len(self._characters),
            moves.Draw: 1,
            moves.Take: len(box.cards),
            moves.Discard: len(box.cards),
            moves.Swap: self.players - 1,
            moves.Visit: SHOPS,
            moves.MoveKeepsake: self.players * SHOPS * SHOPS,
            moves.Trade: 1 << box.fullest_hand,
            moves.Travel: plays * len(box.town.names),
        }
        self._first = dict(zip(sizes, accumulate(sizes.values(), initial=0), strict=False))
        self.actions = sum(sizes.values())
        self.outcomes = (*rules.deals, *rules.actions)
        # A turn: travel, an action's choice or discards, trade, draw, and three more discards.
        turns = rules.turn_limit * (6 + MOST_GIFT)
        self.longest_game = self.players * (1 + turns + box.fullest_hand - box.hand_limit)

    def action(self, view: KeepsakesView, move: Move) -> int:
        return self._first[type(move)] + self._within_block(view, move)

    def _within_block(self, view: KeepsakesView, move: Move) -> int:
        box, seat = self._box, view.raw.seat
        match move:
            case moves.Travel(cards, to):
                return self._play(view.hand, cards) * len(box.town.names) + box.town.numbers[to]
            case moves.Trade(cards):
                return sum(1 << slot for slot in slots_of(view.hand, cards))
            case moves.Take(card) | moves.Discard(card):
                return box.card_numbers[card]
            case moves.Swap(rival):
                return (rival - seat) % self.players - 1
            case moves.Visit(shop):
                return self._shops[shop]
            case moves.MoveKeepsake(owner, shop, to):
                whose = (owner - seat) % self.players
                return (whose * SHOPS + self._shops[shop]) * SHOPS + self._shops[to]
            case moves.Choose(name):
                return self._characters[name]
        return 0

    def _play(self, hand: Cards, cards: Cards) -> int:
        if len(cards) <= SHORT_PLAY:
            return self._short_plays[cards]
        runs = filter(None, by_colour(hand))
        plays = (play.cards for run in runs for play in self._box.plays(run))
        long = [play for play in plays if len(play) > SHORT_PLAY]
        return len(self._short_plays) + long.index(cards)

    def observe(self, view: KeepsakesView) -> list[float]:
        box, position, me = self._box, view.raw, view.seat or 0
        numbers = one_hot(_STEPS, position.step)
        numbers += one_hot(range(self.players), (position.seat - me) % self.players)
        numbers += one_hot(COLOURS, position.travelled)
        numbers += [position.round / self._turn_limit, position.owed / MOST_GIFT]
        for cards in (view.hand, position.row, position.discards):
            numbers += [cards.count(card) / count for card, count in box.cards.items()]
        for slot in range(box.fullest_hand):
            held = view.hand[slot : slot + 1]
            numbers += [float(colour in map(colour_of, held)) for colour in COLOURS]
            numbers.append(value_of(held[0]) / 6 if held else 0.0)
        for turn in range(self.players):
            seat = (me + turn) % self.players
            numbers += one_hot(range(len(box.town.names)), position.places[seat])
            numbers += [position.keepsakes[seat].count(at) / SHOPS for at in (*box.shops, TRUNK)]
            numbers.append(len(position.hands[seat]) / (box.fullest_hand + MOST_GIFT))
        for shop in box.shops:
            price = box.price(position, shop)
            ovals = (*price.coloured, price.gray, LINKED_OVALS * price.linked)
            numbers += [count / MOST_OVALS for count in ovals]
        kinds, pile = range(len(box.action_names)), position.actions
        odds = dict(pile.odds())
        numbers += [odds.get(kind, 0) / sum(odds.values()) for kind in kinds]
        return [*numbers, len(position.row) / ROW]


def _most_plays(cards: int, values: int) -> int:
    """A bound on the plays of a full hand: all one colour, spread evenly over its values."""
    return prod((cards + n) // values + 1 for n in range(values))
