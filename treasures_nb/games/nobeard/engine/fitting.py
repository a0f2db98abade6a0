"""Where cards fit on the map.

A bit stands for a place of a card's top left corner, so all places are tried at once. Moves come
card by card, then turn by turn, then from the last place in reading order to the first.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from treasures_nb.games.nobeard.engine.chart import Chart, Mask, bit_of, cell_of, with_card
from treasures_nb.games.nobeard.engine.faces import SIDE, marks, size, turns
from treasures_nb.games.nobeard.engine.moves import Lay, LayGoal, Placement


def placements(chart: Chart, cards: Iterable[str]) -> tuple[Placement, ...]:
    """Every way to lay the cards."""
    found = []
    for way, places in _places(chart, dict.fromkeys(cards)):
        while places:
            length = places.bit_length()
            found.append(way.moves.get(length) or way.new_move(length))
            places ^= 1 << length - 1
    return tuple(found)


def is_square(card: str) -> bool:
    """Whether a map card is four symbols, two by two."""
    return size(card) == (2, 2) and len(marks(card)) == 4


def square_placements(chart: Chart, cards: Iterable[str]) -> tuple[Placement, ...]:
    """A quicker `placements` for square map cards, of which equal ones must come side by side.

    A face fits where its top row and its bottom row do, and a row is one of only nine.
    """
    reach, groves, rivers, mountains = chart
    down, squares = 2 * reach, _squares(reach)
    taken = groves | rivers | mountains
    beside = taken >> 1
    one, both = taken | beside, taken & beside
    overlapping = both | both >> down | one & one >> down

    bare = squares.everywhere ^ taken
    g, r, m = bare | groves, bare | rivers, bare | mountains  # where each may begin a row
    g2, r2, m2 = g >> 1, r >> 1, m >> 1  # and where it may end one
    rows = (g & g2, g & r2, g & m2, r & g2, r & r2, r & m2, m & g2, m & r2, m & m2)

    found, last_card, top_bits = [], "", squares.top_bits
    for card in cards:
        if card == last_card:
            continue
        last_card = card
        for top, bottom, moves, way in squares.ways.get(card) or squares.new_ways(card):
            places = overlapping & rows[top] & rows[bottom] >> down
            while places:
                length = places.bit_length()
                move = moves[length]
                if move is None:
                    move = moves[length] = way.new_move(length)
                found.append(move)
                places ^= top_bits[length]
    return tuple(found)


def fits(chart: Chart, card: str) -> bool:
    return any(_places(chart, (card,)))


def fits_after(chart: Chart, card: str, lays: Iterable[Placement]) -> list[bool]:
    """For each of `lays`, whether `card` fits once that one has been laid."""
    reach, places = chart.reach, 0
    for _, more in _places(chart, (card,)):
        places |= more
    # Nearly always the card has a place that is too far from the new one to be spoilt by it.
    down, origin = 2 * reach, bit_of(0, 0, reach)
    places <<= (SIDE - 1) * (down + 1)  # as `_in_touch` is
    return [
        places & _in_touch(card, lay.face, reach) << origin + lay.y * down + lay.x != places
        or fits(with_card(chart, lay), card)
        for lay in lays
    ]


def _places(chart: Chart, cards: Iterable[str]) -> Iterator[tuple["_Way", Mask]]:
    """Each way to turn a card that fits somewhere, and where."""
    reach, groves, rivers, mountains = chart
    taken = groves | rivers | mountains
    bare = _everywhere(reach) ^ taken
    allowed = bare | groves, bare | rivers, bare | mountains, bare  # for each symbol, and the X
    outline, overlapping = None, 0
    for card in cards:
        for way in _ways(card, reach):
            if way.outline != outline:
                outline, once, overlapping = way.outline, 0, 0
                for shift in outline:
                    covering = taken >> shift
                    overlapping |= once & covering
                    once |= covering
            places = overlapping
            for shift, symbol in way.marks:
                places &= allowed[symbol] >> shift
            if places:
                yield way, places


class _Way:
    """One face of a card. Its moves are made when they are first needed, and then shared."""

    def __init__(self, face: str, reach: int) -> None:
        self.face, self._reach = face, reach
        self.marks = [(y * 2 * reach + x, symbol) for x, y, symbol in marks(face)]
        self.outline = [shift for shift, _ in self.marks]
        self.moves: dict[int, Placement] = {}  # by the bit length of their place

    def new_move(self, length: int) -> Placement:
        kind = LayGoal if "x" in self.face else Lay
        move = self.moves[length] = kind(self.face, *cell_of(length - 1, self._reach))
        return move


@lru_cache(maxsize=512)
def _ways(card: str, reach: int) -> tuple[_Way, ...]:
    return tuple(_Way(face, reach) for face in turns(card))


_SquareWay = tuple[int, int, list[Placement | None], _Way]


class _Squares:
    """The tables of `square_placements` for one reach. There are only 81 square faces."""

    def __init__(self, reach: int) -> None:
        self._reach, self.everywhere = reach, _everywhere(reach)
        self.top_bits = [1 << length >> 1 for length in range(self.everywhere.bit_length() + 1)]
        self.ways: dict[str, list[_SquareWay]] = {}

    def new_ways(self, card: str) -> list[_SquareWay]:
        """For each face: its top row, its bottom row, and its moves by bit length."""
        ways: list[_SquareWay] = []
        for way in _ways(card, self._reach):
            a, b, c, d = (symbol for _, symbol in way.marks)
            ways.append((3 * a + b, 3 * c + d, [None] * len(self.top_bits), way))
        self.ways[card] = ways
        return ways


_squares = lru_cache(maxsize=8)(_Squares)


@lru_cache(maxsize=64)
def _everywhere(reach: int) -> Mask:
    return (1 << 4 * reach * reach) - 1


@lru_cache(maxsize=4096)
def _in_touch(card: str, face: str, reach: int) -> Mask:
    """The places where `card`, however turned, may share a cell with `face`.

    Bit 0 is the furthest that any card could be, `SIDE` - 1 cells up and to the left.
    """
    first, (width, height) = SIDE - max(size(card)), size(face)
    columns, lines = range(first, SIDE - 1 + width), range(first, SIDE - 1 + height)
    return sum(1 << y * 2 * reach + x for y in lines for x in columns)
