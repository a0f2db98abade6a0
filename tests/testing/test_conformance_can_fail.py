"""The conformance and course suites catch games that are broken on purpose."""

from random import Random

import pytest

import treasures_nb as tnb
from tests.core.dig import Bank, Dig, DigRules, Spade
from treasures_nb import testing
from treasures_nb.core import limits
from treasures_nb.core.model.rules import Result, Rules
from treasures_nb.scene import palette
from treasures_nb.scene.motion.cues import Cue
from treasures_nb.scene.shapes import Box, Group
from treasures_nb.scene.text import label
from treasures_nb.testing import conformance, engine, history, looks, stories
from treasures_nb.ui.canvas.pen import Pen


def broken(part, method, spoil):
    """Dig, but the answer of one method goes through `spoil`, with that method's arguments."""
    sound = getattr(Dig, part)

    def spoiled(self, *arguments):
        return spoil(getattr(sound, method)(self, *arguments), *arguments)

    class Broken(Dig):
        pass

    setattr(Broken, part, type("Spoiled", (sound,), {method: spoiled}))
    return Broken()


def tell_the_rivals_hand(after, at, move, tell):
    if tell and isinstance(move, Bank):
        tell("bank", f"The hands were {at.hands}.")
    return after


def tell_the_draw(after, at, move, tell):
    if tell and at.digging:
        tell("dig", f"It was a {move.coin}.")
    return after


def tell_an_unknown_rule(after, at, move, tell):
    if tell:
        tell("nonsense", "Something happens.")
    return after


def reverse_when_asked_again():
    asked = set()

    def spoil(moves, at):
        again = at in asked
        asked.add(at)
        return moves[::-1] if again else moves

    return spoil


RULES = {
    "not conserved": ("apply", lambda after, *_: after._replace(sand=after.sand[:-1] or (1,))),
    "has no move": ("moves", lambda moves, at: moves if at.turn < 3 else ()),
    "same text": ("moves", lambda moves, at: (*moves, Spade())),
    "another order": ("moves", reverse_when_asked_again()),
    "Bad probabilities": ("odds", lambda odds, at: [(odds[0][0], 0), *odds[1:]]),
    "names no rule": ("apply", tell_an_unknown_rule),
    "IllegalMove.* names no rule": ("refuse", lambda *_: tnb.IllegalMove("nonsense", "No.")),
    "not a sentence": ("refuse", lambda *_: tnb.IllegalMove("bank", "no")),
    "can tell its resampled state": ("hide", lambda hid, at, seat: hid._replace(sand=at.sand)),
    "tells seat . a secret": ("apply", tell_the_rivals_hand),
    "a secret: .*It was a": ("apply", tell_the_draw),
    "one score per seat": ("result", lambda *_: Result((0,), (1,), "richest")),
    "not a seat": ("result", lambda *_: Result((2,), (1, 1), "richest")),
}
BOARDS = {
    "is not live": ("clicks_for", lambda *_: ["nowhere"]),
    "The clicks for bank . make dig": ("click", lambda *_: Spade()),
    "The prompt is no sentence": ("prompt", lambda *_: "dig"),
    "live exactly on": ("picture", lambda scene, *_: scene._replace(spots=())),
    "contrast": ("picture", lambda scene, *_: scene.with_shapes([label(400, 250, "dark")])),
    "px high": ("picture", lambda s, *_: s.with_shapes([label(400, 250, "a", 8, palette.WHITE)])),
    "2 groups have the key": ("picture", lambda s, *_: s.with_shapes([Group((), key="a")] * 2)),
    "nothing can move": ("picture", lambda s, *_: s._replace(backdrop=(Group((), key="a"),))),
    "which is no Cue": ("cues", lambda *_: ["walk"]),
    "'dance' is not one of": ("cues", lambda *_: [Cue("dance")]),
    "places are a tuple": ("cues", lambda *_: [Cue("say", "dig")]),
    "names 'moon'": ("cues", lambda *_: [Cue("say", ("moon",))]),
    "leaves the scene": (
        "picture",
        lambda s, view, _, at: s.with_shapes([label(9, 250, at.names[0], fill=palette.WHITE)]),
    ),
}


