"""The course. The learner has seat 0, and marks last wherever the turn has to be scored."""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import Any

from treasures_nb.games._shared import did
from treasures_nb.games.silver_and_gold.board import news
from treasures_nb.games.silver_and_gold.engine import spots
from treasures_nb.games.silver_and_gold.engine.moves import Mark
from treasures_nb.games.silver_and_gold.engine.view import SilverView
from treasures_nb.kit import Attempt, Game, Lesson, State, won_alone


@cache
def build_course(kind: type[Game]) -> tuple[Lesson, ...]:
    game = kind()
    return (*_marking(game), *_symbols(game), *_whole_game(kind), *_puzzles(game))


def _table(game: Game, maps: list[int], open_fields: str = "", **parts: Any) -> State:
    """The learner's two maps, with only `open_fields` left on any map that it mentions."""
    usual = {"maps": [maps, [15, 16]], "display": [3, 14, 27, 38], "to_move": 0}
    return _marked(game, open_fields, **usual | parts)


def _marked(game: Game, open_fields: str, **parts: Any) -> State:
    """A position in which the rivals who come before the learner have made their marks."""
    blank, left = game.position(**parts), open_fields.split()
    begun = [one for one in blank.view(0).me.maps if set(one.fields) & set(left)]
    crossed = [" ".join(name for one in begun for name in one.fields if name not in left)]
    for rival in range(1, game.players):
        theirs = game.position(**parts | {"to_move": rival}).view(rival)
        crossed.append(_just_marked(theirs) if blank.raw.has_marked(rival) else "")
    return game.position(crossed=crossed, **parts)


def _just_marked(view: SilverView) -> str:
    """What a rival has just crossed off: a coin only if their score card has one."""
    coins = {name for one in view.me.maps for name in one.coins}
    others = {name for one in view.me.maps for name in (*one.crosses, *one.palms)}
    marks = [move.fields for move in view.legal_moves() if isinstance(move, Mark)]
    plain = [fields for fields in marks if others.isdisjoint(fields)]
    wanted = min(1, view.me.coins)
    return " ".join(max(plain, key=lambda one: (len(one), len(coins & set(one)) == wanted)))


def _field(name: str) -> str:
    return spots.field(0, name)


def _follows_both_crosses(attempt: Attempt) -> bool:
    hit = news.total(news.gains(attempt.events, attempt.seat, "cross"))
    return hit >= 2 and not (attempt.view.is_my_turn and attempt.view.owed)


def _marking(game: Game) -> Iterator[Lesson]:
    yield Lesson(
        "Cross off the pattern",
        ["mark-pattern"],
        _table(game, [1, 10], pattern="line of 3"),
        "The two large maps are yours, and you score by filling them. Each turn the expedition "
        "card shows a pattern, and every player crosses all of it off on one map. "
        "Touch three sand fields in a line, and press Clear if you want to start again.",
        "mark-pattern",
        "Try a3, b3 and c3, on the left map.",
        ["mark a3 b3 c3"],
        points=[spots.EXPEDITION, (spots.EXPEDITION, _field("a3"))],
        praise="Three fields done! A pattern never covers sea or a field that is crossed off, "
        "and it never spreads over both maps.",
        miss="That was only one field. Touch three in a line.",
    )
    yield Lesson(
        "Turn it and mirror it",
        ["mark-pattern"],
        _table(game, [1, 10], "b1 a2 a3 b3 c3 d3 g1 h1 e2 g2 e4", pattern="L"),
        "You may turn and mirror the pattern as you like. Press Mirror once and Turn once, and "
        "watch the L on the card. A dot then appears on your left map: click it to drop the L.",
        "mark-pattern",
        "It fits on a2, a3, b3 and c3. You can also touch those four, one by one.",
        ["mark a2 a3 b3 c3"],
        points=[spots.TURN, spots.MIRROR],
        praise="It fits! An L can lie in 8 different ways, and all of them count.",
        miss="That was only one field. There is room for the whole L on the left map.",
    )
    yield Lesson(
        "Or just one field",
        ["mark-single"],
        _table(game, [10, 1], "a4 b1 b2 c1 c2", pattern="square"),
        "Instead of the pattern you may always cross off exactly one field, even when the pattern "
        "fits. You may not pass, and you may not use a part of the pattern. "
        "Touch the lonely field a4, then press “Just this one”.",
        "mark-single",
        "The button is under the expedition card. It lights up once you have touched one field.",
        ["mark a4"],
        points=[_field("a4"), spots.SINGLE],
        praise="One field is slow, but it reaches places where no pattern fits.",
        miss="That was the whole pattern, which is allowed too. Now try just one field.",
    )
    yield Lesson(
        "A full map",
        ["complete-map"],
        _table(game, [10, 1], "b1 c1 d1", pattern="line of 3", turn=2),
        "Only a full map scores its points. When everyone has crossed off their fields, you swap "
        "it for one of the 4 face-up maps at the top, called the display, or for the deck's top "
        "map. Fill your left map, then pick a new one.",
        lambda attempt: bool(attempt.view.me.full_maps) and len(attempt.view.me.maps) == 2,
        "Cross off b1, c1 and d1. Then click one of the cards in the top row.",
        ["mark b1 c1 d1", "take 14"],
        points=[spots.card(10), spots.DISPLAY],
        praise="8 points! Fill both maps and you pick twice. The display is refilled only "
        "after your last pick.",
        miss="The left map needs all three of its open fields in one go.",
    )


