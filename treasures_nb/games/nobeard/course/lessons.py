"""The course. The learner has seat 0, and always wants 20 groves and 10 rivers."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from treasures_nb.games.nobeard.engine import spots
from treasures_nb.kit import Attempt, Game, Lesson, State, won_alone

_MINE = "groves and rivers"
_CARD = spots.card(0)
_GROVES, _RIVERS, _MOUNTAINS = map(spots.count, range(3))

_ONE_SHORT = "...ggrr. / .ggmrmr. / .ggmggmm / mggrrgmg / grgrrmg. / gg.grgm."
_READY = "..gg... / .rrrg.. / grrgrgg / gmggrmg / mgrmmgg / ggmgrgg / ...rg.."
_LATE = "gggggrrr. / rmgggrgr. / mrggrggmr / mrgmmmgrr / .mmrmmrmr / .mmr.rmm."
_NO_SPOT = "..mg... / ..gggmg / .grrgmm / .rgmrrg / grrgggm / mrgmrmg / .gggrg. / .rrrmmm / ....gmr"


@cache
def build_course(kind: type[Game]) -> tuple[Lesson, ...]:
    game = kind()
    return (*_laying(game), *_turns(game), *_winning(game), *_no_treasure(game), *_puzzles(game))


def _table(
    game: Game, grid: str, hand: str, rival: str = "mountains and rivers", **parts: Any
) -> State:
    return game.position(**{"map": grid, "hands": [hand.split()], "goals": [_MINE, rival]} | parts)


def _added(attempt: Attempt, symbol: str) -> int:
    """What the learner's own move added, whatever the rival did next."""
    return sum(int(attempt.first_view.adds(move)[symbol]) for move in attempt.moves[:1])


def _adds_nothing(attempt: Attempt) -> bool:
    facts = ((event.kind, event.seat, event.amount) for event in attempt.events)
    return ("placed", attempt.seat, 0) in facts


def _only_i_am_ready(attempt: Attempt) -> bool:
    rules, position = attempt.view.rules, attempt.state.raw
    ready = [bool(rules.goal_moves(position.chart, goal)) for goal in position.goals]
    return ready == [True, False] and attempt.state.to_move == 1


def _laying(game: Game) -> Iterator[Lesson]:
    yield Lesson(
        "Cover two symbols",
        ["overlap"],
        _table(game, "rg / rm", "gg/mr"),
        "All players build one map of groves (trees), rivers and mountains, and the first to lay "
        "their secret goal card on it wins. Each turn you lay 1 card over at least 2 matching "
        "symbols. Click your card, then one of the yellow pins that appear.",
        "overlap",
        "Your card's left side, a grove above a mountain, is the same as the map's right side.",
        ["lay gg/mr at 1, 0"],
        points=[(_CARD, spots.cell(1, 0))],
        praise="Each covered symbol got its twin on top. Covering only 1 symbol, or just touching "
        "the edge, is never enough. A place where a card fits is called a spot.",
        miss="Lay the card so that it covers two symbols.",
    )
    yield Lesson(
        "One wrong symbol spoils it",
        ["match"],
        _table(game, "ggr / mmr / .mr", "gm/rm"),
        "Every symbol that your card covers must be the same as the one that lands on it. "
        "Pick up your card, and a pink ring appears where it would cover 3 symbols. "
        "Click in that ring, and see what goes wrong!",
        lambda attempt: attempt.refused("match"),
        "Click your card first. Then click inside the ring, although it has no yellow pin.",
        ["lay gm/rm at 0, 1"],
        points=[_CARD, spots.at(0, 1)],
        praise="Your card's grove would land on the mountain in the red box. Even when 2 symbols "
        "match, a wrong one spoils the spot, but a wrong try costs nothing.",
        miss="That spot was fine. This time try a wrong one: the ringed place.",
    )
    yield Lesson(
        "Turn a card",
        ["rotate"],
        _table(game, "rr / mg", "gm/mm"),
        "You may turn a card a quarter at a time, but never flip it like a mirror. The “spots” "
        "under a card count all the ways to lay it, turned or not. Pick yours up, then press the "
        "Turn button that appears until a pin shows, and click the pin.",
        "rotate",
        "The four small cards show each way round. The number under each counts its spots.",
        ["lay mg/mm at 0, 1"],
        points=[_CARD, spots.TURN],
        praise="Turned, it fits. A square card can lie in up to 4 ways.",
        miss="Turn the card before you lay it.",
    )
    yield Lesson(
        "Only new symbols count",
        ["overlap"],
        _table(game, "", "gg/mm", laid=["gg/mm at 0, 0", "gr/mr at 1, 0"]),
        "The three numbers at the top count the map's symbols, and only symbols that land on open "
        "sea add to them. A card may lie across several cards, or even wholly on the map. "
        "Lay yours so that it adds nothing at all.",
        _adds_nothing,
        "Do not turn it. Its four symbols are already on the map, on the left.",
        ["lay gg/mm at 0, 0"],
        points=[_GROVES, _RIVERS, _MOUNTAINS],
        praise="Still 2 of each! That is a fair move, and handy when new symbols would only help "
        "a rival.",
        miss="That stuck out into the sea, so a number went up. Keep all 4 symbols on the map.",
    )


