"""The explorer, the coach and the replay in a real browser."""

import pytest
from playwright.sync_api import expect

import treasures_nb as tnb
from tests.browser.test_everywhere import axe, serious_faults
from tests.ui.explorer.analyst import a_choice, every_game, finished, line_of
from tools.browser import LAPTOP, eventually
from treasures_nb import testing
from treasures_nb.session.stores import FOLDER

pytestmark = [pytest.mark.browser, pytest.mark.slow]
__all__ = ["axe"]

AWKWARD = ["<img src=x onerror='document.title=1'>", "W" * 200, "A & B", "李"]
EDITS = {  # a field, what to type, what that makes of the position, and something impossible
    "silver_and_gold": ("Coins of Bo", "1", "state.parts()['coins'][1] == 1", "99"),
    "nobeard": ("Rounds", "20", "state.parts()['rounds'] == 20", "301"),
    "keepsakes": ("Places of Bo", "home", "state.view(1).place == 'home'", "the moon"),
    "treasure_quest": ("Gold of Bo", "77", "state.parts()['gold'][1] == 77", "-1"),
}


def opened(lab, match, call="tnb.explore('explored.json')"):
    match.save(lab.server.folder / "explored.json")
    return lab.run(f"w = {call}\nw").painted()


def tab(board, title):
    board.root.get_by_role("tab", name=title).click()


def at_step(board, step):
    expect(board.root.locator(".tnb-count b")).to_have_text(f"{step:,}")


def stamped(board, act):
    """Do something, and wait until the board takes clicks for what it then shows."""
    before = board.root.get_attribute("data-stamp")
    act()
    expect(board.root).not_to_have_attribute("data-stamp", before)


def click_target(board, twin, name):
    board.click(twin.front.board.scene.spot(name).box.centre)
    testing.click(twin, name)


def enter(board, label, text):
    field = board.root.get_by_label(label, exact=True)
    field.fill(text)
    field.press("Enter")


@every_game
def test_scrub_branch_edit_and_come_back(lab, name):
    match = finished(name)
    last, (step, _, other) = match.step.depth, a_choice(match)
    board = opened(lab, match, "tnb.play('explored.json')")
    board.button("Explore").click()
    at_step(board, last)
    ending = board.painted().pixels()

    board.root.scroll_into_view_if_needed()
    slider = board.root.get_by_role("slider", name="Timeline")
    box = slider.bounding_box()
    lab.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 20)  # on the graph
    lab.page.mouse.down()
    lab.page.mouse.move(box["x"] + 1, box["y"] + 20, steps=8)
    lab.page.mouse.up()
    at_step(board, 0)
    slider.press("ArrowRight")
    at_step(board, 1)
    stamped(board, board.root.locator(".tnb-move").nth(step.depth).click)
    at_step(board, step.depth)
    eventually(lambda: board.pixels() != ending, "the board to follow")

    twin = tnb.explore(match)
    twin.go(step.depth)
    for target in testing.clicks_for(twin, other):
        click_target(board, twin, target)
    expect(board.root.locator(".tnb-banner")).to_contain_text(f"from step {step.depth + 1}")
    board.root.get_by_label(f"Comment on step {twin.step}").fill("Bolder")
    board.button("Leave it").click()
    at_step(board, step.depth)
    twin.comment("Bolder")

    label, text, holds, impossible = EDITS[name]
    tab(board, "Edit")
    enter(board, label, impossible)
    expect(board.root.get_by_role("alert")).to_contain_text("Not possible.")
    enter(board, label, text)
    board.button("Copy code").click()
    expect(board.note).to_contain_text("The code is copied.")
    assert lab.ask(f"w.front.{holds}")
    names = {"tnb": tnb}
    exec(lab.page.evaluate("navigator.clipboard.readText()"), names)
    assert names["state"].parts() == lab.ask("w.front.state.parts()")
    board.button("Play on").click()
    board.button("Back to the editor").click()

    board.button("Back to the game").click()
    with lab.page.expect_download() as download:
        expect(board.button("New game")).to_be_visible()
        board.button("Save").click()
    saved = tnb.Match.load(download.value.path())
    saved.seats = match.seats
    assert saved == match
    assert len(list(saved.root.lines())) == 2
    twin.close()


