"""Shop for the adventures ahead, and go in when the risk is worth the time saved."""

from collections.abc import Sequence
from math import exp, prod, sqrt

from treasures_nb.games.treasure_quest.bot.estimates import Judge
from treasures_nb.games.treasure_quest.bot.reasons import reason
from treasures_nb.games.treasure_quest.engine import moves as kinds
from treasures_nb.games.treasure_quest.engine.position import OUT, Player, Position
from treasures_nb.games.treasure_quest.engine.risk import failures
from treasures_nb.games.treasure_quest.engine.rules import QuestRules
from treasures_nb.games.treasure_quest.engine.terms import (
    GOOD,
    GOODS,
    KEY,
    SQUARES,
    TREASURE_KEYS,
)
from treasures_nb.games.treasure_quest.engine.view import QuestView
from treasures_nb.kit import Move, Strategy

_STAYING = (kinds.Roll, kinds.Pass)
_FORGETTABLE = (kinds.Buy, kinds.Swap, kinds.GoDirectly)
_SHORT_CUTS = (kinds.Travel, kinds.GoDirectly)
_PASS, _BUY_KEY = kinds.Pass(), kinds.Buy("key")
_RICH = 4  # a beginner buys a corner only with the gold for so many
_NERVE, _TIMID_TURNS = (
    0.005,
    80,
)  # the risk of being put out that a beginner takes, and for how long
_NEEDLESS = -0.1  # for a move that gains nothing
_DUTIES = ("direction", "go directly", "time warp")  # whose best answer may be a loss
_STALLING = -1000.0  # for a move that only puts a duty off
_SPREAD = 2.3  # how far luck blurs a lead, times the root of the turns left


