import re
import subprocess
import sys
from json import loads
from pathlib import Path
from xml.etree import ElementTree

import pytest

import treasures_nb as tnb
from tests.core.dig import match_after
from tests.ui.explorer.analyst import Analyst, Elements, a_choice, every_game, finished, line_of
from tests.ui.person import wait_for_bots

AWKWARD = ["<img src=x onerror=alert(1)>", "A & B 李 \"' </script></textarea><!--"]


def replay_of(match):
    tnb.save_replay(match, "replay.html")
    return Path("replay.html").read_text(encoding="utf-8")


@every_game
def test_a_replay_holds_every_step_and_needs_nothing_else(name):
    match = finished(name)
    page = replay_of(match)
    frames = loads(re.search(r"FRAMES = (.*);", page)[1])
    assert len(frames) == match.step.depth + 1
    ids = set(re.findall(r' id="([^"]+)"', page))
    assert {f"s{shape}" for frame in frames for shape in frame} <= ids
    assert set(re.findall(r'href="#?([^"$]+)"', page)) <= ids
    assert not re.search(r"\bsrc=|url\(|@import", page)


def test_the_buttons_download_what_is_shown():
    match = finished()
    person = Analyst(tnb.explore(match))
    files = person.downloads()
    person.widget.go(4)
    person.press("Picture")
    person.press("Replay")
    wait_for_bots()
    picture = ElementTree.fromstring(files["dig_step_4.svg"])
    assert picture[0].text == person.widget.state.revealed().text(match.names)
    assert files["dig_replay.html"] == replay_of(match)


def test_a_replay_is_made_without_any_widget_library(tmp_path):
    code = (
        "import sys, treasures_nb as tnb\n"
        "tnb.save_replay(tnb.Match(tnb.Nobeard(), 1), sys.argv[1])\n"
        "assert not {'ipywidgets', 'anywidget', 'ipycanvas'} & set(sys.modules)"
    )
    root = Path(tnb.__file__).parents[1]
    subprocess.run([sys.executable, "-c", code, tmp_path / "a.html"], cwd=root, check=True)
    assert (tmp_path / "a.html").exists()


def test_a_replay_refuses_what_is_no_match_and_a_folder_that_is_not_there():
    with pytest.raises(tnb.UsageError, match="from a match"):
        tnb.save_replay(finished().state, "replay.html")
    with pytest.raises(tnb.TreasuresError, match="cannot be written"):
        tnb.save_replay(finished(), "nowhere/replay.html")


def test_names_and_comments_stay_text_in_every_tab_and_in_the_replay():
    match = finished("keepsakes")
    match.seats = AWKWARD
    step, _, other = a_choice(match)
    match.annotate(step, " ".join(AWKWARD))
    match.grow(step, other)
    person = Analyst(tnb.explore(match))
    person.widget.board.is_visible = False
    person.widget.go(step.depth)
    assert person.elements(tag="textarea")[0]["text"] == " ".join(AWKWARD)
    for title in person.widget.panel.tabs.titles:
        person.tab(title)
        assert not person.elements(tag="img")
        assert AWKWARD[1] in [one["text"] for one in person.rows("tnb-name")]
    elements = Elements(replay_of(match)).all
    assert [one["tag"] for one in elements if one["tag"] in ("img", "script")] == ["script"]
    assert [one["text"] for one in elements if one["tag"] == "i"] == [" ".join(AWKWARD)]
    ElementTree.fromstring(person.widget._repr_mimebundle_()["image/svg+xml"])


def downloaded_replay(person):
    files = person.downloads()
    person.press("Replay")
    wait_for_bots()
    [(name, page)] = files.items()
    return name, Elements(page).all


def test_a_replay_of_a_variation_says_that_it_is_one_and_from_where():
    match = finished()
    (step, _, other), person = a_choice(match), Analyst(tnb.explore(match))
    person.widget.go(step.depth)
    person.play(other)
    name, elements = downloaded_replay(person)
    [note] = [one["text"] for one in elements if one.get("class") == "note"]
    assert name == f"dig_variation_from_step_{step.depth + 1}.html"
    assert f"not the game as it was played. From step {step.depth + 1} on" in note
    assert person.note == note
    marked = [int(one["text"].split()[0]) for one in elements if one.get("class") == "tried"]
    assert marked == list(range(step.depth + 1, person.widget.step + 1))
    person.press("Leave it")
    name, elements = downloaded_replay(person)
    assert name == "dig_replay.html"
    assert not [one for one in elements if one.get("class") in ("note", "tried")]


def test_a_replay_of_a_game_in_play_has_the_comments_on_show_and_counts_the_others():
    match = match_after("dig", "dig")
    match.annotate(match.root, "I hold a 3")
    person = Analyst(tnb.explore(match))
    person.fill("Comment on step 4", "Bank next")
    _, elements = downloaded_replay(person)
    comments = [one["text"] for one in elements if one["tag"] == "i"]
    assert comments == ["(A comment is left out.)", "Bank next"]
    assert "leaves out 1 comment," in person.note
    page = replay_of(match)
    assert "leaves out 2 comments," in page
    assert "I hold" not in page


def test_a_replay_shows_its_first_decision_without_a_script():
    match = finished("nobeard")
    page = replay_of(match)
    first = next(step for step in line_of(match) if step.state.legal_moves())
    frame = loads(re.search(r"FRAMES = (.*);", page)[1])[first.depth]
    board = re.search(r'<g id="board">(.*?)</g>', page)[1]
    assert re.findall(r'href="#s(\d+)"', board) == [str(shape) for shape in frame]
