"""How someone who plays well will fare: the chance of surviving, and the turns to a win.

The adventure in hand and the way home are worked out. The network estimates what lies between.
"""

from functools import cache, lru_cache
from math import exp, log, log1p
from typing import NamedTuple

from treasures_nb.games.treasure_quest.bot.network import Features, Network
from treasures_nb.games.treasure_quest.bot.walks import Walk, walk_of
from treasures_nb.games.treasure_quest.engine.position import OUT, Bag, Heading, Player
from treasures_nb.games.treasure_quest.engine.rules import DICE, QuestRules
from treasures_nb.games.treasure_quest.engine.terms import (
    KEY,
    MAP,
    SQUARES,
    TREASURE_KEYS,
    WINDFALL,
    Place,
    Treasures,
)

_PATIENCE = 25.0  # in a close race, a delay that is as bad as surviving e times less often
_STRIDE = 8.4  # squares a turn, with the rolls that doubles bring
_USUAL_INCOME = 2.43  # the supplies that a lap pays for in the standard game
_READY = 0.2  # the failures to expect on a trail, for a player who is ready for it
_FAILURE_IN_TURNS = 15.0  # at most
_TINY = 1e-6


class Forecast(NamedTuple):
    survival: float  # the chance of never being put out
    turns: float  # still needed to win. A roll after doubles is part of the same turn

    def merit(self) -> float:
        """Both in one number, for choices that need no look at the rivals."""
        return log(self.survival + 1e-9) - self.turns / _PATIENCE


class _Return(NamedTuple):
    """A player back on the outer track, on average."""

    survival: float
    turns: float
    square: Place
    treasures: Treasures
    lives: float
    frailty: float
    keys: int
    maps: float
    escapes: int
    walk: Walk | None = None  # that leads there


