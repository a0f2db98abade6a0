"""Play on several screens, from the start screen of the app."""

import re
from html import unescape
from unittest.mock import patch

import pytest
import segno

import treasures_nb as tnb
from tests.ui.person import Person, parts_of
from tools.browser import eventually
from treasures_nb.session.shared.hosting import unfinished_tables
from treasures_nb.ui.board.showing import spoken
from treasures_nb.ui.invite.invitations import ONLOOKERS
from treasures_nb.ui.invite.links import Links

HOME, OTHER = "http://192.168.1.20:8866/join/", "http://10.8.0.2:8866/join/"
BUTTON = "Play on several screens"


@pytest.fixture
def host(monkeypatch):
    """Opens the start screen as the app does."""
    people = []

    def opened(reach="network"):
        for name, value in Links([HOME, OTHER], "/join/", reach).as_environment().items():
            monkeypatch.setenv(name, value)
        people.append(Person(tnb.play()))
        return people[-1]

    yield opened
    for person in people:
        person.widget.close()


def make_table(person, kinds=("Person", "Person", "Easy bot"), names=("Ann", "Bo")):
    person.send(on="action", action=["choose game", "keepsakes"])
    form = person.widget.start_screen.form
    form.players.value, form.options["keepsakes"].value = len(kinds), 2
    for row, kind in zip(form.seats, kinds, strict=False):
        row.kind.label = kind
    for row, name in zip(form.seats, names, strict=False):
        row.name.value = name
    person.press(BUTTON)
    return next(iter(unfinished_tables(".")), None)


def act(person, *action):
    person.send(on="action", action=list(action))


def words(person):
    return spoken(person.markup)


def pictures(person):
    return [unescape(one) for one in re.findall(r'alt="QR[^>]*src="([^"]*)"', person.markup)]


def test_a_notebook_offers_no_links():
    parts = parts_of(tnb.play())
    assert BUTTON not in {getattr(part, "description", "") for part in parts}


def test_the_table_is_the_game_of_the_form(host):
    match = make_table(host()).match
    assert match.game == tnb.Keepsakes(3, keepsakes=2)
    assert match.seats == (("Ann", None), ("Bo", None), ("Easy bot", "easy"))


def test_one_link_shows_at_a_time_and_none_unasked(host):
    person = host()
    made = make_table(person).codes
    codes = {**made, ONLOOKERS: made.onlookers}
    assert pictures(person) == []
    assert not any(code in words(person) for code in codes.values())
    for seat, code in codes.items():
        act(person, "show link", seat)
        assert [one for one in codes.values() if one in words(person)] == [code]
        wanted = segno.make_qr(HOME + code, error="m").svg_data_uri(light="white", omitsize=True)
        assert pictures(person) == [wanted]
    act(person, "show link", 2)  # the bot's
    assert pictures(person) == []


def test_a_code_is_hidden_when_its_person_comes(host):
    with patch("treasures_nb.ui.invite.invitations._SECONDS_BETWEEN_LOOKS", 0.01):
        person = host()
        codes = make_table(person).codes
    act(person, "show link", 1)
    bo = Person(tnb.join(codes[1]))
    eventually(lambda: not pictures(person), "the code to go")
    assert re.search("Ann not at the table.*Bo at the table", words(person))
    bo.widget.close()


def test_a_link_is_copied_unseen_or_else_shown(host):
    person = host()
    codes = make_table(person).codes
    act(person, "address", OTHER)
    act(person, "address", "http://elsewhere.invalid/")
    with patch.object(person.widget.front.bridge, "send") as send:
        act(person, "copy", "7", 1)
    send.assert_called_with({"do": "copy", "request": "7", "text": OTHER + codes[1]})
    act(person, "copied", True)
    assert "link is copied" in person.note
    assert codes[1] not in words(person)
    act(person, "copied", False)
    assert OTHER + codes[1] in words(person)


@pytest.mark.parametrize(
    ("reach", "told"),
    [
        ("this computer", "work on this computer only.*--network"),
        ("no network found", "is on no network"),
        ("network", "a network that you trust"),
    ],
)
def test_the_page_says_where_the_links_work(host, reach, told):
    make_table(person := host(reach))
    assert re.search(told, words(person))


def test_names_stay_text(host):
    make_table(person := host(), names=['"><i>', "<i>"])
    act(person, "show link", 0)
    assert "<i>" not in person.markup


def test_a_table_needs_a_person_and_one_alone_is_remarked_on(host):
    person = host()
    assert make_table(person, ["Easy bot"] * 2) is None
    assert "at least one seat to Person" in words(person)
    make_table(person, ["Person", "Easy bot"])
    assert "Only one seat" in words(person)


def test_the_links_are_shown_again_until_the_table_is_removed(host):
    codes = make_table(first := host()).codes
    first.press("Start screen")
    later = host()
    later.press("Links")
    later.press("Show link")
    assert HOME + codes[0] in words(later)
    later.press("Start screen")
    later.press("Remove")
    later.press("Keep it")
    act(later, "remove table", codes[0][:4])  # not confirmed
    assert len(unfinished_tables(".")) == 1
    later.press("Remove")
    later.press("Remove for everyone")
    assert unfinished_tables(".") == []
    first.press("Links")
    assert "has been removed" in words(first)


def test_a_damaged_table_can_only_be_removed(host):
    tnb.host("nobeard", ["Ann", "Bo"])
    unfinished_tables(".")[0].table.file.write_text("scribble" * 100)
    person = host()
    assert "Cannot be opened" in words(person)
    assert ">Links<" not in person.markup
    person.press("Remove")
    person.press("Remove for everyone")
    assert unfinished_tables(".") == []