def _turns(game: Game) -> Iterator[Lesson]:
    hands = "gg/mm gm/mm mm/mr mm/rr gg/gr gr/rr mr/rm rr/rr gr/mm"
    yield Lesson(
        "Your secret goal",
        ["deal"],
        game.start(),
        "Everyone starts with 4 map cards and 1 secret goal card, whose red X marks the treasure. "
        "You may lay yours once the map shows 20 groves and 10 rivers, no matter who laid them. "
        "Lay a map card that adds 2 groves.",
        lambda attempt: _added(attempt, "groves") == 2,
        "Take the card with 2 groves and turn it twice, so that its mountains cover the map's.",
        ["lay mm/gg at 0, 1"],
        script=[
            f"deal {_MINE}",
            "deal mountains and rivers",
            *(f"draw {c}" for c in hands.split()),
        ],
        points=[spots.GOAL, _GROVES],
        praise="2 groves closer. There are 6 goals, and each wants 20 of one symbol and 10 of "
        "another, so your cards may help a rival too.",
        miss="That did not add 2 groves. The groves must land on open sea.",
    )
    yield Lesson(
        "Lay one, draw one",
        ["draw"],
        _table(game, "ggr / mmr", "gg/gm gm/rg mm/rr mr/rr"),
        "After you lay a card, you draw 1 from the deck, and then it is the next player's turn. "
        "Once the deck is empty, you play on without drawing. Lay any card, and watch your hand.",
        "draw",
        "Any card with a number of spots under it will do.",
        ["lay mm/rr at 0, 1"],
        script=["draw gg/gg"],
        points=[spots.DECK],
        praise="The board drew for you. You hold 4 cards again, and nobody else saw the new one.",
        miss="Lay a card first. The draw comes after.",
    )
    yield Lesson(
        "When nothing fits",
        ["stuck"],
        _table(game, "gg / gr", "gm/mm mm/mm mm/mr mm/rr"),
        "Only when you can lay no card at all may you exchange: show your hand to everyone, put it "
        "under the deck and draw 4. That is your whole turn. None of your cards fits, so press "
        "Exchange hand.",
        "stuck",
        "The button is below your cards.",
        ["exchange"],
        points=[spots.EXCHANGE],
        praise="You have 4 new cards, and the same goal. Everyone saw your old ones go under the "
        "deck, so the board keeps a picture of them at the top left.",
        miss="Press Exchange hand.",
    )


def _winning(game: Game) -> Iterator[Lesson]:
    yield Lesson(
        "Not yet!",
        ["goal"],
        _table(game, _ONE_SHORT, "gg/mm gm/mm gr/mm mm/rr"),
        "You win by laying your goal card, but first the map must show at least 20 groves and "
        "at least 10 rivers. It has 19 and 10, and your goal card shows 2 more groves. "
        "Click your goal card to see if that is enough.",
        lambda attempt: attempt.refused("goal"),
        "Your goal card is at the top right.",
        ["goal gg/rx at 0, 0"],
        points=[spots.GOAL, _GROVES],
        praise="It is not. The map is counted before your goal card goes down, so that card's "
        "own symbols never help.",
        miss="That was a map card. Try clicking your goal card.",
    )
    yield Lesson(
        "X marks the spot",
        ["goal"],
        _table(game, _READY, "gm/mm gr/mm mm/mm mr/rm"),
        "With at least 20 groves and 10 rivers, you may lay your goal card instead of a map card. "
        "Turned any way, it must cover 2 or more matching symbols, with its red X on open sea. "
        "Pick it up, then click a chest that appears on the map.",
        "goal",
        "Click the gold panel at the top right, then a chest on the map.",
        ["goal gg/rx at 5, 5"],
        points=[spots.GOAL],
        praise="Treasure! The first to lay their goal card wins at once.",
        miss="That was a map card. The numbers alone do not win: you must lay your goal card.",
    )


