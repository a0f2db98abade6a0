"""What a score card is worth, and who wins."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from treasures_nb.games.silver_and_gold.engine.cards import COLOURS, Card
from treasures_nb.games.silver_and_gold.engine.position import Sheet
from treasures_nb.kit import Result

_NONE_BY_COLOUR = dict.fromkeys(("", *COLOURS), 0)  # an empty place has no colour


class Score(NamedTuple):
    """A player's points, by where they come from."""

    coins: int
    trophies: int
    palms: int
    maps: int
    seals: int

    @property
    def total(self) -> int:
        return sum(self)


def score(cards: Sequence[Card], sheet: Sheet) -> Score:
    full = [cards[number] for number in sheet.full]
    maps = sum([card.points for card in full])
    return Score(sheet.coins, sum(sheet.trophies), sum(sheet.palms), maps, seal_points(full))


def seal_points(full: Sequence[Card]) -> int:
    colours = [card.colour for card in full]
    return sum([card.seal.points * colours.count(card.seal.colour) for card in full if card.seal])


def worth(cards: Sequence[Card], sheet: Sheet, card: Card) -> int:
    """What filling `card` would add to the score, seals included."""
    return worths(cards, sheet)(card)


def worths(cards: Sequence[Card], sheet: Sheet) -> Callable[[Card], int]:
    """`worth`, for many cards and one sheet."""
    counts, rates = _NONE_BY_COLOUR.copy(), _NONE_BY_COLOUR.copy()
    for number in sheet.full:
        full = cards[number]
        counts[full.colour] += 1
        if full.seal:
            rates[full.seal.colour] += full.seal.points

    def worth_of(card: Card) -> int:
        points = card.points + rates[card.colour]
        if seal := card.seal:
            points += seal.points * (counts[seal.colour] + (seal.colour == card.colour))
        return points

    return worth_of


def colour_counts(cards: Sequence[Card], sheet: Sheet) -> tuple[int, ...]:
    """How many full maps of each colour, in the order that breaks ties."""
    colours = [cards[number].colour for number in sheet.full]
    return tuple(map(colours.count, COLOURS))


def seal_rates(cards: Sequence[Card], sheet: Sheet) -> tuple[int, ...]:
    """What the player's seals pay for each full map, by its colour."""
    seals = [seal for number in sheet.full if (seal := cards[number].seal)]
    return tuple(sum(seal.points for seal in seals if seal.colour == one) for one in COLOURS)


def palm_points(cards: Sequence[Card], display: Sequence[int]) -> int:
    return 1 + sum([cards[number].palms.bit_count() for number in display])


def result(cards: Sequence[Card], sheets: Sequence[Sheet]) -> Result:
    totals = tuple(score(cards, sheet).total for sheet in sheets)
    ranks = [(totals[seat], colour_counts(cards, sheet)) for seat, sheet in enumerate(sheets)]
    winners = tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
    if len(sheets) == 1:
        reason = "practice finished"
    elif totals.count(max(totals)) == 1:
        reason = "most points"
    else:
        reason = "tie broken by full maps" if len(winners) == 1 else "shared win"
    return Result(winners, totals, reason)