def test_the_sound_game_passes():
    testing.check_game(Dig, seeds=1)


@pytest.mark.parametrize("complaint", RULES)
def test_broken_rules_fail(complaint):
    with pytest.raises(AssertionError, match=complaint):
        testing.check_game(broken("rules_type", *RULES[complaint]))


@pytest.mark.parametrize("complaint", BOARDS)
def test_a_broken_board_fails(complaint):
    with pytest.raises(AssertionError, match=complaint):
        testing.check_game(broken("board_type", *BOARDS[complaint]))


def telling(tell_more):
    """Dig, with one more event in each step."""

    def spoil(after, at, move, tell):
        if tell:
            tell_more(tell, at, move)
        return after

    return broken("rules_type", "apply", spoil)


def test_a_place_that_the_board_lacks_fails():
    game = telling(lambda tell, *_: tell("dig", "Sand flies.", places=["moon"]))
    with pytest.raises(AssertionError, match=r"tells of \['moon'\]"):
        testing.check_game(game)


def test_a_place_may_be_there_only_before_or_only_after_the_step():
    def tell_the_button(tell, at, move):
        if isinstance(move, Spade) or (at.digging and at.turn < 3):
            tell("dig", "Sand flies.", places=["dig"])  # the button is gone while chance acts

    testing.check_game(telling(tell_the_button))


def veiled_find(**fact):
    def tell_the_find(tell, at, move):
        if at.digging:
            details = {name: detail(move.coin) for name, detail in fact.items()}
            tell("dig", "A coin.", at.turn % 2, secret=True, veiled="A coin.", **details)

    return telling(tell_the_find)


@pytest.mark.parametrize(
    "fact",
    [
        {"thing": str, "public": lambda _: ["thing"]},
        {"amount": int, "public": lambda _: ["amount"]},
        {"places": lambda coin: ["dig"] if coin > 1 else [], "public": lambda _: ["places"]},
        {"kind": lambda coin: "gained" if coin > 1 else "drew"},
    ],
    ids=lambda fact: next(iter(fact)),
)
def test_a_secret_in_a_fact_that_the_veil_leaves_fails(fact):
    match = conformance.played(veiled_find(**fact), 0)
    with pytest.raises(AssertionError, match="a secret"):
        check_each_position(match)


def test_a_secret_in_a_fact_behind_the_veil_passes():
    testing.check_game(veiled_find(thing=str, amount=int))


def check_each_position(match):
    for step in match.step.back():
        engine.check_position(step.state, [], Random(0))


def test_a_rivals_move_that_tells_of_the_rivals_hand_fails():
    def tell_the_movers_hand(tell, at, move):
        if isinstance(move, Spade):
            tell("dig", "Sand flies.", amount=sum(at.hands[at.turn % 2]))

    with pytest.raises(AssertionError, match="a secret"):
        check_each_position(conformance.played(telling(tell_the_movers_hand), 0))


def test_a_rivals_choice_that_the_view_hides_and_the_log_tells_fails():
    def hide_banks(hidden, at, seat):
        return hidden._replace(banks=tuple(map(len, at.banks)))

    state = broken("rules_type", "hide", hide_banks).position(hands=[[1, 5], []])
    with pytest.raises(AssertionError, match="tells seat 1 a secret"):
        stories.check_discretion(state, state, 1, Random(0))


def test_a_game_that_never_ends_fails(monkeypatch):
    monkeypatch.setattr(limits, "MATCH_STEPS", 200)
    with pytest.raises(AssertionError, match="does not end"):
        testing.check_game(broken("rules_type", "apply", lambda after, *_: Dig().start().raw))


def test_a_view_that_shows_every_hand_fails():
    class Open(Dig):
        class rules_type(DigRules):  # noqa: N801
            def hide(self, at, seat):
                return at

            def guess(self, at, seat, rng):
                return at

    with pytest.raises(AssertionError, match="hides nothing"):
        testing.check_game(Open())


