"""A rival's goal and hand, judged as a watchful player would: by what it laid, and did not.

A goal is unlikely if its holder had a better place for the card that was laid, or would probably
have held a better card. And a card that would have been better is probably not in the hand.
"""

from functools import lru_cache
from math import ceil
from random import Random
from typing import NamedTuple

from treasures_nb.games._shared import Seat, weighted
from treasures_nb.games.nobeard.bot.rating import Laid, Names, Rater
from treasures_nb.games.nobeard.engine.chart import Chart, with_card
from treasures_nb.games.nobeard.engine.moves import Placement
from treasures_nb.games.nobeard.engine.position import HAND, HIDDEN, Position
from treasures_nb.games.nobeard.engine.rules import NobeardRules
from treasures_nb.kit import shuffled

_OVERSIGHT = 0.08  # how likely a card is to be passed over when it has a better move
_TOSS_UP = 0.7  # and when it has one that is as good


class Suspicion(NamedTuple):
    """What follows if a seat holds a certain goal."""

    weight: float  # how well that explains the seat's moves
    liking: dict[str, float]  # how many times likelier a card is in its hand than by a fair deal


class Detective:
    def __init__(self, rules: NobeardRules, rater: Rater, most_cards: int) -> None:
        """It watches at most `most_cards` of the pack's cards, as each costs time."""
        self._rules, self._rater = rules, rater
        watched = rules.cards[:: ceil(len(rules.cards) / most_cards)]
        total = sum(rules.copies[card] for card in watched)
        self._shares = {card: rules.copies[card] / total for card in watched}
        # A search asks about one position many times in a row.
        self._suspicions = lru_cache(maxsize=4)(self._investigate)

    def guess(self, seen: Position, mine: str, rng: Random) -> Position:
        """`seen` with the secrets dealt, the likelier ones more often."""
        goals, hands, decks = list(seen.goals), list(seen.hands), self._rules.decks
        feared, suspicions = self._suspicions(seen, mine)
        unseen = decks.copies(seen.deck)
        for seat in shuffled(suspicions, rng):
            free = [name for name in suspicions[seat] if name not in goals]
            likely = [name for name in free if name in feared] or free
            odds = [(name, suspicions[seat][name].weight) for name in likely]
            goals[seat] = weighted(odds, rng.random())
            liking, hand = suspicions[seat][goals[seat]].liking, list(seen.shown[seat])
            for _ in range(hands[seat].count(HIDDEN)):
                odds = [(card, left * liking[card]) for card, left in unseen.items() if left]
                hand.append(weighted(odds, rng.random()))
                unseen[hand[-1]] -= 1
            hands[seat] = tuple(sorted(hand))
        return seen._replace(goals=tuple(goals), hands=tuple(hands), deck=decks.of(unseen))

    def _investigate(
        self, seen: Position, mine: str
    ) -> tuple[Names, dict[Seat, dict[str, Suspicion]]]:
        """The goals that are not ruled out, and for each rival a suspicion of each goal.

        The map does not say who laid a card, so turns are counted back from now. That goes wrong
        before an exchange, but those come mostly while the map is small.
        """
        rules, laid = self._rules, seen.laid
        fair = Suspicion(1.0, dict.fromkeys(rules.cards, 1.0))
        suspicions = {
            seat: {name: fair for name in rules.goals if name != mine}
            for seat, goal in enumerate(seen.goals)
            if goal == HIDDEN
        }
        chart = Chart()
        for count in range(1, len(laid)):
            chart = with_card(chart, laid[count - 1])
            seat = (seen.turn - len(laid) + count) % rules.players
            if seat in suspicions:
                suspicions[seat] = self._watch(suspicions[seat], chart, laid[:count], laid[count])
        return self._rater.feared(seen.chart, laid, mine), suspicions

    def _watch(
        self, suspicions: dict[str, Suspicion], chart: Chart, laid: Laid, lay: Placement
    ) -> dict[str, Suspicion]:
        """The suspicions of one seat, once it has been seen to choose `lay`."""
        rules, shares = self._rules, self._shares
        played = rules.card_of[lay.face]
        others = [other for other in rules.placements(chart, {*shares, played}) if other != lay]
        cards = [rules.card_of[other.face] for other in others]
        updated = {}
        for name, (weight, liking) in suspicions.items():
            chosen, *ratings = self._rater.rate(chart, laid, name, [lay, *others])
            rated = list(zip(cards, ratings, strict=True))
            passed_over = dict.fromkeys((*shares, played), 1.0)
            passed_over |= {card: _TOSS_UP for card, rating in rated if rating == chosen}
            passed_over |= {card: _OVERSIGHT for card, rating in rated if rating > chosen}
            kept = {card: liking[card] * passed_over[card] for card in shares}
            usual = sum([shares[card] * kept[card] for card in shares])
            updated[name] = Suspicion(
                weight * liking[played] * passed_over[played] * usual ** (HAND - 1),
                # All but one of the hand were kept, and the last is newly drawn.
                liking | {card: ((HAND - 1) * kept[card] / usual + 1) / HAND for card in shares},
            )
        most = max(weight for weight, _ in updated.values())
        return {name: one._replace(weight=one.weight / most) for name, one in updated.items()}
