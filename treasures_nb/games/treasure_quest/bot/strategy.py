"""Shop for the adventures ahead, and go in when the risk is worth the time saved."""

from collections.abc import Sequence

from treasures_nb.games.treasure_quest.bot.estimates import Judge
from treasures_nb.games.treasure_quest.bot.network import Network
from treasures_nb.games.treasure_quest.bot.race import Race
from treasures_nb.games.treasure_quest.bot.reasons import reason
from treasures_nb.games.treasure_quest.bot.weights import BY_FEATURE, BY_UNIT
from treasures_nb.games.treasure_quest.engine.moves import (
    Buy,
    Escape,
    GoDirectly,
    GoIn,
    Jump,
    Pass,
    Roll,
    Sell,
    Swap,
    Travel,
    Warp,
)
from treasures_nb.games.treasure_quest.engine.position import Player, Position
from treasures_nb.games.treasure_quest.engine.risk import failures
from treasures_nb.games.treasure_quest.engine.rules import QuestRules
from treasures_nb.games.treasure_quest.engine.terms import (
    ADVENTURES,
    GOOD,
    GOODS,
    KEY,
    SQUARES,
    TREASURE_KEYS,
    Good,
)
from treasures_nb.games.treasure_quest.engine.view import QuestView
from treasures_nb.kit import Move, Strategy

_STAYING = (Roll, Pass)
_FORGETTABLE = (Buy, Swap, GoDirectly)
_SHORT_CUTS = (Travel, GoDirectly)
_PASS, _BUY_KEY = Pass(), Buy("key")
_RICH = 4  # a beginner buys a corner only with the gold for so many
_NERVE = 0.005  # the risk of being put out that a beginner takes
_TIMID_TURNS = 80  # and for how long
_NEEDLESS = -0.1  # for a move that gains nothing
_DUTIES = ("direction", "go directly", "time warp")  # whose best answer may be a loss
_STALLING = -1000.0  # for a move that only puts a duty off


