"""What sessions make of one log: moves, undo by consent, and bots."""

import pytest

import treasures_nb as tnb
from tests.session.shared.seats import all_seated, kinds, leave, move, play_out, sit, soon, watch
from treasures_nb.session import session as sessions
from treasures_nb.session.lock import LOCK
from treasures_nb.session.shared import presence
from treasures_nb.session.shared.presence import BotDuty
from treasures_nb.session.shared.table import Table


def just_before_the_next_write(monkeypatch, act):
    """Another kernel gets in after this one has read the log."""
    append = Table.append

    def late(table, entry):
        monkeypatch.setattr(Table, "append", append)
        act()
        return append(table, entry)

    monkeypatch.setattr(Table, "append", late)


def ask(session):
    session.catch_up()
    session.undo(by_person=False)


def answer(session, *, agrees):
    session.catch_up()
    session.answer(session.request.number, agrees=agrees, by_person=False)


def test_a_table_plays_the_game_that_its_seed_deals_anywhere():
    ann, bo = all_seated("Ann", "Bo", tnb.easy_bot)
    match = play_out([ann, bo])
    alone = tnb.Match(tnb.Nobeard(3), 1, seats=match.seats)
    for step in reversed([step for step in match.step.back() if step.mover is not None]):
        alone.play(step.move)
    for session in (ann, bo):
        session.catch_up()
        assert session.match == alone
        assert session.undo_target is None


def test_of_two_moves_on_one_position_one_lands(monkeypatch):
    code = tnb.host("nobeard", seed=1)[0]
    laptop, tablet = sit(code), sit(code)
    just_before_the_next_write(monkeypatch, lambda: move(tablet, 1))
    lost = move(laptop, 0)
    assert kinds(laptop) == [(0, "move")]
    assert laptop.match == tablet.match
    assert lost not in laptop.match.moves


def test_a_move_that_loses_its_number_to_a_request_still_lands_and_ends_it(monkeypatch):
    ann, bo = all_seated("Ann", "Bo")
    move(ann)
    bo.catch_up()
    just_before_the_next_write(monkeypatch, lambda: ask(ann))
    move(bo)
    answer(bo, agrees=True)
    assert kinds(bo) == [(0, "move"), (0, "undo"), (1, "move")]
    assert bo.request.fate == "overtaken"


def test_a_session_plays_no_seat_but_its_own():
    codes = tnb.host("nobeard")
    for session in (sit(codes[1]), sit(codes.onlookers)):
        step = session.match.step
        for seat in (0, 1, None):
            session.submit(step.state.legal_moves()[0], step, seat, by_person=False)
        assert kinds(session) == []


def test_undo_needs_every_other_person_and_buys_no_new_card():
    ann, bo, cy = all_seated("Ann", "Bo", "Cy")
    start = ann.match.state
    move(ann)
    after = ann.match.state
    bo.catch_up()
    move(bo)
    ask(ann)
    for session in (ann, bo, bo):
        answer(session, agrees=True)
    assert bo.request.waits_for == (2,)
    assert bo.match.state.to_move == 2
    answer(cy, agrees=True)
    ann.catch_up()
    assert ann.match.state == cy.match.state == start
    move(ann)
    assert ann.match.state == after


@pytest.mark.parametrize("who", [0, 1], ids=["withdrawn", "refused"])
def test_an_answer_to_a_request_that_has_ended_does_not_count_for_the_next(who):
    ann, bo = people = all_seated("Ann", "Bo")
    move(ann)
    ask(ann)
    first = ann.request.number
    answer(people[who], agrees=False)
    ask(ann)
    bo.answer(first, agrees=True, by_person=False)
    assert kinds(bo) == [(0, "move"), (0, "undo"), (who, "refuse"), (0, "undo")]


def test_of_two_requests_at_once_one_is_put(monkeypatch):
    ann, bo = all_seated("Ann", "Bo")
    move(ann)
    bo.catch_up()
    move(bo)
    just_before_the_next_write(monkeypatch, lambda: ask(bo))
    ask(ann)
    assert kinds(ann)[2:] == [(1, "undo")]


def test_against_bots_alone_undo_happens_at_once():
    (ann,) = all_seated("Ann", tnb.easy_bot)
    start = ann.match.state
    move(ann)
    ask(ann)
    assert ann.match.state == start
    assert kinds(ann) == [(0, "move"), (1, "move"), (0, "undo")]


def with_the_bot_to_move():
    codes = tnb.host("nobeard", ["Ann", tnb.easy_bot, "Bo"], seed=1)
    ann = sit(codes[0])
    leave(ann)  # with no board, it wakes no bot
    move(ann)
    return ann, codes


def test_bots_wait_for_the_answer_to_a_request():
    ann, codes = with_the_bot_to_move()
    ask(ann)
    bo = sit(codes[2])
    bo.wake_bots(by_person=False)
    answer(bo, agrees=False)
    assert kinds(bo) == [(0, "move"), (0, "undo"), (2, "refuse"), (1, "move")]


def test_of_several_onlookers_one_thinks_for_the_bot(monkeypatch):
    thoughts, think = [], sessions.ask
    monkeypatch.setattr(sessions, "ask", lambda *given: thoughts.append(1) or think(*given))
    ann, codes = with_the_bot_to_move()
    onlookers = [sit(codes.onlookers) for _ in range(3)]
    for onlooker in onlookers:
        watch(onlooker)
    soon(lambda: all(onlooker.match.state.to_move == 2 for onlooker in onlookers))
    assert kinds(ann) == [(0, "move"), (1, "move")]
    assert len(thoughts) == 1


def test_a_kernel_that_has_frozen_on_duty_is_not_waited_for(monkeypatch):
    ann, codes = with_the_bot_to_move()
    frozen = BotDuty(ann._table.home)
    assert frozen.take()
    watch(bo := sit(codes[2]))
    with LOCK:
        assert not bo._worker.is_busy
    monkeypatch.setattr(presence, "TAKE_OVER_AFTER", 0)
    soon(lambda: bo.match.state.to_move == 2)


def test_a_bot_that_fails_tells_no_card_and_tries_again(monkeypatch):
    _, codes = with_the_bot_to_move()
    with monkeypatch.context() as patch:
        patch.setattr(sessions, "ask", lambda _, state, __: {}[str(state.parts())])
        watch(bo := sit(codes[2]))
        soon(lambda: bo.trouble)
        assert bo.trouble == "A bot could not make its move, and will try again."
    soon(lambda: bo.match.state.to_move == 2 and not bo.trouble)
