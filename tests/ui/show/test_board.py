"""The bare board, as `tnb.show` gives it."""

from random import Random
from xml.etree import ElementTree

import ipywidgets
import pytest
from ipywidgets.widgets.widget import _instances

import treasures_nb as tnb
from tests.ui.person import Person, kept_files, script, wait_for_bots
from tests.ui.play.test_secrets import traffic
from treasures_nb import testing
from treasures_nb.core.marking.drawing import still
from treasures_nb.core.model.board import Setting
from treasures_nb.ui.canvas.painter import CanvasPainter, canvas_width

QUEST = tnb.TreasureQuest().position()
TOWN = tnb.Keepsakes().position()
ISLANDS = tnb.SilverAndGold().position()
MARKS = [
    tnb.Ring("cave"),
    tnb.Arrow("pay day", "cave"),
    tnb.Label("square 8", "14%"),
    tnb.Heat({"square 8": 147, "square 9": 60}),
]
every_game = pytest.mark.parametrize("name", tnb.GAMES)


def listening(source, to="on_click", **options):
    person, heard = Person(tnb.show(source, **options)), []
    getattr(person.widget, to)(heard.append)
    return person, heard


def click_place(person, name):
    x, y = person.board.pointer.places.boxes[name].centre
    person.send(on="click", x=x, y=y, repeat=False, touch=False)


def test_the_canvas_is_given_the_shapes_of_the_svg():
    board = tnb.show(QUEST, marks=MARKS)
    pictured, _ = still(QUEST.revealed(), Setting(("Player 1", "Player 2")), MARKS)
    assert board.board.scene.shapes == pictured.shapes[:-1]
    assert board.still()[0].shapes == pictured.shapes
    assert ">147<" in Person(board).markup


def test_it_is_painted_once_when_its_size_is_known(monkeypatch):
    widths = []
    monkeypatch.setattr(CanvasPainter, "_send", lambda painter, *_: widths.append(painter._width))
    Person(tnb.show(QUEST, width=220)).send(on="size", pixels=220)
    assert widths == [canvas_width(220)]


def test_state_and_marks_are_traits():
    board, changes = tnb.show(QUEST), []
    board.observe(lambda change: changes.append(change.name), ["state", "marks"])
    slider = ipywidgets.IntSlider(0, 0, 43)
    ipywidgets.dlink((slider, "value"), (board, "marks"), lambda square: [tnb.Ring(square)])
    slider.value = 11
    board.marks += [tnb.Label("cave", "Here")]
    board.state = later = QUEST.after("roll").after("dice 3 4")
    assert changes == ["marks", "marks", "marks", "state"]
    assert board.marks == [tnb.Ring(11), tnb.Label("cave", "Here")]
    assert board.board.showing.view == later.revealed()
    twin = tnb.show(TOWN)
    ipywidgets.link((board, "state"), (twin, "state"))
    twin.state = QUEST.view(1)
    assert board.board.showing.view == QUEST.view(1)


def test_a_mark_waits_while_its_place_is_out_of_the_picture():
    card = ISLANDS.view(0).display[0].number
    board = tnb.show(ISLANDS, marks=[tnb.Label(card, "Mine")])
    board.state = ISLANDS.game.position(display=[40, 41, 42, 43], maps=[[30, 31], [32, 33]])
    board.marks += [tnb.Ring("deck")]
    assert ">Mine<" not in board.stored_picture()
    board.state = ISLANDS
    assert ">Mine<" in board.stored_picture()


@every_game
def test_a_click_is_reported_as_its_place_and_changes_nothing(name):
    state = tnb.GAMES[name]().position()
    person, heard = listening(state, seat=0)
    places = person.board.pointer.places
    wanted = [one for one, box in places.boxes.items() if places.at(box.centre) == one][::5]
    for place in wanted:
        click_place(person, place)
    assert heard == wanted != []
    assert (person.widget.state, person.note) == (state, "")


def test_pointing_tells_a_places_name():
    person = Person(tnb.show(TOWN, seat=0))
    x, y = person.board.pointer.places.boxes["toys"].centre
    person.send(on="hover", x=x, y=y)
    assert person.board.tip.value.startswith("toys: ")


def test_the_keyboard_reaches_the_moves_and_then_every_place():
    person, heard = listening(QUEST)
    person.board.is_visible = False  # spares the painting
    for _ in QUEST.place_names():
        person.board.key("ArrowRight")
        person.board.key("Enter")
    assert heard == list(QUEST.place_names())
    person.widget.on_move(heard.append)
    heard.clear()
    for key in ("Home", "Enter", "End", "Enter"):
        person.key(key)
    assert list(map(str, heard)) == ["roll", "dice", "chest"]