def test_rules_that_hide_and_never_guess_fail():
    class Forgetful(Dig):
        class rules_type(DigRules):  # noqa: N801
            guess = Rules.guess

    with pytest.raises(AssertionError, match="need a `guess`"):
        testing.check_game(Forgetful())


def test_too_few_ratings_fail():
    with pytest.raises(AssertionError, match="one number per move"):
        testing.check_game(broken("strategy_type", "rate", lambda *_: [1.0]))


def test_parts_that_forget_something_fail():
    with pytest.raises(AssertionError, match="builds"):
        testing.check_game(broken("parts_type", "build", lambda at, _: at._replace(digging=False)))


def test_a_quick_pick_that_ignores_the_odds_fails():
    def first(outcome, at, point):
        return Dig().rules.odds(at)[0][0]

    with pytest.raises(AssertionError, match="outcome_at"):
        testing.check_game(broken("rules_type", "outcome_at", first))


def test_prospects_that_are_no_chances_fail():
    with pytest.raises(AssertionError, match="Prospects"):
        testing.check_game(broken("strategy_type", "prospects", lambda *_: [0.9, 0.9]))


def test_luck_that_hangs_on_the_players_choices_fails(monkeypatch):
    def by_depth(step, seed):
        return step.state.chances()[step.depth % len(step.state.chances())][0]

    monkeypatch.setattr("treasures_nb.core.match.match.luck", by_depth)
    with pytest.raises(AssertionError, match="Undo bought"):
        testing.check_game(Dig(), seeds=9)


def test_a_game_that_differs_in_another_process_fails(monkeypatch):
    monkeypatch.setattr(DigRules, "moves", lambda self, at: (Spade(),))
    with pytest.raises(AssertionError, match="another game in another process"):
        history.check_other_process(conformance.played(Dig(), 1))


@pytest.mark.parametrize("box", [Box(880, 0, 40, 40), Box(10, 10, 0, 0)])
def test_a_place_that_cannot_be_marked_fails(box):
    game = broken("board_type", "places", lambda places, view: {**places, "moon": box})
    with pytest.raises(AssertionError, match="'moon' is not in the scene"):
        looks.check_marks(game.start().revealed())


def test_a_painter_that_drops_marks_fails(monkeypatch):
    view = tnb.Match(Dig(), seed=1).state.revealed()
    assert looks.check_marks(view) == set(view.place_names())
    monkeypatch.setattr(Pen, "_write", lambda *_: None)
    with pytest.raises(AssertionError, match="The canvas and the SVG"):
        looks.check_marks(view)


def course_with(**changes):
    class Taught(Dig):
        @classmethod
        def course(cls):
            dig = tnb.Lesson("Dig", ["dig"], Dig().start(), "Dig.", "dig", "Dig.", ["dig"])
            bank = {
                "title": "Bank",
                "rules": ["bank"],
                "position": Dig().position(hands=[[5], []]),
                "text": "Bank the coin.",
                "goal": "bank",
                "hint": "Click it.",
                "solution": ["bank 5"],
                "puzzle": True,
            }
            return [dig, tnb.Lesson(**bank | changes)]

    return Taught


def test_the_sound_course_passes():
    testing.check_course(course_with())


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"rules": []}, "No lesson teaches"),
        ({"rules": ["bank", "dig"]}, "never come into play"),
        ({"rules": ["bank"] * 4}, "more than 3"),
        ({"puzzle": False}, "ends with a puzzle"),
        ({"goal": lambda attempt: attempt.moves}, "No legal move misses"),
        ({"goal": lambda attempt: True}, "met before the learner acts"),
        ({"solution": ["dig"]}, "does not meet its goal"),
        ({"points": ["moon"]}, "never shows"),
        ({"miss": lambda attempt: f"{attempt.moves[0].coin}"}, "miss raises"),
    ],
)
def test_a_broken_course_fails(changes, complaint):
    with pytest.raises((AssertionError, tnb.UsageError), match=complaint):
        testing.check_course(course_with(**changes))
