"""Shop for the adventures ahead, and go in when the risk is worth the time saved."""

from collections.abc import Sequence
from math import exp, prod, sqrt

from treasures_nb.core.moves import Move
from treasures_nb.core.strategy import Strategy
from treasures_nb.games.treasure_quest import moves as kinds
from treasures_nb.games.treasure_quest import terms
from treasures_nb.games.treasure_quest.outlook import GOLD_IN_TURNS, Judge
from treasures_nb.games.treasure_quest.position import OUT, Player, Position
from treasures_nb.games.treasure_quest.reasons import reason_for
from treasures_nb.games.treasure_quest.rules import QuestRules
from treasures_nb.games.treasure_quest.terms import GOOD, SALE_PRICE, SQUARES
from treasures_nb.games.treasure_quest.view import QuestView

_NEEDLESS = -0.1  # for a move that gains nothing
_SPREAD = 1.5  # how far luck blurs a lead, times the root of the turns left


class QuestStrategy(Strategy[QuestView]):
    """A rating is the turns that a move saves over rolling on or passing."""

    horizon = 24

    def __init__(self, rules: QuestRules) -> None:
        super().__init__(rules)
        self._rules = rules
        self._judge = Judge(rules.atlas)

    def rate(self, view: QuestView, moves: Sequence[Move]) -> Sequence[float]:
        position: Position = view.raw
        me = position.players[position.seat]
        worth, treasures, bag = self._judge.worth, me.treasures, me.bag
        ratings = []
        sale: tuple[int, float] | None = None
        for move in moves:
            if isinstance(move, kinds.Sell):
                sale = sale or self._sale(position, me)
                rating = sale[1] if GOOD[move.supply] == sale[0] else _NEEDLESS
            elif isinstance(move, kinds.Roll | kinds.Pass):
                rating = 0.0
            elif isinstance(move, kinds.Buy):
                good = GOOD[move.supply]
                rating = (worth(treasures, good, bag[good]) - _price(position)) * GOLD_IN_TURNS
            elif isinstance(move, kinds.Swap):
                give, take = GOOD[move.give], GOOD[move.take]
                gain = worth(treasures, take, bag[take]) - worth(treasures, give, bag[give] - 1)
                rating = gain * GOLD_IN_TURNS or _NEEDLESS
            else:
                rating = self._journey(position, me, move)
            ratings.append(rating)
        return ratings

    def _journey(self, position: Position, me: Player, move: Move) -> float:
        """The rating of a move that takes the piece somewhere."""
        judge, seat = self._judge, position.seat
        if isinstance(move, kinds.GoIn):
            return judge.inside(me, True).strength - judge.outside(me).strength
        after = self._rules.apply(position, move, None)
        if after.phase == "won":
            return 1000.0
        gain = judge.outlook(after.players[seat]).strength - judge.outlook(me).strength
        if isinstance(move, kinds.Warp):
            before, now = (judge.outlook(one.players[move.seat]) for one in (position, after))
            return gain + (before.strength - now.strength) / (self.players - 1)
        if isinstance(move, kinds.Escape) and me.heading == "out":
            return gain + 0.5  # the outlook already counts on this card
        if (
            isinstance(move, kinds.GoDirectly)
            and position.phase != "roll"
            and not me.place >= SQUARES
        ):
            return _NEEDLESS  # it is as good before the next roll, when more is known
        return gain + _NEEDLESS

    def _sale(self, position: Position, me: Player) -> tuple[int, float]:
        """The good to sell first, and the gain, when some sales would pay for something good."""
        worth, treasures, bag = self._judge.worth, me.treasures, me.bag
        short = _price(position) - me.gold
        if not 0 < short <= sum(bag) or me.place >= SQUARES:
            return -1, _NEEDLESS
        cheapest = sorted(
            (worth(treasures, good, held), good)
            for good, count in enumerate(bag)
            for held in range(max(count - short, 0), count)
        )[:short]
        left = list(bag)
        for _, good in cheapest:
            left[good] -= 1
        if position.phase == "roll":
            if cheapest[-1][0] > 2 * SALE_PRICE:
                return -1, _NEEDLESS
            now = self._judge.outlook(me).strength
            arrivals = (
                me._replace(place=corner, gold=0, bag=tuple(left))
                for corner in self._rules.atlas.entrances
            )
            gain = max(self._judge.outlook(one).strength for one in arrivals) - now + _NEEDLESS
        else:
            on_sale = self._rules.atlas.spaces[me.place].goods or range(len(bag))
            best = max(worth(treasures, good, bag[good]) for good in on_sale)
            gain = (best - me.gold - sum(value for value, _ in cheapest)) * GOLD_IN_TURNS
        return cheapest[0][1], gain + _NEEDLESS

    def prospects(self, position: Position) -> Sequence[float]:
        outlooks = {
            seat: self._judge.outlook(player)
            for seat, player in enumerate(position.players)
            if player.lives != OUT
        }
        turns = {
            seat: max(outlook.turns, 0.5) - 0.5 * (seat == position.seat)
            for seat, outlook in outlooks.items()
        }
        least = min(turns.values())
        spread = _SPREAD * sqrt(least + 0.1)
        weights = [
            (outlooks[seat].survival + 1e-9) * (exp((least - turns[seat]) / spread) + 1e-9)
            if seat in outlooks
            else 0.0
            for seat in range(self.players)
        ]
        somebody = 1 - prod(1 - min(outlook.survival, 1.0) for outlook in outlooks.values())
        total = sum(weights)
        return [somebody * weight / total for weight in weights]

    def reason(self, view: QuestView, move: Move) -> str:
        return reason_for(self._judge, view, move)


def _price(position: Position) -> int:
    """Of what gold can buy in this phase."""
    if position.phase == "roll":
        return terms.CORNER_PRICE
    return terms.SPACE_PRICE if position.phase == "supply space" else terms.STORE_PRICE
