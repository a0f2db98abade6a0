"""Films in real JupyterLab. Each is held at its first frame, so no test depends on timing."""

import pytest
from PIL import ImageChops
from playwright.sync_api import expect

import treasures_nb as tnb
from tools.browser import LAPTOP, eventually, twins
from tools.films import HeldFilm, hold_films, make_move, moves_of, opened, picture
from treasures_nb import testing

pytestmark = pytest.mark.browser

ROLLS = "treasure_quest"
DEEDS = {
    ROLLS: {"rolled", "walked"},
    "keepsakes": {"walked"},
    "nobeard": {"placed", "drew"},
    "silver_and_gold": {"placed", "gained"},
}


@pytest.fixture(autouse=True)
def as_it_was(lab):
    yield
    hold_films(lab.page, False)
    lab.page.emulate_media(reduced_motion="no-preference")
    lab.page.set_viewport_size(LAPTOP)


def started(lab, name=ROLLS, kinds=None):
    """Ann's first move that brings these kinds of event, with its film at the start."""
    kinds = kinds or DEEDS[name]
    match = next(one for one, seat, told in moves_of(name, 3) if seat == 0 and kinds <= told)
    board = opened(lab, match)
    return board, make_move(lab, board, match)


def differing(one, other):
    """How many pixels differ by more than smoothing can explain."""
    return sum(ImageChops.difference(one, other).convert("L").histogram()[60:])


def seen(lab, board):
    return picture(lab.page, board.canvas)


def assert_as_if_freshly_painted(lab, board):
    expect(board.root.locator(".tnb-motion")).to_have_count(0)
    expect(board.prompt).to_have_text(lab.ask("spoken(w.board.prompt.value)"))
    assert board.differs_from_fresh_paint(lambda: lab.ask("w.board.appear()")) == 0


@pytest.fixture(autouse=True)
def spoken_in_the_kernel(lab):
    lab.ask("exec('from treasures_nb.ui.board.showing import spoken', globals())")


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=pytest.mark.slow if name != ROLLS else ()) for name in DEEDS]
)
def test_a_film_hides_the_result_and_ends_in_a_fresh_paint(lab, name):
    board, film = started(lab, name)
    opening = seen(lab, board)
    film.seek(film.length - 1)
    closing = seen(lab, board)
    film.play_on()
    assert_as_if_freshly_painted(lab, board)
    result = seen(lab, board)
    assert differing(opening, result) > 1000
    assert differing(closing, result) < 20


@pytest.mark.slow
@pytest.mark.parametrize("how", ["a click", "a key", "an undo", "the next move"])
def test_a_film_that_is_cut_short_leaves_a_fresh_paint(lab, how):
    board, film = started(lab)
    film.seek(film.length / 2)
    hold_films(lab.page, False)
    if how == "a click":
        board.click((20, 250))
    elif how == "a key":
        lab.page.keyboard.press("Escape")
    elif how == "an undo":
        lab.ask("w.playing.undo()")
    else:
        lab.ask("w.match.play(w.state.legal_moves()[0])")
    assert_as_if_freshly_painted(lab, board)


def test_the_words_wait_for_the_dice_and_a_click_still_counts(lab):
    board = lab.run("w = tnb.play('treasure_quest', seats=['Ann', 'Bo'], seed=3)\nw").painted()
    twin = tnb.play(ROLLS, seats=["Ann", "Bo"], seed=3)
    hold_films(lab.page)
    board.play(twin, "roll")
    expect(HeldFilm(board).overlay).to_have_count(1)
    lab.ask("1")  # all that the move sent has arrived
    expect(board.prompt).to_have_text("Ann", use_inner_text=True)  # the dice are no longer due
    assert " rolls " not in board.root.locator(".tnb-panel").inner_text()
    hold_films(lab.page, False)
    (choice,) = testing.clicks_for(twin, twin.state.legal_moves()[-1])
    board.click(testing.targets(twin)[choice])
    testing.click(twin, choice)
    board.catch_up(twin)
    assert lab.ask("w.match.to_json()") == twin.match.to_json()
    expect(board.root.locator(".tnb-panel")).to_contain_text(" rolls ")
    expect(board.prompt).to_contain_text(", ", use_inner_text=True)
    assert_as_if_freshly_painted(lab, board)


@pytest.mark.slow
def test_a_second_click_on_the_dice_finishes_the_film_and_chooses_nothing_unseen(lab):
    board, twin = twins(lab, "tnb.play('treasure_quest', seats=['Ann', 'Bo'], seed=3)")
    dice = twin.board.scene.spot("dice").box
    testing.click(twin, "dice")
    point = testing.targets(twin)["choose ocean"]
    assert dice.holds(*point)
    hold_films(lab.page)
    board.click(point)
    expect(HeldFilm(board).overlay).to_have_count(1)
    board.catch_up(twin)
    lab.page.wait_for_timeout(700)  # no double click
    board.click(point)
    expect(HeldFilm(board).overlay).to_have_count(0)
    assert lab.ask("w.match.to_json()") == twin.match.to_json()
    board.click(point)
    lab.until(f"len(w.match.moves) > {len(twin.match.moves)}")


@pytest.mark.slow
def test_reduced_motion_tells_the_story_in_a_few_stills(lab):
    def frames():
        board, film = started(lab)
        length, shots = film.length, set()
        for number in range(7):
            film.seek(length * number / 7)
            shots.add(seen(lab, board).tobytes())
        film.play_on()
        assert_as_if_freshly_painted(lab, board)
        return len(shots)

    assert frames() >= 5
    lab.page.emulate_media(reduced_motion="reduce")
    assert 3 <= frames() <= 4  # no dice, the dice, the piece at its goal, and perhaps the board


@pytest.mark.slow
def test_a_film_follows_the_board_when_the_window_changes(lab):
    board, film = started(lab)
    before = board.canvas.bounding_box()
    lab.page.set_viewport_size({"width": 1700, "height": 900})

    def covers_the_new_box():
        box, overlay = board.canvas.bounding_box(), film.overlay.bounding_box()
        return box["width"] > before["width"] and overlay == pytest.approx(box, abs=0.1)

    eventually(covers_the_new_box, "the film to follow")
    film.play_on()
    assert_as_if_freshly_painted(lab, board.painted())


@pytest.mark.slow
def test_a_win_is_celebrated_over_the_score_and_then_gone(lab):
    *_, (match, _, _) = moves_of("nobeard", 3)
    board = opened(lab, match)
    film = make_move(lab, board, match)
    film.seek(film.length - 1500)
    expect(board.prompt).to_contain_text("wins!")
    showered = seen(lab, board)
    film.play_on()
    assert_as_if_freshly_painted(lab, board)
    assert 1000 < differing(showered, seen(lab, board)) < showered.width * showered.height / 10