def test_hint_then_reveal_and_what_if_by_keyboard(lab):
    call = "tnb.play('nobeard', seats=['Ann', tnb.greedy_bot], seed=1)"
    board, keys = lab.run(f"w = {call}\nw").painted(), lab.page.keyboard
    plain = board.pixels()
    board.button("Hint").press("Enter")
    expect(board.note).to_contain_text("Hint: ")
    eventually(lambda: board.pixels() != plain, "the hint to be marked")

    board.button("Explore").press("Enter")
    perspective = board.root.get_by_label("Whose eyes")
    stamped(board, lambda: perspective.select_option("all"))
    expect(board.prompt).to_contain_text("Reveal the secrets?")
    expect(perspective).to_have_value("0")
    expect(board.canvas).to_be_focused()
    keys.press("End")
    keys.press("Enter")
    expect(perspective).to_have_value("all")

    board.root.get_by_role("tab", name="Log").focus()
    keys.press("ArrowRight")
    keys.press("Enter")
    expect(board.root.get_by_text("Chance to win for")).to_be_visible()
    board.root.locator(".tnb-option").nth(2).press("Enter")
    chosen = board.root.locator(".tnb-option[aria-pressed='true']")
    expect(board.root.get_by_text("Refining")).to_have_count(0)
    expect(chosen).to_be_focused()
    keys.press("Tab")
    keys.press("Enter")
    expect(board.root.locator(".tnb-option[aria-pressed='true']")).to_have_count(0)
    assert lab.ask("w.front.step > w.match.step.depth")

    board.button("To the start").press("Enter")
    at_step(board, 0)
    board.button("Autoplay").press("Enter")
    at_step(board, 2)
    expect(board.button("Pause")).to_be_focused()
    keys.press("Enter")
    expect(board.button("Autoplay")).to_be_focused()


def awkward_match():
    match = tnb.Match(tnb.Keepsakes(4), 1, seats=AWKWARD)
    for _ in range(12):
        match.play(tnb.greedy_bot(match.state.view(match.state.to_move), match.bot_rng()))
    step, _, other = a_choice(match)
    match.annotate(step, " ".join(AWKWARD))
    match.grow(step, other)
    return match, step


OVERFLOWING = """(root) => [root, ...root.querySelectorAll(".tnb-scroll, .tnb-main, #log")]
  .filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.className || one.id)"""


def test_every_tab_keeps_awkward_words_in_their_boxes_and_passes_axe(lab, axe):
    match, step = awkward_match()
    board = opened(lab, match, f"tnb.explore('explored.json', reveal=True)\nw.go({step.depth})")
    for title in ("Log", "What if", "Review", "Inspect", "Edit"):
        tab(board, title)
        lab.ask("len(__import__('treasures_nb.testing').testing.targets(w))")  # ends its work
        board.root.get_by_role("group", name=title).wait_for()
        assert board.outer.evaluate(OVERFLOWING) == []
        assert serious_faults(board, axe) == []
    assert board.outer.locator("img").count() == 0