@every_game
def test_a_legal_move_is_reported_and_the_state_stays(name):
    state = tnb.GAMES[name]().position()
    for source in (state, state.view(0)):
        person, heard = listening(source, "on_move", seat=0)
        for move in (state.legal_moves()[-1], state.legal_moves()[0]):
            person.play(move)
            assert heard[-1] == move
        assert (person.widget.state, len(heard)) == (source, 2)


def test_an_illegal_move_is_explained_and_not_reported():
    person, heard = listening(tnb.Nobeard().position(), "on_move", seat=0)
    person.click("exchange")
    assert heard == []
    assert "may not exchange" in person.note


def test_nothing_glows_until_someone_listens():
    board = tnb.show(QUEST)
    assert testing.targets(board) == {}
    assert board.on_move(print) is print
    assert "dice" in testing.targets(board)
    board.on_move(print, remove=True)
    assert testing.targets(board) == {}


def test_it_follows_and_plays_a_match_with_no_bot_and_no_save():
    match = tnb.Match(ISLANDS, seed=1, seats=["Ann", "Bo"])
    person, heard = listening(match, "on_move")
    for _ in range(3):
        person.play(move := match.state.legal_moves()[0])
        assert (heard[-1], person.widget.state) == (move, match.state)
        assert move in match.moves[-2:]
    match.undo()
    assert person.widget.state == match.state
    assert person.prompt.startswith(match.names[match.state.to_move])
    assert (len(heard), kept_files(), kept_files("practice")) == (3, [], [])


def test_a_matchs_move_is_acted_out_and_a_new_state_is_not():
    match = tnb.Match(QUEST, seed=1)
    follower, driven = Person(tnb.show(match)), Person(tnb.show(QUEST))
    for person in (follower, driven):
        person.send(on="size", pixels=800)
    match.play("roll")
    driven.widget.state = match.state
    assert follower.board.projector._settles
    assert not driven.board.projector._settles


def test_an_earlier_state_of_a_match_can_be_looked_at_and_not_played():
    match = tnb.Match(ISLANDS, seed=1, seats=["Ann", "Bo"])
    match.play(match.state.legal_moves()[0])
    board = tnb.show(match)
    board.state = match.states[0]
    assert (testing.targets(board), Person(board).prompt) == ({}, "Ann is to move.")
    match.play(match.state.legal_moves()[0])
    assert board.state == match.state
    assert testing.targets(board)


def test_it_shares_a_match_with_a_game_widget_and_its_bots():
    game = Person(tnb.play(ISLANDS, seats=["Ann", tnb.random_bot], seed=1))
    person = Person(tnb.show(game.widget.match, seat=0))
    person.play()
    wait_for_bots()
    assert person.widget.state == game.widget.state
    assert game.widget.state.turns[1] > 0


def test_a_game_widget_reports_clicks_and_its_peoples_moves():
    widget, heard = tnb.play(QUEST, seats=["Ann", tnb.random_bot], seed=1), []
    widget.on_click(heard.append)
    widget.on_move(heard.append)
    testing.click(widget, "cave 3")
    script(widget, "roll")
    assert list(map(str, heard)) == ["cave 3", "roll", "dice"]
    assert str(widget.match.moves[0]) == "roll"


def test_an_error_in_a_callback_is_shown_and_stops_nothing_else():
    person, heard = Person(tnb.show(tnb.Match(QUEST, seed=1))), []

    @person.widget.on_move
    def faulty(move):
        raise KeyError("<b>")

    person.widget.on_move(heard.append)
    person.widget.on_click(heard.append)
    person.click("dice")
    assert "KeyError: '<b>' In faulty, line" in person.note
    assert "<b>" not in person.board.note.value
    assert list(map(str, heard)) == ["roll", "dice"]
    with pytest.raises(KeyError):
        script(person.widget, person.widget.state.legal_moves()[0])


@pytest.mark.parametrize("name", ["nobeard", pytest.param("keepsakes", marks=pytest.mark.slow)])
@pytest.mark.parametrize("seat", [None, 0])
@pytest.mark.parametrize("wrap", [lambda state: state, lambda state: tnb.Match(state, seed=1)])
def test_what_is_sent_does_not_depend_on_secrets(name, seat, wrap, monkeypatch):
    state = tnb.GAMES[name]().position()
    twin = state.view(seat).resample(Random(1))

    def sent(source, **options):
        def act():
            person, _ = listening(wrap(source), marks=[tnb.Ring("deck")], **options)
            person.key("ArrowLeft")
            person.send(on="check")
            return person.widget

        return traffic(monkeypatch, act)

    assert sent(state, seat=seat) == sent(twin, seat=seat)
    assert sent(state, reveal=True) != sent(twin, reveal=True)


