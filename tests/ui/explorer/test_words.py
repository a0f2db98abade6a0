"""Players read no programmers' words. The Inspect tab and the editor's code are let off."""

import re
from pathlib import Path

import pytest

import treasures_nb as tnb
from tests.ui.explorer.analyst import Analyst, Elements, a_choice, every_game, finished, line_of
from treasures_nb.ui.explorer.perspective import ALL, Perspective

all_games = pytest.mark.parametrize("name", tnb.GAMES)

CODE = re.compile(
    r"\bNone\b|\w_\w|\w\[|`|\bacts\.|does not fit\. Expected|\b[Ss]eat \d|playout|\bvalid\b"
    r"|\b\w\w/[a-zA-Z]\w\b|\bat -?\d+, -?\d|\b(deal|die|dice) \d|\breveal \w\b"
    r"|\b(red|blue|green|yellow|purple|orange)\d"
)
# The editor has to spell what can be typed into a field: in quotes, or as a list of choices.
TYPED = re.compile(r"(?<!\w)'[^']*'|Choose from: .*|corner at 0, 0")


def code_in(text):
    return [text[max(0, one.start() - 40) : one.end() + 20] for one in CODE.finditer(text)]


@pytest.mark.parametrize(
    "sample",
    ["deal 2", "reveal t", "gold[0]: None does not fit", "lay GG/GG at 5, -4", "Chance acts."],
)
def test_the_check_knows_programmers_words(sample):
    assert code_in(sample)


@all_games
def test_every_step_is_told_in_words_from_every_perspective(name):
    match = finished(name)
    for perspective in (ALL, Perspective(), Perspective(0)):
        for step in line_of(match)[1:]:
            for tell in (perspective.words, perspective.move_words):
                words = tell(step, match.names)
                assert not code_in(words)
                assert words != "Something is drawn in secret."


@all_games
def test_the_log_the_odds_the_coach_and_the_replay_are_in_words(name, monkeypatch):
    match = finished(name)
    monkeypatch.setattr(match.game.strategy, "effort", 1, raising=False)
    person = Analyst(tnb.explore(match))
    person.widget.board.is_visible = False
    step, _, other = a_choice(match)
    person.widget.go(step.depth)
    person.widget.play(other)
    assert not code_in(person.text)
    person.tab("What if")
    for draw in [one for one in line_of(match) if one.state.to_move is tnb.CHANCE][::7]:
        person.widget.go(draw.depth)
        assert person.rows("tnb-option")
        assert not code_in(person.text)
    person.widget.go(step.depth)
    person.widget.what_if()
    person.choose(person.rows("tnb-option")[0])
    assert not code_in(person.text)
    for decision in line_of(match):
        for move in decision.state.legal_moves()[:3]:
            view = decision.state.view(decision.state.to_move)
            assert not code_in(match.game.board.describe(view, move))
            assert not code_in(match.game.strategy.reason(view, move))
    tnb.save_replay(match, "replay.html")
    elements = Elements(Path("replay.html").read_text(encoding="utf-8")).all
    assert not code_in(next(one["text"] for one in elements if one.get("id") == "log"))


@every_game
def test_the_editor_labels_and_refuses_in_words(name):
    match = finished(name)
    person = Analyst(tnb.explore(match))
    person.widget.board.is_visible = False
    person.widget.go(a_choice(match)[0].depth)
    person.tab("Edit")
    fields = [one for one in person.elements() if one.get("data-field", "").startswith('["edit"')]
    by_part = {one["data-field"].split('"')[3]: one for one in reversed(fields)}
    read = {one["text"] for one in (*person.elements(tag="h3"), *person.rows("tnb-quiet"))}
    read |= {one["aria-label"] for one in fields}
    for field in by_part.values():
        is_text = field.get("type") in ("text", "number")
        for typed in (
            ["", "3", "zz"] if is_text else [True if field.get("type") == "checkbox" else "1"]
        ):
            person.fill(field["aria-label"], typed)
            read |= {one["text"] for one in person.elements(role="alert")}
            person.press("Undo my changes")
    assert any(text.startswith("Not possible.") for text in read)
    assert not [found for text in read for found in code_in(TYPED.sub("", text))]
