"""What one seat knows of a game of Keepsakes."""

from collections.abc import Iterator, Sequence

from treasures_nb.games._shared import UsageError, quoted
from treasures_nb.games.keepsakes.engine.components.cards import HIDDEN, Cards, order_on, spoken
from treasures_nb.games.keepsakes.engine.position import TRUNK, Position
from treasures_nb.games.keepsakes.engine.rules import KeepsakesRules
from treasures_nb.games.keepsakes.engine.secrecy import known_cards
from treasures_nb.kit import View, counted, listed, unknown

_TO_DO = {
    "choose": "picks a character",
    "travel": "travels",
    "trade": "may trade, and then draws",
    "draw": "draws",
    "discard": "discards",
    "gift discard": "discards",
}


class KeepsakesView(View[KeepsakesRules, Position]):
    """Cards are text, such as 'green3'. Spaces and shops go by name. Tuples are by seat."""

    __slots__ = ()

    @property
    def step(self) -> str:
        """What comes next in the turn, such as 'travel', 'trade' or 'draw'."""
        return self.raw.step

    @property
    def hand(self) -> Cards:
        """This seat's cards, sorted by colour and number. An onlooker has none."""
        return () if self.seat is None else self.raw.hands[self.seat]

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self.raw.hands))

    @property
    def known(self) -> tuple[Cards, ...]:
        """The cards that this seat can name in each hand, from what it has seen."""
        return tuple(known_cards(self.raw, self.seat, owner) for owner in range(self.rules.players))

    @property
    def hand_limit(self) -> int:
        """The most cards that a player may keep."""
        return self.rules.box.hand_limit

    @property
    def row(self) -> Cards:
        """The face-up cards."""
        return self.raw.row

    @property
    def discards(self) -> Cards:
        """The discard pile, with the newest card last."""
        return self.raw.discards

    @property
    def deck_size(self) -> int:
        return sum(self.raw.deck) - sum(hand.count(HIDDEN) for hand in self.raw.hands)

    @property
    def unseen(self) -> Cards:
        """The cards of the deck and the hidden hands together, `known` ones included."""
        return self.rules.box.deck_cards(self.raw.deck)

    @property
    def used_actions(self) -> tuple[str, ...]:
        """The action cards under their pile, in the order in which they will come back."""
        return tuple(self.rules.box.action_names[card] for card in self.raw.actions.under)

    @property
    def travelled(self) -> str:
        """The colour played this turn, until its bonus is drawn. Else empty."""
        return self.raw.travelled

    @property
    def characters(self) -> tuple[str, ...]:
        """The characters picked so far."""
        return tuple(self.rules.box.pack.characters[n].name for n in self.raw.characters)

    @property
    def places(self) -> tuple[str, ...]:
        """The space that each seat stands on."""
        return tuple(self.rules.box.town.names[place] for place in self.raw.places)

    @property
    def place(self) -> str | None:
        """The space that this seat stands on."""
        return None if self.seat is None else self.places[self.seat]

    @property
    def collected(self) -> tuple[int, ...]:
        """How many keepsakes each seat has in its trunk."""
        return tuple(own.count(TRUNK) for own in self.raw.keepsakes)

    @property
    def needed(self) -> int:
        """How many keepsakes it takes to win."""
        return self.rules.box.needed

    @property
    def shops(self) -> dict[str, tuple[int, ...]]:
        """For each shop, the seat that owns each keepsake in it."""
        owned = [(seat, at) for seat, own in enumerate(self.raw.keepsakes) for at in own]
        return {
            shop.name: tuple(seat for seat, at in owned if at == space)
            for space, shop in self.rules.box.shops.items()
        }

    @property
    def prices(self) -> dict[str, tuple[str, ...]]:
        """For each shop, the ovals of its price now: colours, 'gray' and 'linked'."""
        box = self.rules.box
        return {shop.name: box.price(self.raw, space).ovals for space, shop in box.shops.items()}

    @property
    def spaces(self) -> dict[str, str]:
        """What each space is: a colour, 'home', 'shop' or 'action'."""
        town = self.rules.box.town
        return dict(zip(town.names, town.kinds, strict=True))

    def neighbours(self, space: str) -> tuple[str, ...]:
        """The spaces that are one step from `space`."""
        town = self.rules.box.town
        return tuple(town.names[beside] for beside in town.neighbours[self._number(space)])

    def distance(self, start: str, end: str) -> int:
        """The fewest steps between two spaces."""
        return self.rules.box.town.distances[self._number(start)][self._number(end)]

    def missing(self, shop: str, spent: Sequence[str] = ()) -> int:
        """How many more cards this seat needs for a shop's price, once it has played `spent`."""
        box, hand = self.rules.box, list(self.hand)
        if (space := self._number(shop)) not in box.shops:
            raise UsageError(unknown("shop", shop, self.shops))
        for card in spent:
            if card not in hand:
                raise UsageError(f"The hand has no card {quoted(card)} to spend.")
            hand.remove(card)
        return box.price(self.raw, space).missing(tuple(hand))

    def text(self, names: Sequence[str]) -> str:
        return "\n".join(self._lines(names))

    def _number(self, space: str) -> int:
        numbers = self.rules.box.town.numbers
        if str(space) not in numbers:
            raise UsageError(unknown("space", space, numbers))
        return numbers[str(space)]

    def _lines(self, names: Sequence[str]) -> Iterator[str]:
        box, position = self.rules.box, self.raw
        yield f"Keepsakes, round {position.round}. {self._status(names[position.seat])}"
        for seat, hand in enumerate(position.hands):
            place = box.title_of(position.places[seat])
            if box.town.blocks[position.places[seat]]:
                place += f" ({self.places[seat]})"
            cards = counted(len(hand), "card") if HIDDEN in hand or not hand else spoken(hand)
            score = f"{self.collected[seat]} of {counted(self.needed, 'keepsake')}"
            yield f"{names[seat]}: at {place}, with {score}. Hand: {cards}."
        for (space, shop), owners in zip(box.shops.items(), self.shops.values(), strict=True):
            stock = listed(names[seat] for seat in owners) or "nobody"
            yield f"{shop.title}: {box.price(position, space)}. Keepsakes of {stock}."
        piles = f"Deck: {self.deck_size}. Discards: {len(self.discards)}."
        yield f"Face up: {spoken(self.row) or 'nothing'}. {piles}"

    def _status(self, name: str) -> str:
        if self.is_over:
            return f"{name} has won." if self.step == "won" else "The turn limit is reached."
        if self.step in ("swap", "visit", "move"):
            return f"{name} must {order_on(self.step)}."
        return f"{name} {_TO_DO[self.step]}." if self.step in _TO_DO else "A card is being drawn."