@every_game
def test_a_replay_plays_with_no_kernel_and_no_network(browser, tmp_path, name):
    match = finished(name)
    tnb.save_replay(match, tmp_path / "replay.html")
    page, asked, errors = browser.new_page(viewport=LAPTOP), [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("pageerror", errors.append)
    page.set_content((tmp_path / "replay.html").read_text(encoding="utf-8"))
    board, caption = page.locator("section > svg"), page.locator("#caption")
    start = board.screenshot()
    page.get_by_role("button", name="Play", exact=True).click()
    expect(caption).not_to_contain_text("Step 0 ")
    page.locator("#log button").nth(40).click()
    page.keyboard.press("ArrowRight")
    expect(caption).to_contain_text(f"Step 41 of {len(line_of(match)) - 1}.")
    assert board.screenshot() != start
    assert (asked, errors) == ([], [])
    page.close()


def test_a_replay_keeps_awkward_words_in_their_boxes_and_passes_axe(browser, tmp_path, axe):
    match, step = awkward_match()
    tnb.save_replay(match, tmp_path / "replay.html", reveal=True)
    page = browser.new_page(viewport=LAPTOP)
    page.set_content((tmp_path / "replay.html").read_text(encoding="utf-8"))
    page.locator("#log button").nth(step.depth).click()
    expect(page.locator("#caption")).to_contain_text(" ".join(AWKWARD))
    assert page.title() == "Keepsakes: a replay"
    assert page.locator("html").evaluate(OVERFLOWING) == []
    page.evaluate(f"() => {{ {axe} }}")
    faults = page.evaluate("axe.run({preload: false})")["violations"]
    assert [one["id"] for one in faults if one["impact"] in ("serious", "critical")] == []
    page.close()


HAND = ["blue1", "green2", "red3"]
SLOW_EDITS = """
import time
edit = w.actions["edit"]
w.actions["edit"] = lambda *typed: (time.sleep(1), edit(*typed))
"""


def slow_editor(lab):
    match = tnb.Match(tnb.Keepsakes().position(hands=[HAND, []]), 1, seats=["Ann", "Bo"])
    board = opened(lab, match, f"tnb.explore('explored.json', reveal=True){SLOW_EDITS}")
    tab(board, "Edit")
    return board, lambda place: board.root.get_by_label(f"Hands of Ann, {place}", exact=True)


def clipboard(lab):
    return lab.page.evaluate("navigator.clipboard.readText()")


def slow_click(lab, button):
    """The kernel answers for the field between the press and the release."""
    button.hover()
    lab.page.mouse.down()
    lab.ask("1")
    lab.page.wait_for_timeout(1500)
    lab.page.mouse.up()


def test_the_editor_acts_on_what_was_typed_without_enter_when_the_kernel_is_slow(lab):
    board, card = slow_editor(lab)
    card(1).fill("blue5")
    board.button("Copy code").click()
    expect(board.note).to_contain_text("The code is copied.")
    copied = clipboard(lab)
    assert "['blue5', 'green2', 'red3']" in copied
    card(1).fill("moon")
    slow_click(lab, board.button("Copy code"))
    expect(board.note).to_contain_text("Nothing was copied")
    assert clipboard(lab) == copied


@pytest.mark.parametrize("button", ["Play on", "Explore"])
def test_going_on_takes_a_field_that_was_not_applied(lab, button):
    board, card = slow_editor(lab)
    card(1).fill("blue5")
    board.button(button).click()
    expect(board.button("Back to the editor")).to_be_visible()
    assert lab.ask("w.front.state.parts()['hands'][0]") == ["blue5", *HAND[1:]]


@pytest.mark.parametrize("waits", [False, True])
def test_emptying_a_card_then_tab_and_typing_replaces_the_next_card(lab, waits):
    (_, card), keys = slow_editor(lab), lab.page.keyboard
    card(1).fill("")
    keys.press("Tab")
    if waits:
        expect(card(1)).to_have_attribute("placeholder", "add")
    keys.type("green5")
    keys.press("Enter")
    expect(card(2)).to_have_attribute("value", "green5")
    assert lab.ask("w.state.parts()['hands'][0]") == ["green5", "red3"]


def kept_comments(lab):
    saves = (lab.server.folder / FOLDER).glob("*.json")
    return [
        step.comment for path in saves for step in line_of(tnb.Match.load(path)) if step.comment
    ]


def commenting(lab):
    match = tnb.Match(tnb.TreasureQuest(), 1)
    board = opened(lab, match)
    box = board.root.get_by_label("Comment on step 0")
    box.click()
    return match, board, box


def test_a_comment_is_saved_as_it_is_typed_and_the_next_click_counts(lab):
    (match, board, box), keys = commenting(lab), lab.page.keyboard
    keys.type("Roll now ")
    eventually(lambda: kept_comments(lab) == ["Roll now"], "the comment to be saved")
    expect(board.root.locator(".tnb-comment")).to_have_text("Roll now")
    for _ in "now ":
        keys.press("ArrowLeft")
    keys.type("high ")
    expect(board.root.locator(".tnb-comment")).to_have_text("Roll high now")
    assert box.evaluate("(box) => [box.value, box.selectionStart]") == ["Roll high now ", 10]
    keys.press("Control+z")
    expect(box).not_to_have_value("Roll high now ")
    keys.press("Control+Shift+z")
    expect(box).to_have_value("Roll high now ")
    keys.type("or low ")
    twin = tnb.explore(match)
    click_target(board, twin, *testing.clicks_for(twin, "roll"))
    at_step(board, twin.step)
    assert kept_comments(lab) == ["Roll high or low now"]
    twin.close()


def test_a_reload_in_mid_sentence_loses_nothing(lab):
    commenting(lab)
    lab.command("docmanager:save")
    lab.page.keyboard.type("Half a sen")
    lab.page.reload()
    eventually(lambda: kept_comments(lab) == ["Half a sen"], "the comment to be saved")
    lab.wait_for_widgets()
    lab.board().painted()


def test_shift_enter_and_undo_belong_to_the_field(lab):
    (_, board, box), keys = commenting(lab), lab.page.keyboard
    cells = "jupyterapp.shell.currentWidget.content.model.sharedModel.cells"
    notebook = f"{cells}.map((cell) => [cell.source, cell.execution_count])"
    before = lab.page.evaluate(notebook)
    keys.type("One")
    keys.press("Shift+Enter")
    keys.type("two")
    expect(box).to_have_value("One\ntwo")
    for _ in range(10):
        keys.press("Control+z")
    expect(box).to_have_value("")
    tab(board, "Edit")
    gold = board.root.get_by_label("Gold of Player 1", exact=True)
    usual = gold.input_value()
    gold.press("End")
    keys.type("7")
    keys.press("Control+z")
    expect(gold).to_have_value(usual)
    keys.type("8")
    keys.press("Shift+Enter")
    expect(gold).to_have_attribute("value", f"{usual}8")
    expect(gold).to_be_focused()
    assert lab.page.evaluate(notebook) == before


def test_a_replay_opened_in_jupyterlab_shows_a_board(lab):
    tnb.save_replay(finished("nobeard"), lab.server.folder / "replay.html")
    lab.page.evaluate("void jupyterapp.commands.execute('docmanager:open', {path: 'replay.html'})")
    try:
        page = lab.page.frame_locator(".jp-HTMLViewer iframe")
        expect(page.locator("#caption")).to_contain_text("press Trust HTML")
        assert page.locator("#board").bounding_box()["width"] > 400
        expect(page.locator("#play")).to_be_hidden()
    finally:
        lab.command("application:close")