def _symbols(game: Game) -> Iterator[Lesson]:
    yield Lesson(
        "Coins",
        ["coin"],
        _table(game, [2, 1], pattern="square"),
        "Each coin that you cross off fills one of your 12 coin boxes, for 1 point. "
        "You keep it even if the map is never full, but after 12, coins do nothing. "
        "Cross off a coin.",
        did("gained", "coin"),
        "The square fits on c2, d2, c3 and d3.",
        ["mark c2 c3 d2 d3"],
        points=[(_field("c2"), spots.coin_box(0, 0))],
        praise="A coin box is filled, and you have a point for it.",
        miss="You crossed off no coin. Cover a gold coin.",
    )
    yield Lesson(
        "Trophies",
        ["trophy"],
        _table(game, [2, 1], pattern="corner", coins=[3, 4], turn=2),
        "At the end of a turn, each newly full row of 4 coins wins the best trophy left: 6 "
        "points, then 5, 4, 3, 2 and 1. The start player, who has the flag, goes first. "
        "Your rival has just filled a row, so fill yours too and see who gets what.",
        did("gained", "trophy"),
        "You have 3 coins. Cover one more, at c2 or h3.",
        ["mark c2 c3 d2"],
        points=[spots.TROPHIES, spots.sheet(0, "coins"), spots.sheet(1, "name")],
        praise="Your rival had the flag and took the 6, so you got the 5. Each of your 3 rows can "
        "win a trophy, while any are left.",
        miss="Your row still has only 3 coins. Cover a coin.",
    )
    yield Lesson(
        "Palms",
        ["palm"],
        _table(game, [8, 1], pattern="line of 2", display=[6, 14, 19, 38]),
        "A palm that you cross off scores at once: 1 point, plus 1 for each palm in the display. "
        "Only your first 4 palms score. Count the palms in the display, then cross off yours.",
        did("gained", "palm"),
        "Your palm is at a2.",
        ["mark a1 a2"],
        points=[spots.card(6), spots.card(19), _field("a2")],
        praise="3 points: 1 for your palm and 2 for those in the display. Other palms on the "
        "players' maps do not count.",
        miss="Your palm at a2 is still open. Cover it.",
    )
    yield Lesson(
        "Red crosses",
        ["cross"],
        _table(game, [35, 1], pattern="line of 3"),
        "Each red cross that you cover gives you one extra field, on either map, and you must "
        "take it. A symbol on that field counts too. Cover a2 with the pattern, take d2 as your "
        "extra field, then take one more.",
        _follows_both_crosses,
        "Cross off a1, a2 and a3. Then d2, and then any field.",
        ["mark a1 a2 a3", "mark d2", "mark f2"],
        points=[_field("a2"), _field("d2")],
        praise="Five fields in one turn! The pattern gave 3, and each red cross gave 1 more.",
        miss="Cover a2 or d2 first, and use the extra field for the other one.",
    )
    yield Lesson(
        "Seals",
        ["seal"],
        _table(game, [22, 1], "c2 d2", pattern="line of 2", full_maps=[[24, 25]], round=2, turn=5),
        "Your green map has an orange seal of +2 in its corner. Once that map is full, the seal "
        "pays 2 points for each full orange map of yours, even later ones. You have two, so fill "
        "the green map.",
        did("gained", "seal"),
        "Cross off c2 and d2.",
        ["mark c2 d2"],
        points=[spots.seal(22), spots.sheet(0, "full")],
        praise="10 points for the map, and 2 × 2 = 4 for the seal. The +2 under your orange maps "
        "reminds you that each new one pays too.",
        miss="A seal pays nothing until its own map is full. Cross off both open fields.",
    )


