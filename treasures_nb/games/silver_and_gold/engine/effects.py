"""What a mark would bring, asked of the engine, for previews, labels and the coach."""

from typing import NamedTuple

from treasures_nb.games.silver_and_gold.engine import scoring
from treasures_nb.games.silver_and_gold.engine.cards import Card
from treasures_nb.games.silver_and_gold.engine.fields import Fields, on_one_map
from treasures_nb.games.silver_and_gold.engine.position import COIN_ROW
from treasures_nb.games.silver_and_gold.engine.view import SilverView
from treasures_nb.kit import counted


class Effects(NamedTuple):
    card: Card
    left_open: Fields
    worth: int  # of the map once it is full
    coins: int
    coin_row: bool
    palms: tuple[int, ...]
    crosses: int

    def phrases(self) -> list[str]:
        """To follow 'This', the best first."""
        full = f"fills the {self.card.colour} map for {counted(self.worth, 'point')}"
        phrases = [] if self.left_open else [full]
        if self.coin_row:
            phrases.append("finishes a coin row")
        elif self.coins:
            phrases.append(f"finds {counted(self.coins, 'coin')}")
        if self.palms:
            phrases.append(f"scores {sum(self.palms)} with {counted(len(self.palms), 'palm')}")
        if self.crosses:
            phrases.append(f"earns {counted(self.crosses, 'extra field')}")
        return phrases


def effects(view: SilverView, fields: Fields) -> Effects:
    """Of crossing off `fields`, which are open and on one map of the seat to move."""
    p, (side, bits) = view.raw, on_one_map(fields)
    place, before = 2 * p.seat + side, p.sheets[p.seat]
    card, left_open = view.rules.cards[p.maps[place]], p.open[place] & ~bits
    after = view.rules.collect(before, card, bits, p.display)
    room = left_open.bit_count() + p.open[place ^ 1].bit_count()
    return Effects(
        card,
        left_open,
        scoring.worth(view.rules.cards, before, card),
        after.coins - before.coins,
        after.coins // COIN_ROW > before.coins // COIN_ROW,
        after.palms[len(before.palms) :],
        min((bits & card.crosses).bit_count(), room),
    )