class Forecaster:
    """Forecasts for one pack and one set of options."""

    def __init__(self, rules: QuestRules, network: Network) -> None:
        self._rules, self._atlas, self._network = rules, rules.atlas, network
        lap = rules.pay + WINDFALL * rules.pack.track.count("five gold") / 7
        self._income = log(max(lap, 1.0) / rules.supply_price / _USUAL_INCOME)
        self._whole_walks = [
            Walk(rules.atlas, entrance, inward=True, has_map=False, has_card=False)
            for entrance in rules.atlas.entrances
        ]
        self._going = lru_cache(maxsize=4096)(self._forecast_going)
        self._trails = lru_cache(maxsize=4096)(self._trails_left)
        self._next_roll = cache(self._chances_of_next_roll)  # 44 squares, 16 sets of treasures

    def forecast(self, player: Player, *, is_rolling_on: bool = False) -> Forecast:
        """For a player who takes the better way, where there is still a choice."""
        if player.lives == OUT:
            return Forecast(0.0, 0.0)
        space, heading = self._atlas.spaces[player.place], player.heading
        player = Player(*player[:-1], turns=0)  # to be found in the cache on any turn
        if heading in ("in", "out") or is_rolling_on or space.adventure < 0:
            return self._going(player, heading)
        away = self._going(player, "out" if space.depth else "on")
        if player.treasures >> space.adventure & 1:
            return away
        return max(away, self._going(player, "in"), key=Forecast.merit)

    def describe(self, player: Player, heading: Heading) -> tuple[Forecast, Features | None]:
        """The part that can be worked out, and the features of the rest, if there is any."""
        back = self._outside(player) if heading == "on" else self._after(player, heading == "in")
        if self._rules.lacking(back.treasures):
            return Forecast(back.survival, back.turns), self._features(player, heading, back)
        home = self._turns_home(back.square)
        if player.directs or player.gold + _things(player, back) >= self._rules.corner_price:
            nearest = min(map(self._turns_home, self._atlas.entrances))
            # Outside, this player has let the chance go by for a turn.
            home = min(home, nearest + (0.8 if heading == "on" else 0.0))
        return Forecast(back.survival, back.turns + home), None

    def _forecast_going(self, player: Player, heading: Heading) -> Forecast:
        known, features = self.describe(player, heading)
        if features is None:
            return known
        survival, turns = self._network.estimate(features)
        forecast = Forecast(known.survival * survival, known.turns + turns)
        if heading == "on" and not features.next_keys and features.easiest_trail < log1p(_READY):
            return self._no_better_than_going_in(player, forecast)
        return forecast

    def _no_better_than_going_in(self, player: Player, rolling_on: Forecast) -> Forecast:
        """A player who is ready gains little by waiting. Unchecked, a small error of the network
        would keep a rich one outside for ever."""
        atlas, bag, has_card = self._atlas, player.bag, bool(player.escapes or player.directs)
        failures, entrance = min(
            (walk_of(atlas, entrance, True, bag, has_card).hazard(bag).failures, entrance)
            for entrance in atlas.entrances
            if self._rules.may_enter(entrance, player.treasures)
        )
        survival, turns = self._going(player._replace(place=entrance), "in")
        return Forecast(
            min(rolling_on.survival, survival * (1 + 2 * failures)),
            max(rolling_on.turns, turns + 1 - _FAILURE_IN_TURNS * failures),
        )

    def _outside(self, player: Player) -> _Return:
        place, _, _, lives, bag, treasures, escapes, _, _ = player
        frailty = 1 / (1 + lives)
        return _Return(1.0, 0.0, place, treasures, lives, frailty, bag[KEY], bag[MAP], escapes)

    def _after(self, player: Player, inward: bool) -> _Return:
        """For a player who walks in to the treasure and back, or straight out."""
        place, _, _, lives, bag, treasures, escapes, directs, _ = player
        adventure, keys = self._atlas.spaces[place].adventure, bag[KEY]
        has_card = bool(escapes or directs)
        walk = walk_of(self._atlas, place, inward, bag, inward and has_card)
        if inward and not treasures >> adventure & 1:
            if keys < TREASURE_KEYS:
                lives -= 1
            else:
                keys, treasures = keys - TREASURE_KEYS, treasures | 1 << adventure
        bearable = lives + (self._rules.any_time and has_card)
        survival, lives_left, frailty = _TINY, 0.0, _TINY
        for failed, chance in enumerate(walk.hazard(bag).odds[: bearable + 1]):
            left = max(lives - failed, 0)
            survival += chance
            lives_left += chance * left
            frailty += chance / (1 + left)
        return _Return(
            survival=min(survival, 1.0),
            turns=walk.turns,
            square=self._atlas.entrances[adventure],
            treasures=treasures,
            lives=lives_left / survival,
            frailty=frailty / survival,
            keys=keys,
            maps=max(bag[MAP] - walk.maps, 0.0),
            escapes=max(escapes - inward, 0),
            walk=walk,
        )

    def _features(self, player: Player, heading: Heading, back: _Return) -> Features:
        """Each is scaled to lie near 0 to 2, and levels off where more would be of no use."""
        rules, left = self._rules, self._rules.lacking(back.treasures)
        has_card = bool(back.escapes or player.directs)
        easiest, in_all, lacking, way_home = self._trails(
            back.treasures, player.bag, has_card, back.walk
        )
        windfall, key_offer, entrance = (
            (0.1, 0.0, 0.0) if back.walk else self._next_roll(back.square, back.treasures)
        )
        pay = rules.pay * (1 - (self._atlas.pay_day - back.square) % SQUARES / SQUARES)
        purchases, things = player.gold / rules.supply_price, _things(player, back)
        keys_lacking = max(TREASURE_KEYS * left - back.keys, 0)
        return Features(
            constant=1.0,
            treasures_lacking=left / 2,
            last_treasure=left == 1,
            heading_in=heading == "in",
            turns_inside=back.turns / 4,
            lives=min(back.lives, 9) / 3,
            frailty=2 * back.frailty,
            easiest_trail=log1p(easiest),
            all_trails=log1p(in_all),
            supplies_lacking=min(lacking, 20) / 4,
            next_keys=max(TREASURE_KEYS - back.keys, 0),
            all_keys=keys_lacking / 3,
            gold=3 * purchases / (purchases + 8),
            corners=min(player.gold / rules.corner_price, left + 1) / 2,
            escapes=min(back.escapes, left),
            directs=min(player.directs, left + 1),
            maps=min(back.maps, left) / 2,
            things=2 * things / (things + 8),
            gold_ahead=log1p((pay + WINDFALL * windfall) / rules.supply_price),
            keys_ahead=4 * key_offer if keys_lacking else 0.0,
            entrances_ahead=4 * entrance,
            can_flee=rules.any_time and has_card,
            income=self._income,
            way_home=way_home / 3,
        )

    def _trails_left(
        self, treasures: Treasures, bag: Bag, has_card: bool, in_hand: Walk | None
    ) -> tuple[float, float, float, float]:
        """The failures on the easiest and on all, the supplies lacking, and the best way home."""
        atlas = self._atlas
        adventures = [one for one in range(len(atlas.trails)) if not treasures >> one & 1]
        share = self._rules.lacking(treasures) / len(adventures)  # that must still be done
        entrances = [atlas.entrances[one] for one in adventures]
        failures = [
            walk_of(atlas, entrance, True, bag, has_card).hazard(bag).failures
            for entrance in entrances
        ]
        demands = zip(*(self._whole_walks[one].demand for one in adventures), strict=True)
        demand = [share * sum(each) for each in demands]
        lacking = 0.0
        if in_hand:
            demand = [later + now for later, now in zip(demand, in_hand.demand, strict=True)]
            lacking -= in_hand.hazard(bag).failures
        lacking += sum(map(_shortfall, demand, bag))
        way_home = min(map(self._turns_home, entrances))
        return min(failures), share * sum(failures), max(lacking, 0.0), way_home

    def _chances_of_next_roll(
        self, square: Place, treasures: Treasures
    ) -> tuple[float, float, float]:
        """Those of Five Gold, of a key on offer, and of reaching an entrance that is open."""
        windfall = key_offer = entrance = 0.0
        for dice, ways in DICE:
            reached, _ = self._atlas.around(square, dice.low + dice.high)
            space = self._atlas.spaces[reached]
            if space.kind == "five gold":
                windfall += ways / 36
            elif KEY in space.goods or space.kind in ("provision store", "trading post"):
                key_offer += ways / 36
            elif space.kind == "go directly" or self._rules.may_enter(reached, treasures):
                entrance += ways / 36
        return windfall, key_offer, entrance

    def _turns_home(self, square: Place) -> float:
        return max((self._atlas.pay_day - square) % SQUARES / _STRIDE + 0.6, 1.0)


def _things(player: Player, back: _Return) -> int:
    return sum(player.bag[:KEY]) + back.keys


def _shortfall(demand: float, held: int) -> float:
    """How many of a good will be lacking on average, if the count asked for is Poisson's."""
    exactly = exp(-demand)
    more, lacking = 1 - exactly, demand
    for count in range(1, min(held, 8) + 1):
        lacking -= more
        exactly *= demand / count
        more -= exactly
    return max(lacking, 0.0)