def _no_treasure(game: Game) -> Iterator[Lesson]:
    yield Lesson(
        "Stuck with no deck",
        ["stuck"],
        _table(game, _LATE, "", hands=[["gm/mg"], ["gg/rr"]], deck=[]),
        "Late in a game the deck is empty, and if nothing fits you still exchange, but you draw "
        "your own cards straight back. With no cards in your hand either, you pass. "
        "Your last card does not fit, so press Exchange hand.",
        "stuck",
        "The button is below your card.",
        ["exchange"],
        points=[spots.DECK, spots.EXCHANGE],
        praise="You have the same card back, and everyone has seen it. Your rival's next card may "
        "make a spot for it.",
        miss="Press Exchange hand.",
    )
    last_card: dict[str, Any] = {"hands": [["gg/rr"], []], "deck": []}
    two_groves = "Do not turn the card. Lay its 2 rivers on rivers at the top right of the map."
    yield Lesson(
        "A dead end",
        ["dead-end"],
        _table(game, _LATE, "", **last_card),
        "If nobody can lay a goal and no map card is left that fits, the game ends, and whoever "
        "is closest to their goal wins. You have 5 symbols to go, and your rival has 4. "
        "Lay the last card so that it adds 2 groves.",
        won_alone,
        two_groves,
        ["lay gg/rr at 6, -1"],
        points=[spots.GOAL, _GROVES],
        praise="You are 3 short and your rival 4, as you can see beside the names. You win!",
        miss="To win alone you must be fewer than 4 symbols short, so add 2 groves.",
    )
    yield Lesson(
        "A tie",
        ["dead-end"],
        _table(game, _LATE, "", "rivers and mountains", **last_card),
        "If players are equally close, each counts the two kinds of symbol that their goal wants, "
        "even past 20 and 10. The higher sum wins, and equal sums share the win. This rival wants "
        "rivers and mountains and has 3 to go, so add 2 groves to catch up.",
        won_alone,
        two_groves,
        ["lay gg/rr at 6, -1"],
        points=[_GROVES, _RIVERS, _MOUNTAINS],
        praise="You are both 3 short. Your 17 groves and 17 rivers make 34, and your rival's 17 "
        "rivers and 16 mountains only 33, so you win!",
        miss="Your rival stayed closer. Add 2 groves and no river.",
    )


def _puzzles(game: Game) -> Iterator[Lesson]:
    rivals = ["gg/gg", "gg/gm", "mm/mm", "rr/rr"]
    yield Lesson(
        "Make room for the X",
        ["overlap", "goal"],
        _table(game, _NO_SPOT, "", hands=[["gm/mg", "gr/rr", "mm/mm", "mm/mr"], rivals]),
        "The map has enough groves and rivers, but your goal card fits nowhere, so the game goes "
        "on. Lay a card that makes a spot for it. Your rival then takes a turn, and after that you "
        "can win.",
        won_alone,
        "A river beside a grove on the map's edge can do it. Try the card with 3 rivers, "
        "on the left.",
        ["lay rg/rr at 0, 2", "goal xr/gg at -1, 3"],
        script=["lay mg/gg at 2, 0"],  # wholly on the map, so that it spoils no spot
        points=[spots.GOAL],
        praise="You made the spot, your rival's card left it free, and you found the treasure!",
        miss="Your goal card needs 2 symbols to cover, and open sea for its X.",
        puzzle=True,
    )
    yield Lesson(
        "Do not help your rival",
        ["overlap"],
        _table(game, _ONE_SHORT, "gg/mm gg/mr gm/mg gm/rm", rival="groves and mountains"),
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
