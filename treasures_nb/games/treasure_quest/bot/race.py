"""Each player's chance of winning, from everyone's forecasts, and the moves that raise it.

So a player who is behind takes risks, and one who is ahead or alone takes few.
"""

from collections.abc import Sequence
from math import exp, inf, prod, sqrt
from operator import itemgetter

from treasures_nb.games.treasure_quest.bot.forecast import Forecast, Forecaster
from treasures_nb.games.treasure_quest.bot.network import Network, logistic
from treasures_nb.games.treasure_quest.engine import moves as kinds
from treasures_nb.games.treasure_quest.engine.position import OUT, Position
from treasures_nb.games.treasure_quest.engine.rules import QuestRules
from treasures_nb.games.treasure_quest.engine.terms import SQUARES
from treasures_nb.kit import Move

_NEEDLESS = -inf
_SHORT_CUTS = (kinds.Travel, kinds.GoDirectly)
_UNDECIDED = ("roll", "dice", "die", "chest")  # the steps at which no question is open
_MOST_SALES = 2  # toward one purchase, while the things may still be of use
_SPREAD = 0.8  # how far luck blurs a lead, times the root of the turns left
_CAUTION = 1.5  # the last one in the game takes more care than a forecast supposes
_HURRY = 1 / 800  # the chance that a turn is taken to cost, or that one would wait for ever
_ROLLS_A_TURN = 1.1  # the turn limit counts the rolls that doubles bring


class Race:
    def __init__(self, rules: QuestRules, network: Network) -> None:
        self._rules = rules
        self.forecaster = Forecaster(rules, network)

    def chances(self, position: Position) -> list[float]:
        """By seat, at any step. An open question is taken to get its best answer."""
        rules = self._rules
        if position.step in _UNDECIDED:
            return self._standing(position)
        if rules.to_move(position) is None:
            return [float(seat in rules.result(position).winners) for seat in range(rules.players)]
        answers = (move for move in rules.moves(position) if not _can_wait(position, move))
        return max(
            (self.chances(rules.apply(position, move, None)) for move in answers),
            key=itemgetter(position.seat),
        )

    def rate(self, position: Position, moves: Sequence[Move]) -> list[float]:
        """The mover's chance after each move. One that can wait is needless."""
        pressing = [not _can_wait(position, move) for move in moves]
        sale, chance_after_sale = self._sale(position)
        if sale is None and sum(pressing) == 1:  # nothing to compare
            return [0.0 if is_pressing else _NEEDLESS for is_pressing in pressing]
        ratings = [
            self._chance_after(position, move) if is_pressing else _NEEDLESS
            for move, is_pressing in zip(moves, pressing, strict=True)
        ]
        if sale in moves:
            ratings[moves.index(sale)] = chance_after_sale
        return ratings

    def _chance_after(self, position: Position, move: Move) -> float:
        return self.chances(self._rules.apply(position, move, None))[position.seat]

    def _sale(self, position: Position) -> tuple[Move | None, float]:
        """The first of the sales that would pay for what is on offer, and the chance after that."""
        rules, me = self._rules, position.players[position.seat]
        short = rules.prices.get(position.step, 0) - me.gold
        if not 0 < short <= sum(me.bag) or me.place >= SQUARES:
            return None, _NEEDLESS
        if short > _MOST_SALES and rules.lacking(me.treasures):
            return None, _NEEDLESS
        sales = []
        for _ in range(short):
            sales.append(self._least_missed(position))
            position = rules.apply(position, sales[-1], None)
        kind = kinds.Travel if position.step == "roll" else kinds.Buy
        buying_back = kinds.Buy(sales[0].supply)
        purchases = [move for move in rules.moves(position) if type(move) is kind]
        chances = [self._chance_after(position, move) for move in purchases if move != buying_back]
        return sales[0], max(chances, default=_NEEDLESS)

    def _least_missed(self, position: Position) -> kinds.Sell:
        def merit_after(sale: Move) -> float:
            seller = self._rules.apply(position, sale, None).players[position.seat]
            return self.forecaster.forecast(seller).merit()

        sales = (move for move in self._rules.moves(position) if type(move) is kinds.Sell)
        return max(sales, key=merit_after)

    def _standing(self, position: Position) -> list[float]:
        """To win, one must survive, and no rival must survive and get there sooner."""
        runners = {
            seat: self._runner(position, seat)
            for seat, player in enumerate(position.players)
            if player.lives != OUT
        }
        weights = [0.0] * len(position.players)
        for seat, runner in runners.items():
            weights[seat] = runner.survival * prod(
                [1 - _beats(rival, runner) for other, rival in runners.items() if other != seat]
            )
        nobody = prod([1 - runner.survival for runner in runners.values()]) ** _CAUTION
        soonest = min([runner.turns for runner in runners.values()])
        scale = (1 - nobody) * exp(-_HURRY * soonest) / sum(weights)
        return [scale * weight for weight in weights]

    def _runner(self, position: Position, seat: int) -> Forecast:
        """A forecast that counts the wait for the next turn, and the turn limit."""
        player, step, seats = position.players[seat], position.step, len(position.players)
        is_rolling_on = step == "dice" and seat == position.seat
        survival, turns = self.forecaster.forecast(player, is_rolling_on=is_rolling_on)
        to_spare = self._rules.turn_limit - player.turns - _ROLLS_A_TURN * turns + 1
        survival *= logistic(to_spare / (_SPREAD * sqrt(turns)))
        next_to_roll = position.seat + (step == "chest")
        # Nothing is quite certain, so that even a lost player prefers one move to another.
        return Forecast(
            min(max(survival, 1e-9), 1 - 1e-9), turns + (seat - next_to_roll) % seats / seats
        )


def _beats(one: Forecast, other: Forecast) -> float:
    """The chance that `one` survives, and needs fewer turns."""
    spread = _SPREAD * sqrt(max(one.turns + other.turns - 2, 0.2))
    return one.survival * logistic((other.turns - one.turns) / spread)


def _can_wait(position: Position, move: Move) -> bool:
    """A sale can wait until the gold is needed, and a short cut outside until the next roll."""
    if type(move) in _SHORT_CUTS:
        is_outside = position.players[position.seat].place < SQUARES
        return is_outside and position.step not in ("roll", "time warp")
    return type(move) is kinds.Sell
