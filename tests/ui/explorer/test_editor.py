import pytest

import treasures_nb as tnb
from tests.core.dig import Dig
from tests.ui.explorer.analyst import Analyst, a_choice, every_game, finished, line_of


def editing(state):
    person = Analyst(tnb.explore(tnb.Match(state, 1, seats=["Ann", "Bo"]), reveal=True))
    person.tab("Edit")
    return person


def copied(person):
    [code] = person.rows("tnb-copyable")
    names = {"tnb": tnb}
    exec(code["text"], names)
    return names["state"]


def fields(person):
    return [one for one in person.elements() if one.get("data-field", "").startswith('["edit"')]


@every_game
def test_the_copied_code_rebuilds_an_equal_state(name):
    match = finished(name)
    person = Analyst(tnb.explore(match))
    person.tab("Edit")
    for step in line_of(match)[:: match.step.depth // 5]:
        person.widget.go(step.depth)
        assert copied(person) == step.state


@every_game
def test_every_part_has_fields_and_typing_what_is_there_changes_nothing(name):
    state = a_choice(finished(name))[0].state
    person = editing(state)
    found = fields(person)
    parts = {one["data-field"].split('"')[3] for one in found}
    assert parts == set(state.game.parts_type.model_fields)
    assert len({one["aria-label"] for one in found}) == len(found)
    for one in [one for one in found if one.get("value")][::4]:
        person.fill(one["aria-label"], one["value"])
        assert "Not possible" not in person.text
        assert person.widget.state == state


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("typed", ["", "1", "9" * 5000, "<b>李 & 1.5"])
def test_anything_typed_anywhere_is_taken_or_refused_with_a_reason(name, typed):
    person = editing(a_choice(finished(name))[0].state)
    for one in [one for one in fields(person) if one.get("type") != "checkbox"][::3]:
        person.fill(one["aria-label"], typed)
        assert person.note == ""
        if "Not possible" not in person.text:
            assert copied(person) == person.widget.state
        person.press("Undo my changes")


def test_the_board_follows_and_an_impossible_position_is_refused_until_it_is_mended():
    person = editing(Dig().position(hands=[[1], [2]], turn=2))
    person.fill("Hands, 1, add one", "5")
    possible = Dig().position(hands=[[1, 5], [2]], turn=2)
    assert person.widget.state == person.board.showing.view.resample(None) == possible
    person.fill("Hands, 2, 1", "77")
    assert "Not possible. The box has no such coins." in person.text
    assert "Play on" not in person.text
    assert person.widget.state == possible
    person.fill("Hands, 2, 1", "")
    assert person.widget.state == Dig().position(hands=[[1, 5], []], turn=2)


def test_changing_one_seat_leaves_the_others_as_they_were():
    game = tnb.TreasureQuest()
    person = editing(game.start())
    person.fill("Gold of Bo", "123")
    person.fill("To move", "1")
    usual = game.parts_type.in_full(game.rules, game.start().raw).gold[0]
    assert usual > 0
    assert person.widget.state == game.position(gold=[usual, 123], to_move=1)
    person.tap("Reset gold")
    assert person.widget.state == game.position(to_move=1)


def test_a_table_gains_and_loses_an_entry():
    game = tnb.Keepsakes()
    person = editing(game.position())
    first, second, *_ = game.position().view(0).shops
    person.fill("Moved of Bo, add one", first)
    person.fill(f"Moved of Bo, {first}", second)
    assert person.widget.state.parts()["moved"] == [{}, {first: second}]
    person.fill(f"Moved of Bo, {first}", "")
    assert person.widget.state == game.position()


def test_a_draft_outlasts_a_look_elsewhere_and_leaves_the_match_alone():
    match = finished()
    before, person = match.to_json(), Analyst(tnb.explore(match))
    person.widget.go(0)
    person.tab("Edit")
    person.fill("Turn", "5")
    person.tab("Log")
    assert person.widget.state == match.root.state
    person.tap("To the end")
    person.tab("Edit")
    person.tap("To the start")
    assert person.widget.state == Dig().position(turn=5)
    assert match.to_json() == before


@pytest.mark.parametrize("button", ["Play on", "Explore"])
def test_going_on_from_an_edited_position_and_coming_back(button):
    person = editing(Dig().position(hands=[[1], [2]], turn=2))
    person.fill("Hands, 1, 1", "5")
    edited = person.widget.state
    person.press(button)
    assert person.widget.front.match.names == ("Ann", "Bo")
    person.play("bank 5")
    assert person.widget.front.state == edited.after("bank 5")
    person.press("Back to the editor")
    assert person.widget.front.state == edited


def test_an_emptied_entry_keeps_its_field_so_that_the_next_is_still_the_next():
    person = editing(Dig().position(hands=[[1, 2, 5], []], turn=6))
    person.fill("Hands, 1, 1", "")
    assert person.widget.state == Dig().position(hands=[[2, 5], []], turn=6)
    person.fill("Hands, 1, 2", "1")
    assert person.widget.state == Dig().position(hands=[[1, 5], []], turn=6)


def test_copy_code_asks_the_kernel_and_claims_only_what_the_browser_did():
    person, sent = editing(Dig().position(hands=[[1], [2]], turn=2)), []
    person.widget.bridge.send = sent.append
    person.fill("Hands, 1, 1", "5")
    person.send(on="action", action=["copy", "first"])
    assert "hands=[[5], [2]]" in sent[-1]["text"]
    assert person.note == ""
    person.send(on="action", action=["copied", False])
    assert "did not copy" in person.note
    person.fill("Hands, 1, 1", "77")
    person.send(on="action", action=["copy", "second"])
    assert sent[-1] == {"do": "copy", "request": "second", "text": None}
    assert person.note.startswith("Nothing was copied")


def test_a_refusal_names_the_field_as_the_form_does():
    person = editing(tnb.TreasureQuest().start())
    person.fill("Gold of Ann", "")
    assert "Not possible. Gold of Ann is empty." in person.text
