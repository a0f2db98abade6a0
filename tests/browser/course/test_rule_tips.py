"""Tips on rare rules, their lessons, and the log above them, in a laptop's window."""

import pytest
from playwright.sync_api import expect

import treasures_nb as tnb

pytestmark = [pytest.mark.browser, pytest.mark.slow]

RULES = tnb.SilverAndGold.rulebook
FADE = "(log) => getComputedStyle(log.parentElement, '::after').backgroundImage"


def test_tips_are_in_sight_with_their_links_in_one_place(lab):
    lab.run("w = tnb.play('silver_and_gold', seed=1)\nw")
    board = lab.board().painted()
    canvas, places = board.canvas.bounding_box(), []
    learn = board.root.get_by_role("button", name="Learn it")
    for rule in ("empty-deck", "score", "trophy"):
        lab.ask(f"[setattr(w, 'by_person', True), w.on_refusal(tnb.IllegalMove('{rule}', ''))]")
        expect(board.root.locator(".tnb-rule-tip")).to_contain_text(RULES[rule].text[:40])
        board.all_in_view()
        places.append(learn.bounding_box())
        if rule != "trophy":
            board.root.get_by_role("button", name="OK", exact=True).click()
            expect(learn).to_have_count(0)
    assert places == [pytest.approx(places[0], abs=1)] * 3
    assert board.canvas.bounding_box() == canvas
    assert "gradient" in board.root.locator(".tnb-log").evaluate(FADE)
    learn.click()
    expect(board.root.get_by_role("heading", name="Trophies", exact=True)).to_be_visible()
    board.all_in_view()