def test_a_later_state_keeps_its_secrets_too():
    board = tnb.show(QUEST, seat=1)
    board.state = TOWN
    assert board.board.showing.view == TOWN.view(1)
    assert "give tnb.show a seat" in Person(tnb.show(tnb.Match(TOWN))).prompt


def test_a_notebook_stores_the_marked_picture_at_its_width():
    board = tnb.show(QUEST, width=450)
    person = Person(board)
    person.send(on="check")
    board.marks = MARKS
    person.send(on="check")
    bundle = board._repr_mimebundle_()
    assert bundle["image/svg+xml"] == board.bridge.picture
    svg = ElementTree.fromstring(board.bridge.picture)
    assert (svg.get("width"), svg.get("height")) == ("450", "270")
    assert {"14%", "147"} <= set(svg.itertext())
    assert "A ring around cave." in bundle["text/plain"]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"source": "treasure_quest"}, "a state, a view or a match"),
        ({"seat": 5}, "no seat 5"),
        ({"width": "wide"}, "100 to 4,000"),
        ({"width": 10**6}, "100 to 4,000"),
        ({"marks": [tnb.Ring("cav")]}, "mean 'cave'"),
        ({"reveal": 1}, "True or False"),
    ],
)
def test_a_wrong_argument_leaves_no_widget(options, complaint):
    before = len(_instances)
    with pytest.raises(tnb.UsageError, match=complaint):
        tnb.show(**{"source": QUEST, **options})
    assert len(_instances) == before


@pytest.mark.parametrize(
    ("trait", "value", "complaint"),
    [
        ("marks", [tnb.Ring("cav")], "mean 'cave'"),
        ("marks", ["cave"], "A mark is"),
        ("state", None, "a state, a view"),
        ("state", tnb.Match(QUEST), "follows a match"),
        ("state", QUEST.view(1), "for seat 0"),
    ],
)
def test_a_wrong_value_is_raised_and_shown_and_changes_nothing(trait, value, complaint):
    person = Person(tnb.show(QUEST, seat=0, marks=MARKS))
    with pytest.raises(tnb.UsageError, match=complaint):
        setattr(person.widget, trait, value)
    assert complaint in person.note
    assert (person.widget.state, person.widget.marks) == (QUEST, MARKS)


def test_a_closed_board_leaves_nothing_behind():
    match, before = tnb.Match(QUEST, seed=1), len(_instances)
    board = Person(tnb.show(match, marks=MARKS)).widget
    board.close()
    match.play("roll")
    assert (len(_instances), board.state) == (before, QUEST)


def test_a_lesson_draws_marks_and_points_alike():
    def shapes(**pointing):
        lesson = tnb.Lesson(
            "T", [], QUEST, "Roll.", lambda one: one.moves, "", ["roll"], **pointing
        )
        person = Person(tnb.learn(lesson))
        return person.board.scene.shapes, person.markup

    pointed, _ = shapes(points=["cave", ("pay day", "cave")])
    assert shapes(marks=MARKS[:2])[0] == pointed != shapes()[0]
    assert "Visits" in shapes(marks=[tnb.Heat({"cave": 1}, title="Visits")])[1]


@pytest.mark.parametrize(
    ("game", "hand"),
    [
        (tnb.Keepsakes(), ["blue1", "red2", "red2", "red2"]),
        (tnb.Nobeard(), ["gg/gg", "gg/gm", "gg/gg"]),
    ],
    ids=repr,
)
def test_a_click_on_any_copy_of_a_card_names_the_card(game, hand):
    view = game.position(hands=[hand]).view(0)
    person, heard = listening(view)
    for _, box in game.board.copies(view, None):
        person.send(on="click", x=box.centre[0], y=box.centre[1], repeat=False, touch=False)
    assert heard == list(view.hand)
    assert set(hand) <= set(heard)


def test_marks_add_up_from_either_side_and_one_at_a_time():
    board = tnb.show(QUEST, marks=MARKS[1:3])
    board.marks += MARKS[3]
    board.marks = MARKS[:1] + board.marks
    assert board.marks == MARKS