class QuestStrategy(Strategy[QuestView]):
    """A rating is the turns that a move saves over rolling on or passing."""

    horizon = 24
    effort = 500
    care = 0.0  # it wins a fifth of its games just by outliving greedy

    def __init__(self, rules: QuestRules) -> None:
        super().__init__(rules)
        self._rules = rules
        self._judge = Judge(rules)

    def rate(self, view: QuestView, moves: Sequence[Move]) -> Sequence[float]:
        position: Position = view.raw
        me = position.players[position.seat]
        worth, treasures, bag = self._judge.worth, me.treasures, me.bag
        to_sell, sale_gain = self._sale(position, me)
        gold_in_turns, prices = self._judge.gold_in_turns, self._rules.prices
        needless_sale = _STALLING if position.step in _DUTIES else _NEEDLESS
        ratings = []
        for move in moves:
            if type(move) is kinds.Sell:
                rating = sale_gain if move.supply == to_sell else needless_sale
            elif type(move) in _STAYING:
                rating = 0.0
            elif type(move) is kinds.Buy:
                good = GOOD[move.supply]
                rating = (worth(treasures, good, bag[good]) - prices[position.step]) * gold_in_turns
            elif type(move) is kinds.Swap:
                give, take = GOOD[move.give], GOOD[move.take]
                gain = worth(treasures, take, bag[take]) - worth(treasures, give, bag[give] - 1)
                rating = gain * gold_in_turns or _NEEDLESS
            else:
                rating = self._journey(position, me, move)
            ratings.append(rating)
        return ratings

    def plausible(self, view: QuestView, moves: Sequence[Move]) -> Sequence[Move]:
        """A timid beginner, who on the outer track may let a good offer go by."""
        rated = zip(moves, self.rate(view, moves), strict=True)
        rating_of = {move: rating for move, rating in rated if self._considers(view, move)}
        best = max(rating_of, key=rating_of.__getitem__)
        me = view.raw.players[view.raw.seat]
        is_pressing = best == _BUY_KEY or me.place >= SQUARES or view.step in _DUTIES
        if is_pressing or type(best) not in _FORGETTABLE:
            return [best]
        return [move for move, rating in rating_of.items() if rating > 0 or type(move) in _STAYING]

    def _considers(self, view: QuestView, move: Move) -> bool:
        """A beginner sells nothing, hoards gold, fears being put out, and keeps two keys."""
        me = view.raw.players[view.raw.seat]
        # It grows, or a pack that sells too little would keep the player outside for ever.
        nerve = max(_NERVE, (me.turns - _TIMID_TURNS) / 200)
        is_seeking = me.place < SQUARES and self._rules.lacking(me.treasures)
        match move:
            case kinds.Sell() | kinds.Swap("key"):
                return False
            case kinds.GoIn():
                return view.risk(view.track[me.place]).out <= nerve
            case kinds.Travel() if me.gold < _RICH * self._rules.corner_price:
                return False
            case kinds.Travel(to) | kinds.GoDirectly(to) if is_seeking:
                return view.risk(to).out <= nerve
            case kinds.Buy("key"):
                return me.bag[KEY] < TREASURE_KEYS
        return True

    def _journey(self, position: Position, me: Player, move: Move) -> float:
        """The rating of a move that takes the piece somewhere."""
        judge, strength = self._judge, self._judge.strength
        if type(move) is kinds.GoIn:
            return judge.inside(me, True).strength - judge.outside(me).strength
        step = position.step
        if type(move) in _SHORT_CUTS and step not in ("roll", "time warp") and me.place < SQUARES:
            # It is as good before the next roll, and then costs no purchase and no free jump.
            return _STALLING if step in _DUTIES else -1.0
        if step == "danger":
            me = self._rules.apply(position, _PASS, None).players[position.seat]
        after = self._past_danger(self._rules.apply(position, move, None))
        if after.step == "won":
            return 1000.0
        gain = strength(after.players[position.seat]) - strength(me)
        if type(move) is kinds.Warp:
            harm = strength(position.players[move.seat]) - strength(after.players[move.seat])
            return gain + harm / (self.players - 1)
        if type(move) is kinds.Escape and me.heading == "out" and step != "danger":
            return max(gain, 0.0) + 0.5 if self._needs_escape(me) else _NEEDLESS
        return gain + _NEEDLESS

    def _past_danger(self, position: Position) -> Position:
        """The estimates know no debts, so a life card that is owed is first paid or dodged."""
        if position.step != "danger":
            return position
        answers = (
            self._rules.apply(position, move, None)
            for move in self._rules.moves(position)
            if type(move) is not kinds.Sell
        )
        return max(answers, key=lambda after: self._judge.strength(after.players[position.seat]))

    def _needs_escape(self, me: Player) -> bool:
        """A card is wasted on the last few steps, unless they hold a danger or end the quest."""
        atlas = self._rules.atlas
        if atlas.spaces[me.place].depth > 3 or not self._rules.lacking(me.treasures):
            return True
        return failures(atlas, me.place, False, me.bag, False)[0] < 0.999

    def _sale(self, position: Position, me: Player) -> tuple[str, float]:
        """The good to sell first, and the gain, when some sales would pay for something good."""
        worth, treasures, bag = self._judge.worth, me.treasures, me.bag
        short = self._rules.prices.get(position.step, 0) - me.gold
        if not 0 < short <= sum(bag) or me.place >= SQUARES:
            return "", _NEEDLESS
        if position.step == "roll" and self._judge.spares(treasures, bag) < short:
            return "", _NEEDLESS
        cheapest = sorted(
            (worth(treasures, good, held), good)
            for good, count in enumerate(bag)
            for held in range(max(count - short, 0), count)
        )[:short]
        left = list(bag)
        for _, good in cheapest:
            left[good] -= 1
        if position.step == "roll":
            now = self._judge.strength(me)
            arrivals = (
                me._replace(place=corner, gold=0, bag=tuple(left))
                for corner in self._rules.atlas.entrances
            )
            gain = max(map(self._judge.strength, arrivals)) - now + _NEEDLESS
        else:
            on_sale = self._rules.atlas.spaces[me.place].goods or range(len(bag))
            best = max(worth(treasures, good, bag[good]) for good in on_sale)
            gain = (
                best - me.gold - sum(value for value, _ in cheapest)
            ) * self._judge.gold_in_turns
        return GOODS[cheapest[0][1]], gain + _NEEDLESS

    def prospects(self, position: Position) -> Sequence[float]:
        position = self._past_danger(position)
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
        return reason(self._judge, view, move)
