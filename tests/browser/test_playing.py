"""Whole games and lessons, by real mouse and keyboard in real JupyterLab."""

import pytest
from playwright.sync_api import expect

import treasures_nb as tnb
from tools.browser import greedy_move, twins
from treasures_nb import testing
from treasures_nb.core.teaching.attempt import Attempt
from treasures_nb.ui.board.showing import spoken

pytestmark = pytest.mark.browser

FIRST, *OTHERS = tnb.GAMES
first_is_quick = pytest.mark.parametrize(
    "name", [FIRST, *(pytest.param(name, marks=pytest.mark.slow) for name in OTHERS)]
)
SHORTENED = {"short": True, "rounds": 2, "keepsakes": 2}


def against_bot(name):
    known = tnb.GAMES[name].options_type.model_fields
    options = {option: value for option, value in SHORTENED.items() if option in known}
    return f"tnb.play({name!r}, seats=['Ann', tnb.greedy_bot], seed=7, **{options})"


@pytest.mark.slow
@pytest.mark.parametrize("name", tnb.GAMES)
def test_a_whole_game_by_mouse(lab, name):
    board, twin = twins(lab, against_bot(name))
    while not twin.state.is_over:
        board.play(twin, greedy_move(twin))
    assert twin.state.result.winners
    expect(board.prompt).to_have_text(spoken(twin.board.prompt.value))
    assert lab.ask("w.match.to_json()") == twin.match.to_json()


@first_is_quick
def test_turns_by_keyboard_alone(lab, name):
    board, twin = twins(lab, f"tnb.play({name!r}, seats=['Ann', 'Bo'], seed=7)")
    board.button("Full screen").focus()
    lab.page.keyboard.press("Tab")
    expect(board.canvas).to_be_focused()
    while min(twin.state.turns) < 2:
        for target in testing.clicks_for(twin, greedy_move(twin)):
            board.catch_up(twin)
            lab.page.keyboard.press("Home")
            for _ in range(list(testing.targets(twin)).index(target)):
                lab.page.keyboard.press("ArrowRight")
            label = twin.board.scene.spot(target).label
            expect(board.root.locator(".tnb-announcer")).to_have_text(label)
            lab.page.keyboard.press("Enter")
            testing.click(twin, target)
    board.catch_up(twin)
    assert lab.ask("w.match.to_json()") == twin.match.to_json()


def miss_after(lesson, move):
    attempt = Attempt(lesson)
    attempt.play(move)
    return attempt.verdict() if attempt.status == "missed" else ""


def test_a_lesson_with_one_wrong_try(lab):
    place, lesson, wrong = next(
        (place, lesson, move)
        for place, lesson in enumerate(tnb.lessons(FIRST))
        for move in Attempt(lesson).state.legal_moves()
        if len(lesson.solution) == 1 and miss_after(lesson, move)
    )
    board, twin = twins(lab, f"tnb.learn(tnb.lessons({FIRST!r})[{place}])")
    board.play(twin, wrong)
    expect(board.note).to_contain_text(miss_after(lesson, wrong))
    board.button("Try again").click()
    twin.go(0)
    board.play(twin, lesson.solution[0])
    expect(board.note).to_contain_text("Lesson done!")
    board.button("Next").click()
    board.root.get_by_label("Your name").fill("Ann")
    expect(board.root.locator(".tnb-copyable")).to_contain_text("Ann")
    board.button("Copy the summary").click()
    copied = lab.page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("Ann\n")
    assert copied.endswith(f"1. {lesson.title}: done unaided, try 2")
