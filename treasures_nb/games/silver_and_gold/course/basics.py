"""Enough to start a real game: the goal, and each kind of click that a turn can ask for."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, allows, only
from treasures_nb.games.silver_and_gold.course.chapter import Chapter
from treasures_nb.games.silver_and_gold.course.retelling import red_crosses
from treasures_nb.games.silver_and_gold.course.tables import field
from treasures_nb.games.silver_and_gold.engine import spots
from treasures_nb.games.silver_and_gold.engine.moves import Mark


def tasks(chapter: Chapter) -> Iterator[Task]:
    yield from _lessons(chapter)
    yield from _questions(chapter)


def _lessons(chapter: Chapter) -> Iterator[Task]:
    table = chapter.table
    yield chapter.lesson(
        "Cross off the pattern",
        ["mark-pattern"],
        table([1, 10], pattern="line of 3"),
        "Fill your two large maps to score. Most points after 4 rounds of 7 turns wins. Each "
        "turn, the expedition card shows a pattern to cross off on one map. Click three sand "
        "fields in a line.",
        "mark-pattern",
        "Try a3, b3 and c3, on the left map. To start again, press Clear.",
        ["mark a3 b3 c3"],
        points=[spots.EXPEDITION, (spots.EXPEDITION, field("a3"))],
        praise="Three fields are crossed off. As you click, white rims show where the pattern "
        "can go on. If you get stuck, press Clear.",
        advice="Click three fields in a line, one after another.",
    )
    yield chapter.lesson(
        "Turn it and mirror it",
        ["mark-pattern"],
        table([1, 10], "b1 a2 a3 b3 c3 d3 g1 h1 e2 g2 e4", pattern="L"),
        "The pattern may lie any way round, even flipped over. Press Mirror, and then Turn. "
        "Then click the dot on your left map to drop the L.",
        "mark-pattern",
        "It fits on a2, a3, b3 and c3. You can also click those four, one by one.",
        ["mark a2 a3 b3 c3"],
        points=[spots.TURN, spots.MIRROR],
        praise="The L fits this way round. The buttons are only a help: you can always click "
        "the fields one by one.",
        advice="There is room for the whole L on the left map.",
    )
    yield chapter.lesson(
        "Or just one field",
        ["mark-single"],
        table([10, 1], "a4 b1 b2 c1 c2", pattern="square"),
        "Instead of the whole pattern, you may always cross off exactly one field. You may "
        "never skip your turn. Click the ringed field, then press “Just this one”.",
        "mark-single",
        "The button is under the expedition card. It lights up once you have clicked one field.",
        ["mark a4"],
        points=[field("a4"), spots.SINGLE],
        praise="One field is slow, but it reaches places where no pattern fits.",
        advice="That is allowed too, but now try just one field.",
    )
    yield chapter.lesson(
        "A full map",
        ["complete-map"],
        table([10, 1], "b1 c1 d1", pattern="line of 3", turn=2),
        "A full map scores its points at the end of the turn. Then you pick a new one from the "
        "top row. Fill your left map, then click a new map.",
        lambda attempt: bool(attempt.view.me.full_maps) and len(attempt.view.me.maps) == 2,
        "Cross off b1, c1 and d1. Then click one of the cards in the top row.",
        ["mark b1 c1 d1", "take 14"],
        points=[spots.card(10), spots.DISPLAY],
        praise="Your full map scored 8 points, and you have a new one. You may pick any of the "
        "4 maps in the display, or the top map of the deck.",
        advice="The left map needs all three of its open fields in one go.",
    )
    yield chapter.lesson(
        "Red crosses",
        ["cross"],
        table([35, 1], pattern="line of 3"),
        "Cover a red cross, and you must cross off one extra field, on either map. Put the line "
        "over a ringed cross, then click one more field.",
        lambda attempt: attempt.happened("cross") and not attempt.view.owed,
        "Cross off a1, a2 and a3. Then click any open field.",
        ["mark a1 a2 a3", "mark f2"],
        points=[field("a2"), field("d2")],
        praise=lambda attempt: f"{red_crosses(attempt)} Coins and palms score points.",
        advice="Cover one of the red crosses on the left map.",
    )
    yield chapter.lesson(
        "How a game starts",
        ["deal"],
        chapter.game().position(step="keep", dealt=[[5, 20, 26, 47], [2, 13, 29, 37]]),
        "A game starts with 4 maps each, and you keep 2. Small maps fill sooner, and large ones "
        "score more. A seal in a full map's corner pays its number for each full map of the "
        "seal's colour. Click any two maps.",
        "deal",
        "Click one of the four large cards, then another.",
        ["keep 20 26"],
        points=[spots.card(number) for number in (5, 20, 26, 47)],
        praise="Those two maps are yours. The flag shows who goes first. It moves on each turn, "
        "so you will often play twice in a row.",
        advice="Click two of the four large maps.",
    )


def _questions(chapter: Chapter) -> Iterator[Task]:
    begun = ("a2", "a3", "a4")
    nearly = chapter.table([3, 10], pattern="L", display=[6, 14, 27, 38])
    fields = nearly.view(0).me.maps[0].open
    yield chapter.question(
        "Finish the L",
        nearly,
        "The three ringed fields are part of an L. Click the field that finishes it.",
        only(name for name in fields if allows(nearly, Mark((*begun, name)))),
        why="An L is three in a line, with one more beside an end. The other three ways would "
        "cover sea or stick out of the map.",
        marks=[Ring(name) for name in begun],
        rules=["mark-pattern"],
    )
    part = ("b1", "b2", "c2")
    tight = chapter.table([10, 1], "b1 b2 c2 a4 e2 h2 h3", pattern="square", round=1, turn=3)
    deeds = {"Cross off all three": part, "Cross off one field": part[:1], "Skip the turn": ()}
    yield chapter.question(
        "When nothing fits",
        tight,
        "The square fits nowhere. The three ringed fields are nearly a square. What may you do?",
        only(deed for deed in deeds if allows(tight, Mark(deeds[deed]))),
        choices=list(deeds),
        why="It is the whole pattern or exactly one field. You may not use a part, or skip.",
        marks=[Ring(name) for name in part],
        rules=["mark-single"],
    )
