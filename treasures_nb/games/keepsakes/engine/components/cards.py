"""The cards. A travel card is its own text, such as 'green3', so hands sort by colour."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations

from treasures_nb.kit import counted, listed

Cards = tuple[str, ...]

COLOURS = ("blue", "green", "orange", "purple", "red")
HIDDEN = "?"  # a card in someone else's hand

ROW = 5
DECK_DRAW = 2

ORDERS = {
    "swap": "swap places with another player",
    "visit": "go to any shop",
    "move": "move a keepsake to another shop",
}


def colour_of(card: str) -> str:
    """'green' for 'green3'."""
    return card[:-1]


def value_of(card: str) -> int:
    """3 for 'green3'."""
    return int(card[-1])


def total_of(cards: Iterable[str]) -> int:
    return sum(map(value_of, cards))


def by_colour(hand: Cards) -> tuple[Cards, ...]:
    """A sorted hand, cut into one run for each of COLOURS."""
    green, orange = bisect_left(hand, "green"), bisect_left(hand, "orange")
    purple, red = bisect_left(hand, "purple"), bisect_left(hand, "red")
    return hand[:green], hand[green:orange], hand[orange:purple], hand[purple:red], hand[red:]


def colour_counts(hand: Cards) -> tuple[int, ...]:
    return tuple(map(len, by_colour(hand)))


@lru_cache(maxsize=8192)
def choices(run: Cards, size: int) -> tuple[Cards, ...]:
    """The different ways to pick `size` of these cards."""
    return tuple(dict.fromkeys(combinations(run, size)))


def without(hand: Cards, cards: Iterable[str]) -> Cards:
    left = list(hand)
    for card in cards:
        left.remove(card)
    return tuple(left)


def slots_of(hand: Cards, cards: Cards) -> tuple[int, ...]:
    """Where sorted `cards` lie in the hand, taking the leftmost of equal cards."""
    return tuple(hand.index(card) + cards[:n].count(card) for n, card in enumerate(cards))


def spoken(cards: Sequence[str]) -> str:
    """'green 1 and 3' for one colour, else 'blue 2 and green 1'."""
    if len({colour_of(card) for card in cards}) == 1:
        return f"{colour_of(cards[0])} {listed(map(value_of, cards))}"
    return listed(f"{colour_of(card)} {value_of(card)}" for card in cards)


def effect_of(action: str) -> str:
    """'swap' for 'swap #2', which differs from it only in its wording."""
    return action.partition(" #")[0]


def order_on(action: str) -> str:
    """What an action card has its player do."""
    effect = effect_of(action)
    return ORDERS.get(effect) or f"draw {counted(int(effect[-1]), 'extra card')}"