class QuestStrategy(Strategy[QuestView]):
    """A rating is the turns that a move saves over rolling on or passing.

    The search has dearer and better rules of thumb, in `race`, and so needs only a short horizon.
    """

    horizon = 4
    effort = 500
    care = 0.0  # it wins a fifth of its games just by outliving greedy

    def __init__(self, rules: QuestRules) -> None:
        super().__init__(rules)
        self._rules = rules
        self._judge = Judge(rules)
        self._race = Race(rules, Network(BY_FEATURE, BY_UNIT))

    def rate(self, view: QuestView, moves: Sequence[Move]) -> Sequence[float]:
        position: Position = view.raw
        me = position.players[position.seat]
        to_sell, sale_gain = self._sale(position, me)
        needless_sale = _STALLING if position.step in _DUTIES else _NEEDLESS
        ratings = []
        last_kind: type[Move] | None = None  # of the latest move to a corner
        for move in moves:
            if type(move) is Sell:
                rating = sale_gain if move.supply == to_sell else needless_sale
            elif type(move) is Roll or type(move) is Pass:
                rating = 0.0
            elif type(move) is Buy:
                rating = self._purchase(me, GOOD[move.supply], self._rules.prices[position.step])
            elif type(move) is Travel or type(move) is Jump or type(move) is GoDirectly:
                if type(move) is not last_kind:
                    last_kind, corners = type(move), self._corners(position, move)
                rating = corners[move.adventure]
            elif type(move) is Swap:
                rating = self._swap(me, GOOD[move.give], GOOD[move.take])
            else:
                rating = self._journey(position, move)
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
            case Sell() | Swap("key"):
                return False
            case GoIn():
                return view.risk(view.track[me.place]).out <= nerve
            case Travel() if me.gold < _RICH * self._rules.corner_price:
                return False
            case Travel(to) | GoDirectly(to) if is_seeking:
                return view.risk(to).out <= nerve
            case Buy("key"):
                return me.bag[KEY] < TREASURE_KEYS
        return True

    def _purchase(self, me: Player, good: Good, price: int) -> float:
        judge = self._judge
        return (judge.worth(me.treasures, good, me.bag[good]) - price) * judge.gold_in_turns

    def _swap(self, me: Player, give: Good, take: Good) -> float:
        worth, treasures, bag = self._judge.worth, me.treasures, me.bag
        gain = worth(treasures, take, bag[take]) - worth(treasures, give, bag[give] - 1)
        return gain * self._judge.gold_in_turns or _NEEDLESS

    def _corners(self, position: Position, move: Move) -> dict[str, float]:
        """The ratings of all moves of this kind, which differ only in the adventure."""
        step, is_outside = position.step, position.players[position.seat].place < SQUARES
        if type(move) in _SHORT_CUTS and step not in ("roll", "time warp") and is_outside:
            # It is as good before the next roll, and then costs no purchase and no free jump.
            return dict.fromkeys(ADVENTURES, _STALLING if step in _DUTIES else -1.0)
        now = self._judge.strength(self._staying(position))
        arrival = self._rules.apply(position, move, None).players[position.seat]
        strengths = zip(ADVENTURES, self._judge.at_entrances(arrival), strict=True)
        return {adventure: strength - now + _NEEDLESS for adventure, strength in strengths}

    def _staying(self, position: Position) -> Player:
        """The player to move, with any life card that is owed handed in."""
        paid = self._rules.apply(position, _PASS, None) if position.step == "danger" else position
        return paid.players[position.seat]

    def _journey(self, position: Position, move: Move) -> float:
        """The rating of any other move that takes the piece somewhere."""
        judge, strength = self._judge, self._judge.strength
        step, me = position.step, self._staying(position)
        if type(move) is GoIn:
            return judge.inside(me, me.place, True) - judge.outside(me)
        after = self._past_danger(self._rules.apply(position, move, None))
        if after.step == "won":
            return 1000.0
        gain = strength(after.players[position.seat]) - strength(me)
        if type(move) is Warp:
            harm = strength(position.players[move.seat]) - strength(after.players[move.seat])
            return gain + harm / (self.players - 1)
        if type(move) is Escape and me.heading == "out" and step != "danger":
            return max(gain, 0.0) + 0.5 if self._needs_escape(me) else _NEEDLESS
        return gain + _NEEDLESS

    def _past_danger(self, position: Position) -> Position:
        """The estimates know no debts, so a life card that is owed is first paid or dodged."""
        if position.step != "danger":
            return position
        answers = (
            self._rules.apply(position, move, None)
            for move in self._rules.moves(position)
            if type(move) is not Sell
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
        judge, treasures, bag = self._judge, me.treasures, me.bag
        short = self._rules.prices.get(position.step, 0) - me.gold
        if me.place >= SQUARES or not 0 < short <= sum(bag):
            return "", _NEEDLESS
        if position.step == "roll" and judge.spares(treasures, bag) < short:
            return "", _NEEDLESS
        sold, loss = judge.cheapest(treasures, bag, short)
        if position.step == "roll":
            left = tuple([count - sold.count(good) for good, count in enumerate(bag)])
            arrivals = judge.at_entrances(me._replace(gold=0, bag=left))
            gain = max(arrivals) - judge.strength(me) + _NEEDLESS
        else:
            on_sale = self._rules.atlas.spaces[me.place].goods or range(len(bag))
            best = max([judge.worth(treasures, good, bag[good]) for good in on_sale])
            gain = (best - me.gold - loss) * judge.gold_in_turns
        return GOODS[sold[0]], gain + _NEEDLESS

    def rate_for_search(self, view: QuestView, moves: Sequence[Move]) -> Sequence[float]:
        return self._race.rate(view.raw, moves)

    def prospects(self, position: Position) -> Sequence[float]:
        return self._race.chances(position)

    def reason(self, view: QuestView, move: Move) -> str:
        return reason(self._judge, view, move)
