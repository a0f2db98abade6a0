"""The course. The learner has seat 0, and always wants 20 groves and 10 rivers."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from treasures_nb.core.attempt import Attempt
from treasures_nb.core.lesson import Lesson
from treasures_nb.core.state import State
from treasures_nb.games.nobeard import places
from treasures_nb.games.nobeard.draw_hand import EXCHANGE, TURN
from treasures_nb.games.nobeard.draw_map import at
from treasures_nb.games.nobeard.game import Nobeard

_MINE = "groves and rivers"
_CARD = places.card(0)
_GROVES, _RIVERS, _MOUNTAINS = map(places.count, range(3))

_ONE_SHORT = "...ggrr. / .ggmrmr. / .ggmggmm / mggrrgmg / grgrrmg. / gg.grgm."
_READY = "..gg... / .rrrg.. / grrgrgg / gmggrmg / mgrmmgg / ggmgrgg / ...rg.."
_NO_SPOT = "..mg... / ..gggmg / .grrgmm / .rgmrrg / grrgggm / mrgmrmg / .gggrg. / .rrrmmm / ....gmr"


@cache
def course() -> tuple[Lesson, ...]:
    return (*_laying(), *_turns(), *_winning(), *_puzzles())


def _table(grid: str, hand: str, rival: str = "mountains and rivers", **parts: Any) -> State:
    return Nobeard().position(
        **{"map": grid, "hands": [hand.split()], "goals": [_MINE, rival]} | parts
    )


def _added(attempt: Attempt, symbol: str) -> int:
    """What the learner's own move added, whatever the rival did next."""
    return sum(int(attempt.first_view.adds(move)[symbol]) for move in attempt.moves[:1])


def _won(attempt: Attempt) -> bool:
    result = attempt.state.result
    return result is not None and result.winners == (attempt.seat,)


def _only_i_am_ready(attempt: Attempt) -> bool:
    rules, position = attempt.view.rules, attempt.state.raw
    ready = [bool(rules.goal_moves(position.chart, goal)) for goal in position.goals]
    return ready == [True, False] and attempt.state.to_move == 1


def _laying() -> Iterator[Lesson]:
    yield Lesson(
        "Cover two symbols",
        ["overlap"],
        _table("rg / rm", "gg/mr"),
        "Everyone builds one map of groves, rivers and mountains. On your turn you lay 1 card "
        "so that it covers at least 2 symbols of the map. Click your card, then a yellow pin.",
        "overlap",
        "Your card's left side, a grove above a mountain, is the same as the map's right side.",
        ["lay gg/mr at 1, 0"],
        points=[(_CARD, places.cell(1, 0))],
        praise="Grove on grove and mountain on mountain, and the map has grown. Covering only "
        "1 symbol, or just touching the edge, is never enough.",
        miss="Lay the card so that it covers two symbols.",
    )
    yield Lesson(
        "One wrong symbol spoils it",
        ["match"],
        _table("ggr / mmr / .mr", "gm/rm"),
        "Every symbol that your card covers must be the same as the one that lands on it. "
        "Pick up your card and click the ringed place, where 3 symbols would be covered. "
        "See what goes wrong!",
        lambda attempt: attempt.refused("match"),
        "Click your card first. Then click inside the ring, although it has no yellow pin.",
        ["lay gm/rm at 0, 1"],
        points=[_CARD, at(0, 1)],
        praise="Even when 2 symbols match, a wrong one spoils the spot. A wrong try costs "
        "nothing, and red rings show what clashes.",
        miss="That spot was fine. This time try a wrong one: the ringed place.",
    )
    yield Lesson(
        "Turn a card",
        ["rotate"],
        _table("rr / mg", "gm/mm"),
        "You may turn a card a quarter at a time, but never flip it like a mirror. This one does "
        "not fit as it lies. Pick it up, press Turn until a pin shows, and lay it.",
        "rotate",
        "The four small cards show each way round. The number under each counts its spots.",
        ["lay mg/mm at 0, 1"],
        points=[_CARD, TURN],
        praise="Turned, it fits. A square card can lie in up to 4 ways.",
        miss="Turn the card before you lay it.",
    )
    yield Lesson(
        "Only new symbols count",
        ["overlap"],
        _table("", "gg/mm", laid=["gg/mm at 0, 0", "gr/mr at 1, 0"]),
        "The counters show what is on the map, and only symbols that land on bare table add to "
        "them. A card may lie across several cards, or even wholly on the map. "
        "Lay yours so that it adds nothing at all.",
        lambda attempt: len(attempt.view.laid) == 3 and len(attempt.view.map) == 6,
        "Do not turn it. Its four symbols are already on the map, on the left.",
        ["lay gg/mm at 0, 0"],
        points=[_GROVES, _RIVERS, _MOUNTAINS],
        praise="Still 2 of each! That is a fair move, and handy when new symbols would only help "
        "a rival.",
        miss="That stuck out onto the table, so a counter went up. Keep all 4 symbols on the map.",
    )


