"""Who meets whom, in which seats and on which deal."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from math import comb
from typing import NamedTuple

_FEW_TABLES = 100


class Fixture(NamedTuple):
    seed: int
    bots: tuple[int, ...]  # by seat


def fixtures(tables: list[tuple[int, ...]], games: int, first_seed: int) -> Iterator[Fixture]:
    """Every table plays the same deals, each once for every rotation of the seats."""
    for number, table in enumerate(tables):
        for game in range(games):
            shift = (game + number) % len(table)  # so a last, partial deal favours nobody always
            yield Fixture(first_seed + game // len(table), table[shift:] + table[:shift])


def round_robin(bots: int, seats: int) -> list[tuple[int, ...]]:
    """Tables at which every two bots meet, and every bot plays equally often.

    That is every combination, unless larger tables make those too many. Neighbours in the list
    share few bots, so an interrupted tournament has seen something of all.
    """
    if comb(bots, seats) <= max(_FEW_TABLES, comb(bots, 2)):
        return sorted(combinations(range(bots), seats), key=lambda table: sum(table) % bots)
    return [
        tuple((first + offset) % bots for offset in pattern)
        for pattern in _patterns(bots, seats)
        for first in range(bots)
    ]


def _patterns(bots: int, seats: int) -> Iterator[list[int]]:
    """With the bots in a ring: tables that, moved round it, span every distance between two."""
    spanned: Counter[int] = Counter()

    def distances(newcomer: int, table: list[int]) -> Counter[int]:
        return Counter(min((newcomer - one) % bots, (one - newcomer) % bots) for one in table)

    def repeats(newcomer: int, table: list[int]) -> tuple[int, int]:
        added = distances(newcomer, table)
        return -len(added.keys() - spanned.keys()), sum(spanned[one] for one in added.elements())

    while len(spanned) < bots // 2:
        table = [0]
        while len(table) < seats:
            free = [bot for bot in range(bots) if bot not in table]
            newcomer = min(free, key=lambda bot: repeats(bot, table))
            spanned.update(distances(newcomer, table))
            table.append(newcomer)
        yield table
