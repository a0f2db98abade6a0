"""What people see and do at a table."""

import os
from random import Random
from unittest.mock import Mock

import pytest
from ipywidgets.widgets.widget import _instances

import treasures_nb as tnb
from tests.session.shared.seats import kinds, soon
from tests.ui.person import bot_threads, kept_files, script, wait_for_bots
from tests.ui.table.guests import Guest, guests
from treasures_nb.session.shared import presence, shared_session


@pytest.mark.slow
@pytest.mark.parametrize("game", tnb.GAMES)
def test_scripts_play_each_game_with_no_browser(game):
    codes = tnb.host(game, [tnb.easy_bot, "Ann", "Bo"], seed=1)
    boards = {seat: tnb.join(code) for seat, code in codes.items()}
    movers = []
    while 2 not in movers:
        movers.append(seat := boards[1].view.to_move)
        script(boards[seat], tnb.greedy_bot(boards[seat].view, Random(0)))
    assert [board.view.seat for board in boards.values()] == [1, 2]
    assert {seat for seat, _ in kinds(boards[1]._session)} >= {0, 1, 2}
    assert bot_threads() == []


def test_a_move_reaches_the_other_board_by_itself_with_motion_and_news(monkeypatch):
    monkeypatch.setattr(shared_session, "_POLL_EVERY", 0.005)
    (ann, bo), _ = guests("Ann", "Bo")
    assert bo.prompt == "Ann is thinking…"
    seen = []
    bo.widget.observe(lambda change: seen.append(change.new), "state")
    bo.board.projector._send = films = Mock()
    ann.move()
    soon(lambda: seen)
    assert seen == [bo.widget.view]
    assert bo.prompt.startswith("Bo, ")
    assert " lays " in bo.board.news.value
    assert films.call_args.args[0]["do"] == "move"


def test_a_closed_board_leaves_no_thread_no_widget_and_no_sign_of_life():
    (ann,), _ = guests("Ann", tnb.easy_bot)  # makes what all boards share
    ann.widget.close()
    before = set(_instances)
    (ann, bo), _ = guests("Ann", "Bo")
    bo.widget.close()
    assert ann.look().roster == "Ann you, Bo away,"
    ann.widget.close()
    wait_for_bots()
    assert set(_instances) == before


def test_who_is_away_is_told_until_they_come_back():
    codes = tnb.host("nobeard", ["Ann", "Bo"])
    bo = Guest(codes[1])
    assert (bo.roster, bo.prompt) == ("Ann away, Bo you,", "Ann is away. The game waits.")
    laptop, tablet = Guest(codes[0]), Guest(codes[0])
    laptop.send(on="gone")
    assert (bo.look().roster, bo.prompt) == ("Ann , Bo you,", "Ann is thinking…")
    for sign in bo.session._table.home.glob("here-0-*"):  # a lid has closed
        os.utime(sign, (0, 0))
    assert bo.look().prompt == "Ann is away. The game waits."
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(presence, "_MARK_EVERY", 0)
        tablet.send(on="here")
    assert bo.look().prompt == "Ann is thinking…"


def test_a_silent_page_is_called_once_so_that_its_kernel_goes_idle():
    (ann, _), _ = guests("Ann", "Bo")
    ann.widget.bridge.call_roll = calls = Mock()
    for _ in range(3):
        ann.widget._call_roll()
    assert calls.call_count == 1
    ann.send(on="here")
    ann.widget._call_roll()
    assert calls.call_count == 2


def test_undo_is_asked_refused_withdrawn_granted_and_overtaken():
    (ann, bo), codes = guests("Ann", "Bo")
    start = ann.widget.view
    assert "Undo" not in ann.buttons
    ann.move()
    bo.widget.close()
    ann.press("Undo")
    assert ann.look().notices == "You ask to undo. Waiting for Bo (away). Withdraw"
    bo, television = Guest(codes[1]), Guest(codes.onlookers)
    assert bo.notices == "Ann asks to undo their last move. Cards may have been seen. Agree Refuse"
    assert television.notices == "Ann asks to undo. Waiting for Bo."
    bo.press("Refuse")
    assert ann.look().notices == "Bo said no to the undo."
    ann.press("Undo")
    ann.press("Withdraw")
    assert bo.look().notices == "Ann withdrew the request to undo."
    ann.press("Undo")
    bo.look().press("Agree")
    assert (ann.look().notices, ann.widget.view) == ("Your last move was taken back.", start)
    ann.move()
    assert ann.notices == ""
    ann.press("Undo")
    bo.move()
    assert ann.look().notices == "Bo moved, which ended the request to undo."


def test_news_of_the_table_leaves_a_move_in_the_making_alone():
    (ann, bo), _ = guests("Ann", "Bo")
    ann.move()
    bo.look().click(bo.board.pointer.clicks_for(bo.widget.view.legal_moves()[0])[0])
    selection, stamp = bo.board.pointer.selection, bo.widget.bridge.stamp
    ann.press("Undo")
    ann.widget.close()
    assert selection is not None
    assert (bo.look().board.pointer.selection, bo.widget.bridge.stamp) == (selection, stamp)


def test_a_move_that_the_file_cannot_take_is_not_shown_as_made():
    (ann, _), _ = guests("Ann", "Bo")
    before = ann.widget.view
    ann.session._table.file.unlink()
    ann.move()
    assert "deleted or moved" in ann.note
    assert "deleted or moved" in ann.notices
    assert ann.widget.view == before


def test_the_end_offers_review_and_save_and_no_way_to_other_games():
    (ann, bo), codes = guests("Ann", "Bo", turn_limit=1)
    ann.move()
    assert ann.buttons == ["Undo", "Full screen"]
    bo.move()
    assert ann.look().buttons == ["Review", "Score", "Save", "Full screen"]
    assert Guest(codes.onlookers).buttons == ann.buttons
    assert ann.widget.state == ann.widget.match.state
    ann.widget.bridge.download = download = Mock()
    ann.press("Save")
    assert tnb.Match.from_json(download.call_args.args[1]) == bo.widget.match
    ann.widget._undo.click()
    assert kinds(ann.session) == [(0, "move"), (1, "last move")]

    bo.press("Review")
    explorer = bo.widget.front
    assert "selected>Bo<" in explorer._review.pane.value
    assert explorer.panel.tabs.titles[explorer.panel.tabs.selected_index] == "Review"
    assert not {"play on", "explore on", "reopen"} & set(explorer.actions)
    with explorer.handling():
        explorer.comment("Well played")
    assert kept_files() == kept_files("practice") == []
