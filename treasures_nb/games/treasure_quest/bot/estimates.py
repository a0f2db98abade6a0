"""The greedy bot's rules of thumb: what things are worth, and how well a player stands."""

from functools import lru_cache
from itertools import accumulate
from math import exp, factorial, log
from typing import NamedTuple

from treasures_nb.games.treasure_quest.engine.position import OUT, Bag, Player, with_more
from treasures_nb.games.treasure_quest.engine.risk import Odds, failures
from treasures_nb.games.treasure_quest.engine.rules import QuestRules
from treasures_nb.games.treasure_quest.engine.terms import (
    ALL_TREASURES,
    GOODS,
    KEY,
    MAP,
    SALE_PRICE,
    SQUARES,
    TREASURE_KEYS,
    Good,
    Place,
    Treasures,
)

# Rules of thumb, set by playing greedy bots against each other.
USUAL_PRICE = 2  # of a supply, when these were set
LIFE_IN_GOLD = 5.5
KEY_NOW_IN_GOLD, KEY_LATER_IN_GOLD, MAP_IN_GOLD = 6.0, 4.2, 2.4
GOLD_IN_TURNS = 0.8
ESCAPE_IN_TURNS, DIRECT_IN_TURNS = 2.5, 6.0
TURNS_INSIDE, TURNS_HOME = 7.0, 3.0
TURNS_TO_PREPARE = 22.0  # to shop for an adventure and reach it, starting with nothing
FAILURES_AN_ADVENTURE = 0.45
PATIENCE = 50.0  # a delay of this many turns is as bad as surviving e times less often

LANDING_CHANCE = 2 / 7  # of stopping on any one space, with one die
DEEPEST = 8  # of one good; more than this are only worth selling


class _Trip(NamedTuple):
    """What a walk inside an adventure comes to, whatever the gold and the lives."""

    odds: Odds
    turns: float  # to be outside again, or home if no treasure is then lacking
    left: int  # treasures lacking after it
    wealth: float  # of the bag after it