def _whole_game(kind: type[Game]) -> Iterator[Lesson]:
    game = kind()
    yield Lesson(
        "How a game starts",
        ["deal"],
        game.position(step="keep", dealt=[[5, 20, 26, 47], [2, 13, 29, 37]]),
        "A game starts with 4 maps each. Gray maps have 8 fields, green 10, orange 12 and purple "
        "14, and each scores that many points. Click any two to keep them.",
        "deal",
        "Click one large map, then another. Small maps fill sooner, and large ones score more.",
        ["keep 20 26"],
        points=[spots.card(number) for number in (5, 20, 26, 47)],
        praise="The other two are shuffled back. When everyone has chosen, 4 maps are turned up "
        "as the display.",
        miss="Click two of the four large maps.",
    )
    yield Lesson(
        "Turns and rounds",
        ["reveal", "rounds", "start-player"],
        _marked(
            kind(3),
            "",
            maps=[[1, 10]],
            to_move=0,
            full_maps=[[12, 24], [13, 25], [4, 36]],
            coins=[3, 3, 2],
            pattern="T",
            round=2,
            turn=7,
        ),
        "A game has 4 rounds of 7 turns, and each round uses 7 of the 8 expedition cards. When "
        "every player has crossed off fields, the turn ends and the start flag passes to the next "
        "player. Your rivals are done, so cross off the T, and watch the flag.",
        "reveal",
        "The T fits on b2, a3, b3 and c3.",
        ["mark a3 b2 b3 c3"],
        script=["reveal corner"],
        points=[spots.ROUND, spots.sheet(1, "name")],
        praise="Rival 2 has the flag. A new round shuffles all 8 cards: a line of 2, two lines of "
        "3, two corners, a square, a T and an L. You may not look back at used cards.",
        miss="Cross off your fields to end the turn.",
    )
    yield Lesson(
        "When the deck runs out",
        ["empty-deck"],
        _no_deck(kind(4)),
        "Late in a game of four, the deck can run out. Play goes on and the display is not "
        "refilled, and once that is empty too you get no new map. "
        "Fill your left map, then pick a new one.",
        "empty-deck",
        "Cross off a3 and a4. Then click a map in the display.",
        ["mark a3 a4", "take 14"],
        points=[spots.DECK],
        praise="Only 3 maps are left in the display, with no deck to refill it.",
        miss="The left map needs both of its open fields in one go.",
    )
    yield Lesson(
        "Who wins?",
        ["score", "tie"],
        _last_turn(
            game,
            [1, 10],
            "a3 b3",
            pattern="line of 2",
            full_maps=[[24, 25], [12, 13, 26]],
            coins=[1, 1],
        ),
        "At the end, add coins, trophies, palms, full maps and seals. A tie goes to whoever has "
        "more full gray maps, then green, orange, purple. Fill your left map to catch up, then "
        "pick any map: you pick even in the last turn, but unfinished maps give nothing.",
        won_alone,
        "Cross off a3 and b3. Then click any card in the top row.",
        ["mark a3 b3", "take 14"],
        points=[spots.sheet(0, "total"), spots.sheet(1, "total")],
        praise="33 points each, and you win: you have 1 full gray map, and your rival has none.",
        miss="An unfinished map gives nothing, so your rival stayed ahead.",
    )


def _puzzles(game: Game) -> Iterator[Lesson]:
    yield Lesson(
        "Puzzle: both maps at once",
        ["mark-pattern", "cross"],
        _table(
            game,
            [35, 17],
            "a1 a2 b2 d2 e1 g3",
            pattern="corner",
            coins=[1],
            palms=[[1]],
            round=2,
            turn=3,
        ),
        "Six fields are open, and the corner covers only three. Fill both maps in this one turn.",
        lambda attempt: len(attempt.view.me.full_maps) == 2,
        "Each red cross gives you another field. Leave the plain field for last.",
        ["mark a1 a2 b2", "mark d2", "mark e1", "mark g3"],
        points=[spots.EXPEDITION],
        praise="One red cross led to the next, and both maps are full: 12 + 10 = 22 more points!",
        miss="The chain broke too soon. Start with the corner, and take every red cross before g3.",
        puzzle=True,
    )
    piles = [[36, 37, 39, 40], [41, 42, 43, 44, 24]]
    yield Lesson(
        "Puzzle: the last turn",
        ["seal", "score"],
        _last_turn(
            game, [45, 11], "a3 b3 e2 f2", pattern="line of 2", full_maps=piles, coins=[0, 3]
        ),
        "It is the last turn, and you are 15 points behind. You can fill only one of your maps. "
        "Fill the one that wins the game, then pick any map, which only ends the turn.",
        won_alone,
        "Look at the seals, and count your full maps of each colour.",
        ["mark e2 f2", "take 14"],
        points=[spots.sheet(0, "full")],
        praise="You win by 1 point! The gray map gave 8, and its seal 2 for each of your 4 purple "
        "maps: 16 in all.",
        miss="Not enough. The purple map gives only 14, as you have no gray map for its seal.",
        puzzle=True,
    )


def _no_deck(game: Game) -> State:
    """Four players, who have filled every map that is not on the table."""
    display = [3, 14, 27, 38]
    maps = [[10, 1], [15, 16], [2, 28], [4, 17]]
    in_play = {*display, *chain(*maps)}
    filled = [number for number in range(1, len(game.pack.maps) + 1) if number not in in_play]
    return _marked(
        game,
        "a3 a4",
        maps=maps,
        display=display,
        full_maps=[filled[seat::4] for seat in range(4)],
        pattern="line of 2",
        coins=[7, 9, 6, 8],
        trophies=[[5], [6, 2], [3], [4, 1]],
        round=4,
        turn=5,
        to_move=0,
    )


def _last_turn(game: Game, maps: list[int], open_fields: str, **parts: Any) -> State:
    return _table(game, maps, open_fields, round=4, turn=7, **parts)
