"""Dig, a tiny game with luck and secrets, so that the core is tested apart from the real games.

On each of four turns a seat digs a coin into its hidden hand, or banks one. The richest bank wins.
"""

from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import Field

import treasures_nb as tnb
from treasures_nb.core import registry
from treasures_nb.core.errors import Problem
from treasures_nb.core.inputs.packs import Pack
from treasures_nb.core.inputs.schema import Model
from treasures_nb.core.model.board import Board, Component
from treasures_nb.core.model.chance import shuffled
from treasures_nb.core.model.moves import Move, Outcome
from treasures_nb.core.model.parts import Parts
from treasures_nb.core.model.rulebook import Rule, rulebook
from treasures_nb.core.model.rules import Result, Rules
from treasures_nb.core.model.view import View
from treasures_nb.core.tuples import removed, replaced
from treasures_nb.scene import furniture, palette
from treasures_nb.scene.model import Sketch
from treasures_nb.scene.shapes import Box, Circle

TURNS = 4
UNSEEN = 0


class Coin(Model):
    value: int = Field(ge=1, le=9)
    copies: int = Field(default=1, ge=1, le=20)


class DigPack(Pack):
    coins: tuple[Coin, ...] = Field(min_length=1)

    def problems(self, players):
        if (count := sum(coin.copies for coin in self.coins)) < players * TURNS:
            yield Problem("coins", f"there are {count}", f"at least {players * TURNS}")


@dataclass(frozen=True, slots=True)
class Spade(Move):
    form = "dig"


@dataclass(frozen=True, slots=True)
class Bank(Move):
    form = "bank {coin}"
    coin: int


@dataclass(frozen=True, slots=True)
class Find(Outcome):
    form = "find {coin}"
    coin: int


class Position(NamedTuple):
    sand: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]
    banks: tuple[tuple[int, ...], ...]
    turn: int = 0
    digging: bool = False


class DigRules(Rules):
    move_types = (Spade, Bank, Find)

    def __init__(self, options, pack):
        super().__init__(options, pack)
        self.coins = Counter(coin.value for coin in pack.coins for _ in range(coin.copies))

    def left(self, *places):
        taken = Counter(coin for place in places for coin in place)
        return tuple(sorted((self.coins - taken).elements()))

    def start(self):
        return Position(self.left(), ((),) * self.players, ((),) * self.players)

    def to_move(self, at):
        if at.turn >= TURNS * self.players:
            return None
        return tnb.CHANCE if at.digging else at.turn % self.players

    def moves(self, at):
        return (Spade(), *map(Bank, dict.fromkeys(at.hands[at.turn % self.players])))

    def odds(self, at):
        return [(Find(coin), copies) for coin, copies in Counter(at.sand).items()]

    def apply(self, at, move, tell):
        seat = at.turn % self.players
        hand, name = at.hands[seat], tell.names[seat] if tell else ""
        if isinstance(move, Spade):
            return at._replace(digging=True)
        if isinstance(move, Find):
            if tell:
                text = f"{name} finds a {move.coin}."
                tell("dig", text, seat, secret=True, veiled=f"{name} finds a coin.")
            hands = replaced(at.hands, seat, tuple(sorted((*hand, move.coin))))
            return Position(removed(at.sand, move.coin), hands, at.banks, at.turn + 1)
        if tell:
            tell("bank", f"{name} banks a {move.coin}.", seat)
        hands = replaced(at.hands, seat, removed(hand, move.coin))
        banks = replaced(at.banks, seat, (*at.banks[seat], move.coin))
        return Position(at.sand, hands, banks, at.turn + 1)

    def rule_in_force(self, at):
        return "dig"

    def refuse(self, at, move):
        return tnb.IllegalMove("bank", f"You hold no {move.coin}.")

    def result(self, at):
        scores = tuple(map(sum, at.banks))
        winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        return Result(winners, scores, "richest")

    def turns(self, at):
        return tuple(len(range(seat, at.turn, self.players)) for seat in range(self.players))

    def hide(self, at, seat):
        hands = (hand if s == seat else (UNSEEN,) * len(hand) for s, hand in enumerate(at.hands))
        return at._replace(sand=(), hands=tuple(hands))

    def guess(self, at, seat, rng):
        pool = shuffled(self.left(*at.hands, *at.banks), rng)
        hands = tuple(tuple(sorted(coin or pool.pop() for coin in hand)) for hand in at.hands)
        return at._replace(sand=tuple(sorted(pool)), hands=hands)

    def census(self, at):
        return Counter(coin for place in (at.sand, *at.hands, *at.banks) for coin in place)


class DigParts(Parts):
    hands: tuple[tuple[int, ...], ...] = ()
    banks: tuple[tuple[int, ...], ...] = ()
    turn: int = Field(default=0, ge=0)
    digging: bool = False

    def build(self, rules):
        hands, banks = (one or ((),) * rules.players for one in (self.hands, self.banks))
        at = Position(rules.left(*hands, *banks), hands, banks, self.turn, self.digging)
        if rules.census(at) != rules.coins:
            raise tnb.PositionError("The box has no such coins.")
        return at

    @classmethod
    def of(cls, rules, at):
        return cls(hands=at.hands, banks=at.banks, turn=at.turn, digging=at.digging)


class DigView(View):
    def text(self, names):
        places = zip(names, self.raw.hands, self.raw.banks, strict=True)
        return "\n".join(f"{name}: hand {hand}, bank {bank}" for name, hand, bank in places)


class DigBoard(Board):
    def __init__(self, rules):
        super().__init__(rules)
        self.rules = rules

    def picture(self, view, selection, setting):
        sketch = Sketch(furniture.table())
        for seat, name in enumerate(setting.names):
            box = Box(20, 20 + 40 * seat, 160, 28)
            sketch.add(furniture.name_plate(seat, name, box, to_move=view.to_move == seat))
        for index, text in enumerate(map(str, view.legal_moves())):
            sketch.add(*furniture.button(text, Box(20 + 110 * index, 400, 100, 40), text))
        return sketch.scene()

    def prompt(self, view, selection):
        return "dig or bank."

    def click(self, view, selection, spot):
        return next(move for move in view.legal_moves() if str(move) == spot)

    def clicks_for(self, view, move):
        return [str(move)]

    def ghost(self, view, move):
        return ()

    def components(self):
        for value in self.rules.coins:
            yield Component("coins", f"worth {value}", 40, 40, (Circle(20, 20, 18, palette.GOLD),))


class Dig(tnb.Game):
    name = "dig"
    title = "Dig"
    player_counts = range(2, 4)
    has_secrets = True
    rulebook = rulebook(Rule("dig", "Dig", "Take a coin."), Rule("bank", "Bank", "Keep a coin."))
    pack_type = DigPack
    rules_type = DigRules
    parts_type = DigParts
    view_type = DigView
    board_type = DigBoard


@contextmanager
def registered():
    """While this lasts a save can find the game. Other tests never see it in `tnb.GAMES`."""
    before = dict(tnb.GAMES)
    tnb.register(Dig)
    try:
        yield
    finally:
        registry._games.clear()
        registry._games.update(before)


def match_after(*moves, seed=1, **options):
    match = tnb.Match(Dig(), seed, **options)
    for move in moves:
        match.play(move)
    return match