def _turns() -> Iterator[Lesson]:
    hands = "gg/mm gm/mm mm/mr mm/rr gg/gr gr/rr mr/rm rr/rr gr/mm"
    yield Lesson(
        "Your secret goal",
        ["deal"],
        Nobeard().start(),
        "Everyone starts with 4 map cards and 1 secret goal, and the deck's top card starts the "
        "map. Your goal is a map with 20 groves and 10 rivers, no matter who lays them. "
        "Lay a card that adds 2 groves.",
        lambda attempt: _added(attempt, "groves") == 2,
        "Take the card with 2 groves and turn it twice, so that its mountains cover the map's.",
        ["lay mm/gg at 0, 1"],
        script=[
            f"deal {_MINE}",
            "deal mountains and rivers",
            *(f"draw {c}" for c in hands.split()),
        ],
        points=[places.GOAL, _GROVES],
        praise="2 groves closer. There are 6 goals, and each wants 20 of one symbol and 10 of "
        "another, so your cards may help a rival too.",
        miss="That did not add 2 groves. The groves must land on bare table.",
    )
    yield Lesson(
        "Lay one, draw one",
        ["draw"],
        _table("ggr / mmr", "gg/gm gm/rg mm/rr mr/rr"),
        "After you lay a card, you draw 1 from the deck, and then it is the next player's turn. "
        "The board draws it for you. Lay any card, and watch your hand.",
        "draw",
        "Any card with a number of spots under it will do.",
        ["lay mm/rr at 0, 1"],
        script=["draw gg/gg"],
        points=[(places.DECK, _CARD)],
        praise="You hold 4 cards again, and nobody else saw the new one. Once the deck is empty, "
        "you play on without drawing.",
        miss="Lay a card first. The draw comes after.",
    )
    yield Lesson(
        "When nothing fits",
        ["stuck"],
        _table("gg / gr", "gm/mm mm/mm mm/mr mm/rr"),
        "None of your cards fits. Only then may you exchange: show your hand, put it under the "
        "deck and draw 4, which is your whole turn. Press Exchange hand.",
        "stuck",
        "The button is below your cards.",
        ["exchange"],
        points=[EXCHANGE],
        praise="Your old cards lie under the deck for all to see, and are drawn last. You may "
        "never exchange while any card fits, even your goal card. With no cards in your hand or "
        "the deck, you pass.",
        miss="Press Exchange hand.",
    )


def _winning() -> Iterator[Lesson]:
    yield Lesson(
        "Not yet!",
        ["goal"],
        _table(_ONE_SHORT, "gg/mm gm/mm gr/mm mm/rr"),
        "You win by laying your goal card, but first the map must show at least 20 groves and "
        "at least 10 rivers. It has 19 and 10, and your goal card shows 2 more groves. "
        "Click your goal card to see if that is enough.",
        lambda attempt: attempt.refused("goal"),
        "Your goal card is at the top right.",
        ["goal gg/rx at 0, 0"],
        points=[places.GOAL, _GROVES],
        praise="It is not. The map is counted before your goal card goes down, so that card's "
        "own symbols never help.",
        miss="That was a map card. Try clicking your goal card.",
    )
    yield Lesson(
        "X marks the spot",
        ["goal"],
        _table(_READY, "gm/mm gr/mm mm/mm mr/rm"),
        "Now the map shows 20 groves and 10 rivers, so you may lay your goal card instead of a "
        "map card. Like any card it must cover 2 or more symbols and match them, and its X must "
        "land on bare table. Pick it up and click a chest!",
        "goal",
        "Click the gold panel at the top right, then a chest on the map.",
        ["goal gg/rx at 5, 5"],
        points=[places.GOAL],
        praise="Treasure! The first to lay their goal card wins at once. More than 20 or 10 is "
        "fine too.",
        miss="That was a map card. The numbers alone do not win: you must lay your goal card.",
    )
    yield Lesson(
        "A dead end",
        ["dead-end"],
        _table("gg / mm", "", hands=[["gg/mm"], ["rr/rr"]], deck=[]),
        "When no map card left anywhere fits and nobody can lay a goal, the game ends. Whoever "
        "lacks the fewest symbols for their goal wins. You hold the last card that fits, and "
        "your rival wants mountains: lay it and win.",
        _won,
        "Add groves, not mountains. Turn the card twice, and cover the two mountains.",
        ["lay mm/gg at 0, 1"],
        points=[places.DECK, places.GOAL],
        praise="You lack 26 and your rival 28. In a tie, whoever has more of their own two "
        "symbols on the map wins, and if that ties too the win is shared.",
        miss="You must lack fewer symbols than your rival, so add groves.",
    )


def _puzzles() -> Iterator[Lesson]:
    yield Lesson(
        "Make room for the X",
        ["overlap", "goal"],
        _table(_NO_SPOT, "", hands=[["gm/mg", "gr/rr", "mm/mr"], ["mm/mm"]]),
        "The map has enough groves and rivers, but your goal card fits nowhere, so the game goes "
        "on. Lay a card that makes a spot for it. Then win on your next turn.",
        _won,
        "A river beside a grove on the map's edge can do it. Try the card with 3 rivers, "
        "on the left.",
        ["lay rg/rr at 0, 2", "goal xr/gg at -1, 3"],
        points=[places.GOAL],
        praise="You made the spot, and then you used it.",
        miss="Your goal card needs 2 symbols to cover, and bare table for its X.",
        puzzle=True,
    )
    yield Lesson(
        "Do not help your rival",
        ["overlap"],
        _table(_ONE_SHORT, "gg/mm gg/mr gm/mg gm/rm", rival="groves and mountains"),
        "You need 1 more grove. You have guessed that your rival, who moves next, wants 20 groves "
        "and 10 mountains. Get your goal ready to lay, but not theirs.",
        _only_i_am_ready,
        "There are 9 mountains. Add a grove without adding a mountain.",
        ["lay rg/mm at 6, 1"],
        points=[_GROVES, _MOUNTAINS],
        praise="20 groves and still only 9 mountains. Your rival cannot lay their goal this turn, "
        "and yours is ready for the next.",
        miss="You need the 20th grove, but a 10th mountain with it lets your rival win first.",
        puzzle=True,
    )