class Judge:
    """Estimates for one pack and one set of options.

    A strength is counted in turns. It falls with those still needed to win, less what the player's
    things will save, and with the risk of being put out.
    """

    def __init__(self, rules: QuestRules) -> None:
        self._rules = rules
        self._atlas = rules.atlas
        # Keys must be bought whatever they cost, so dearer supplies make gold worth less.
        self._dearness = max(rules.supply_price / USUAL_PRICE, 1.0)
        self.gold_in_turns = GOLD_IN_TURNS / self._dearness
        self._worths = [
            [self._worths_of(good, treasures) for good in range(len(GOODS))]
            for treasures in range(ALL_TREASURES + 1)
        ]
        self._totals = [  # of none, one, two ... of each good
            [[0.0, *accumulate(worths)] for worths in by_good] for by_good in self._worths
        ]
        self._wanted = [  # how many of each good are worth their price
            [sum(worth > rules.supply_price for worth in worths) for worths in by_good]
            for by_good in self._worths
        ]
        self._wealth = lru_cache(maxsize=8192)(self._wealth_of)
        self._trip = lru_cache(maxsize=16384)(self._trip_of)
        self.spares = lru_cache(maxsize=8192)(self._spares)
        self.cheapest = lru_cache(maxsize=4096)(self._cheapest)

    def worth(self, treasures: Treasures, good: Good, held: int) -> float:
        """In gold, one more of a good to someone who has `held` of it."""
        return self._worths[treasures][good][held] if held < DEEPEST else SALE_PRICE

    def wanted_by(self, treasures: Treasures, good: Good) -> list[int]:
        """The adventures still to do that can ask for a supply."""
        return [one for one in self._open_to(treasures) if self._asks(one, good)]

    def strength(self, player: Player) -> float:
        """For a player who makes the best of where they stand."""
        if player.lives == OUT:
            return _strength(0.0, 0.0)
        space = self._atlas.spaces[player.place]
        if space.depth and player.heading != "either":
            return self.inside(player, player.place, player.heading == "in")
        away = self.inside(player, player.place, False) if space.depth else self.outside(player)
        if space.adventure < 0 or player.treasures >> space.adventure & 1:
            return away
        return max(away, self.inside(player, player.place, True))

    def at_entrances(self, player: Player) -> list[float]:
        """The strength that a player would have at each."""
        entrances = self._atlas.entrances
        if not self._rules.lacking(player.treasures):
            return [self.strength(player._replace(place=entrance)) for entrance in entrances]
        away = self.outside(player)  # the same at each, while treasures are lacking
        return [
            away if player.treasures >> one & 1 else max(away, self.inside(player, entrance, True))
            for one, entrance in enumerate(entrances)
        ]

    def outside(self, player: Player) -> float:
        """The strength of a player who rolls on along the outer track."""
        left = self._rules.lacking(player.treasures)
        if not left:
            return _strength(1.0, self._turns_home(player.place))
        turns = self._turns_left(player, left, self._wealth(player.treasures, player.bag))
        return _strength(_survival((1.0,), player.lives, left), turns)

    def inside(self, player: Player, place: Place, inward: bool) -> float:
        """The strength of one who walks from `place` to the treasure and back, or straight out."""
        _, _, _, lives, bag, treasures, escapes, directs, _ = player
        odds, turns, left, wealth = self._trip(place, inward, bag, treasures, escapes > 0)
        if left:
            turns += self._turns_left(player, left, wealth)
        survival = _survival(odds, lives, left)
        if self._rules.any_time and (escapes or directs):
            # The card saves a player with no life card left, who must then start afresh.
            fleeing, still = sum(odds[lives + 1 :]), self._rules.lacking(treasures)
            survival += fleeing * _survival((1.0,), 0, still)
            turns += fleeing * (still - left) * (TURNS_INSIDE + TURNS_TO_PREPARE / 2)
        return _strength(survival, turns)

    def _trip_of(
        self, place: Place, inward: bool, bag: Bag, treasures: Treasures, has_escape: bool
    ) -> _Trip:
        atlas, space = self._atlas, self._atlas.spaces[place]
        length = len(atlas.trails[space.adventure]) - 1
        odds = failures(atlas, place, inward, bag, has_escape)
        turns = (length - space.depth) / 3.5 + 0.5 if inward else 0.0
        if has_escape:
            turns += ESCAPE_IN_TURNS  # the card is used up
        else:
            turns += (length if inward else space.depth) / 3.5
        if inward and not treasures >> space.adventure & 1:
            if bag[KEY] < TREASURE_KEYS:
                odds = (0.0, *odds)
            else:
                treasures |= 1 << space.adventure
                bag = with_more(bag, KEY, -TREASURE_KEYS)
        left = self._rules.lacking(treasures)
        if not left:
            turns += self._turns_home(atlas.entrances[space.adventure])
            turns -= ESCAPE_IN_TURNS if has_escape else 0.0
        return _Trip(odds, turns, left, self._wealth(treasures, bag))

    def _turns_home(self, square: Place) -> float:
        return (self._atlas.pay_day - square) % SQUARES / 7 + 0.6

    def _turns_left(self, player: Player, left: int, wealth: float) -> float:
        saved = (player.gold + wealth) * self.gold_in_turns + player.escapes * ESCAPE_IN_TURNS
        saved += player.directs * DIRECT_IN_TURNS
        preparing = left * TURNS_TO_PREPARE  # the richer, the less one more coin saves
        return TURNS_HOME + left * TURNS_INSIDE + preparing * exp(-min(saved / preparing, 2.0))

    def _wealth_of(self, treasures: Treasures, bag: Bag) -> float:
        return sum(
            [
                totals[count] if count <= DEEPEST else totals[-1] + (count - DEEPEST) * SALE_PRICE
                for totals, count in zip(self._totals[treasures], bag, strict=True)
            ]
        )

    def _spares(self, treasures: Treasures, bag: Bag) -> int:
        """How many things are worth less than they would cost to buy again."""
        wanted = self._wanted[treasures]
        return sum([count - most for count, most in zip(bag, wanted, strict=True) if count > most])

    def _cheapest(self, treasures: Treasures, bag: Bag, count: int) -> tuple[list[Good], float]:
        """The `count` things that are worth least, the cheapest first, and their worth in all."""
        things = [
            (self.worth(treasures, good, others), good)
            for good, held in enumerate(bag)
            if held
            for others in range(max(held - count, 0), held)
        ]
        cheapest = sorted(things)[:count]
        return [good for _, good in cheapest], sum([worth for worth, _ in cheapest])

    def _open_to(self, treasures: Treasures) -> list[int]:
        """The adventures that could still bring a treasure that is needed."""
        if not self._rules.lacking(treasures):
            return []
        return [one for one in range(4) if not treasures >> one & 1]

    def _asks(self, adventure: int, good: Good) -> int:
        spaces = self._atlas.spaces
        return sum(spaces[place].goods.count(good) for place in self._atlas.trails[adventure])

    def _worths_of(self, good: Good, treasures: Treasures) -> list[float]:
        left = self._rules.lacking(treasures)
        if good == KEY:
            later = [KEY_LATER_IN_GOLD] * TREASURE_KEYS * (left - 1)
            worths = [KEY_NOW_IN_GOLD] * TREASURE_KEYS + later if left else []
        else:
            # Halfway between the hungriest adventure, which may be next, and all that are left.
            asks = [2 * self._asks(adventure, good) for adventure in self._open_to(treasures)]
            in_all = sum(asks) * left // len(asks) if left else 0
            worths = [
                LIFE_IN_GOLD * (_more_than(held, max(asks)) + _more_than(held, in_all)) / 2
                for held in range(DEEPEST if left else 0)
            ]
            if good == MAP and left:
                worths[0] += MAP_IN_GOLD
        worths = (worths + [0.0] * DEEPEST)[:DEEPEST]
        return [max(worth * self._dearness, SALE_PRICE) for worth in worths]


def _strength(survival: float, turns: float) -> float:
    return PATIENCE * log(survival + 1e-6) - turns


@lru_cache(maxsize=1024)
def _more_than(count: int, spaces: int) -> float:
    """The chance of stopping on more than `count` of so many spaces."""
    odds = [1.0]
    for _ in range(spaces):
        odds = [
            missed * (1 - LANDING_CHANCE) + hit * LANDING_CHANCE
            for missed, hit in zip([*odds, 0.0], [0.0, *odds], strict=True)
        ]
    return sum(odds[count + 1 :])


@lru_cache(maxsize=8192)
def _survival(odds: Odds, lives: int, adventures: int) -> float:
    """The chance that the lives outlast these failures, and those of the adventures after."""
    mean = FAILURES_AN_ADVENTURE * adventures
    later = [exp(-mean) * mean**count / factorial(count) for count in range(min(lives, 30) + 1)]
    return sum(
        chance * sum(later[: lives - failed + 1]) for failed, chance in enumerate(odds[: lives + 1])
    )
