"""The engine's quick answers agree with the plain ones."""

from random import Random

import treasures_nb as tnb
from treasures_nb.games.silver_and_gold.engine import scoring
from treasures_nb.games.silver_and_gold.engine.fields import WHOLE_MAP
from treasures_nb.games.silver_and_gold.engine.marks import StackFits, pattern_fits
from treasures_nb.games.silver_and_gold.engine.position import Sheet

RULES = tnb.SilverAndGold().rules


def test_a_stack_is_counted_as_its_cards_are_one_by_one():
    dot, _ = pattern_fits(((0, 0),))  # has no places of its own
    stack = [dot, *(RULES.fits[kind][0] for kind in RULES.whole_stack), dot]
    together = StackFits(stack)
    for fields in (0, WHOLE_MAP, *Random(0).sample(range(WHOLE_MAP), 1000)):
        assert together.count_on(fields) == sum(bool(fits.on(fields)) for fits in stack)


def test_a_map_is_worth_what_it_adds_to_the_score():
    seal = {"colour": "gray", "points": 3}
    own_seals = [{"colour": "gray", "seal": seal, "grid": "oo"}] * 8
    for cards in (RULES.cards, tnb.SilverAndGold(pack={"maps": own_seals}).rules.cards):
        for seed in range(100):
            number, *full = Random(seed).sample(range(1, len(cards)), 1 + seed % 8)
            before, after = Sheet(full=tuple(full)), Sheet(full=(*full, number))
            added = scoring.score(cards, after).total - scoring.score(cards, before).total
            assert scoring.worth(cards, before, cards[number]) == added
