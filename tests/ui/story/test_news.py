"""The news and the log, in words and as marks on the board."""

import re
from itertools import product

import pytest

import treasures_nb as tnb
from tests.games.treasure_quest.tables import at
from tests.ui.person import Person
from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.events import Event, Reader, Teller
from treasures_nb.games._shared import traces
from treasures_nb.games.keepsakes.board.town_picture import name_boxes
from treasures_nb.scene.shapes import Group
from treasures_nb.testing.legibility import flaws
from treasures_nb.ui.board.recent import setting_for
from treasures_nb.ui.board.showing import spoken
from treasures_nb.ui.story.headlines import LETTERS, headlines
from treasures_nb.ui.story.lines import Lines
from treasures_nb.ui.story.news import news_html

NAMES = ("Ann", "Bo", "Cy", "Di")
DEEDS = ("walked", "jumped", "swapped", "placed")


def turns_of_ann(name, decisions=70):
    """The match, each time that the others have just moved."""
    match, last = tnb.Match(tnb.GAMES[name](players=4), 3, seats=NAMES), None
    for _ in range(decisions):
        if match.state.is_over:
            return
        seat = match.state.to_move
        if seat == 0 and last:
            yield match
        match.play(tnb.greedy_bot(match.state.view(seat), match.bot_rng()))
        last = seat


def added(view, setting):
    """The shapes that the latest moves add to a picture."""
    board = view.game.board
    plain = board.picture(view, None, Setting(setting.names)).shapes
    return [shape for shape in board.picture(view, None, setting).shapes if shape not in plain]


def holds(shapes, art):
    groups = [shape for shape in shapes if isinstance(shape, Group)]
    return any(one.shapes[-len(art) :] == art or holds(one.shapes, art) for one in groups)


def emblem_of(view, seat):
    badge = view.game.board.badge(view, seat)
    return badge[0].shapes if len(badge) == 1 else badge


@pytest.mark.parametrize("name", tnb.GAMES)
def test_each_rival_has_a_line_and_marks_in_their_own_colour_and_emblem(name):
    marked = set()
    for match in turns_of_ann(name):
        view, setting = match.state.view(0), setting_for(match, 0)
        lines = headlines(setting.recent, 0, NAMES)
        rivals = {event.seat for event in setting.recent if not event.strikes(0)} - {0, None}
        assert {line.seat for line in lines} >= rivals
        assert len([line for line in lines if line.seat is not None]) <= 4
        for seat in {event.seat for event in setting.recent if event.kind in DEEDS} - {0, None}:
            own = tuple(event for event in setting.recent if event.seat == seat)
            if name == "nobeard":  # its cards are known by their order
                own = setting.recent
            if name != "silver_and_gold" or not any(one.kind == "drew" for one in own):
                marks = added(view, Setting(NAMES, own))
                assert view.game.board.colour(view, seat).dark in repr(marks)
                assert holds(marks, emblem_of(view, seat))
                marked.add(seat)
    assert marked == {1, 2, 3}


@pytest.mark.slow
@pytest.mark.parametrize("name", tnb.GAMES)
def test_the_marks_leave_every_word_on_the_board_legible(name):
    for match in turns_of_ann(name, 160):
        scene = match.game.board.picture(match.state.view(0), None, setting_for(match, 0))
        assert list(flaws(scene)) == []


def told(state, *moves):
    events = []
    for move in moves:
        events += state.events(move, NAMES[: state.game.players])
        state = state.after(move)
    return state, events


def on_a_star(**parts):
    game = tnb.GAMES["keepsakes"](players=3)
    return game.position(places=["3", "bakery", "home"], **parts)


@pytest.mark.parametrize(
    ("state", "moves", "victim", "words"),
    [
        (on_a_star(step="swap"), ["swap with seat 1"], 1, "Bo, who was at the Bakery"),
        (
            at("time warp", 3, rivals=["cave 2"], step="time warp"),
            ["warp with seat 1"],
            1,
            "Bo, who was at Cave 2",
        ),
        (at("jungle 1", 3), ["roll", "die 2"], 0, "loses a life card"),
    ],
)
def test_what_befell_the_viewer_follows_its_cause_and_is_flagged_on_their_board_alone(
    state, moves, victim, words
):
    state, events = told(state, *moves)
    events = events[: 1 + max(at for at, one in enumerate(events) if one.strikes(victim))]
    setting = Setting(NAMES[:3], (Event("any", "Cy waits.", 2), *events))
    for seat in range(3):
        view, lines = state.view(seat), headlines(setting.recent, seat, setting.names)
        assert lines[-1].is_blow == (seat == victim)
        assert holds(added(view, setting), traces.ALERT) == (seat == victim)
        assert ("tnb-blow" in news_html(view, setting)) == (seat == victim)
    blow = headlines(setting.recent, victim, setting.names)[-1]
    assert words in blow.words
    assert blow.seat == 0


def test_a_keepsake_that_a_rival_moves_stands_out_in_its_owners_news():
    state = on_a_star(step="move")
    move = next(move for move in state.legal_moves() if move.owner == 2)
    _, events = told(state, move)
    struck = [seat for seat in range(3) for line in headlines(events, seat, NAMES) if line.is_blow]
    assert struck == [2]


def test_a_life_lost_by_the_viewers_own_choice_is_still_news_after_the_others_have_moved():
    match = tnb.Match(at("jungle 1", 2, headings=["either"], step="direction", dice=[2]), 1)
    match.play("head in")
    while match.state.to_move != 0:
        match.play(match.state.legal_moves()[0])
    first = headlines(setting_for(match, 0).recent, 0, match.names)[0]
    assert first.is_blow
    assert "loses a life card" in first.words


def test_extra_cards_are_told_apart_from_the_usual_draw():
    start = on_a_star(step="action")
    state, events = told(start, "action draw 1")
    state, more = told(state, state.chances()[0][0], "draw")
    words = [event.text for event in Reader(1).read_all(events + more)]
    assert words == [
        "Ann turns up an action card: draw 1 extra card.",
        "Ann gets an extra card.",
        "Ann also draws the usual 2 cards from the deck.",
    ]


def test_a_game_that_tells_only_words_and_seats_has_news():
    tell = Teller(NAMES)
    for seat, words in ((1, "finds 3 pearls."), (1, "keeps 3 pearls."), (2, "spills the net.")):
        tell("dive", f"{NAMES[seat]} {words}", seat)
    tell("tide", "The tide turns.")
    tell("dive", "A seat that is not there.", 9)
    assert [(line.seat, line.words, line.brief) for line in headlines(tell.events, 0, NAMES)] == [
        (1, "Bo finds 3 pearls, then keeps 3 pearls.", "Bo keeps 3 pearls."),
        (2, "Cy spills the net.", "Cy spills the net."),
        (None, "The tide turns. A seat that is not there.", "A seat that is not there."),
    ]


def test_a_long_turn_keeps_its_weightiest_sentences_in_their_order():
    events = [Event("any", f"Bo rolls a {pips}.", 1, kind="rolled") for pips in range(40)]
    events.insert(3, Event("any", "Bo finds the crown!", 1))
    (line,) = headlines(events, 0, NAMES)
    assert line.words.startswith("Bo finds the crown! Bo rolls")
    assert line.words.endswith("then rolls a 39.")
    assert len(line.words) < 1.5 * LETTERS
    assert line.brief == "Bo finds the crown!"


def test_a_log_has_a_face_wherever_another_seat_takes_over_and_text_stays_text():
    names = ("<i>", "Bo")
    lines = Lines(tnb.GAMES["nobeard"]().start().view(0), names)
    made = [lines.line(f"{names[seat]} digs.", seat) for seat in (0, 0, 1, 0)]
    assert ["tnb-opens" in line for line in made] == [True, False, True, True]
    assert "<i>" not in lines.around("".join(made))
    assert spoken(made[0]) == "<i> digs."
    assert lines.around("").count("url(data:image/svg+xml,") == 2


def test_the_news_tells_no_hand_under_a_cover_and_only_its_own_once_it_is_lifted():
    person = Person(tnb.play("nobeard", seats=["Ann", "Bo"], seed=1))
    news = person.widget.board.news
    person.open_window()
    for mover, other in (("Ann", "Bo"), ("Bo", "Ann"), ("Ann", "Bo")):
        assert not re.search("a card with|secret goal is", news.value)
        person.click("lift the cover")
        assert not re.search(f"{other}[^.]*(a card with|secret goal is)", spoken(news.value))
        assert re.search(f"{mover}[^.]*(a card with|secret goal is)", spoken(news.value))
        person.play()
    assert "Ann lays a card" in spoken(news.value)


def news_of(match, seat=0):
    events = match.game.board.news(setting_for(match, seat))
    return {line.seat: line for line in headlines(events, seat, match.names)}


@pytest.mark.parametrize(
    ("name", "words"),
    [("silver_and_gold", "4 maps"), ("nobeard", "4 cards"), ("keepsakes", "6 cards")],
)
def test_a_deal_is_told_whole(name, words):
    match = tnb.Match(tnb.GAMES[name](players=2), 1, seats=NAMES[:2])
    while name == "keepsakes" and match.state.view(0).step == "choose":
        match.play(match.state.legal_moves()[0])
    assert f"is dealt {words}." in news_of(match)[0].words


def test_every_find_of_a_rival_since_the_viewers_move_is_counted():
    several = set()
    for match in turns_of_ann("silver_and_gold", 110):
        recent, news = setting_for(match, 0).recent, match.game.board.news(setting_for(match, 0))
        for seat, thing in product((1, 2, 3), ("coin", "cross")):
            finds = [one for one in recent if (one.seat, one.thing) == (seat, thing) and one.amount]
            told = [
                one
                for one in news
                if one.seat == seat and one.amount and re.search(rf"\d (red )?{thing}", one.text)
            ]
            if len(finds) > 1:
                (line,) = told
                assert f" {sum(find.amount for find in finds)} " in line.text
                several.add(thing)
    assert several == {"coin", "cross"}


def test_what_a_rival_wins_as_the_viewers_move_ends_the_turn_is_still_news_afterwards():
    match = tnb.Match(tnb.GAMES["silver_and_gold"](players=3), 3, seats=NAMES[:3])
    owed, checked = [], 0
    while not match.state.is_over:
        seat, before = match.state.to_move, match.step
        if seat == 0:
            assert set(owed) <= {event.text for event in setting_for(match, 0).recent}
            checked, owed = checked + len(owed), []
        match.play(tnb.greedy_bot(match.state.view(seat), match.bot_rng()))
        if seat == 0 and match.state.to_move != 0:
            (own,) = (step for step in match.step.back() if step.parent is before)
            owed = [one.text for one in own.events(match.names) if one.seat in (1, 2)]
    assert checked


def test_both_cards_of_a_draw_are_named_to_their_owner_and_only_counted_for_others():
    match = tnb.Match(on_a_star(step="draw"), 1, seats=NAMES[:3])
    match.play("draw")
    assert re.fullmatch(r"Ann draws the \w+ \d and (\w+ )?\d\.", news_of(match)[0].words)
    assert news_of(match, 1)[0].words == "Ann draws 2 cards."


def test_doubles_lead_the_news_only_until_the_extra_turn_is_taken():
    tell = Teller(NAMES)
    tell("doubles", "Bo rolled doubles, and goes again!", 1, kind="gained")
    tell("supply-space", "Bo buys a rope.", 1, kind="gained")
    board = tnb.GAMES["treasure_quest"]().board
    for count in (1, 2):
        (line,) = headlines(board.news(Setting(NAMES, tuple(tell.events[:count]))), 0, NAMES)
        assert line.brief == tell.events[count - 1].text


def test_a_trails_story_says_whom_it_calls_you():
    _, events = told(at("ocean 1", 3), "roll", "die 3")
    assert "Ann reads: “A jellyfish stings your elbow.”" in [event.text for event in events]


def test_a_jump_across_town_bends_round_the_names():
    view = on_a_star().view(0)
    names, colour = name_boxes(view), view.game.board.colour(view, 0)

    def crossings(**how):
        arrow = traces.leap((140, 58), (625, 325), colour, (), (352, 200), bold=False, **how)
        x0, y0, x1, y1, x2, y2 = map(float, re.findall(r"-?[\d.]+", arrow.shapes[0].d))
        weights = [((1 - t / 99) ** 2, 2 * t / 99 * (1 - t / 99), (t / 99) ** 2) for t in range(99)]
        points = [(a * x0 + b * x1 + c * x2, a * y0 + b * y1 + c * y2) for a, b, c in weights]
        return sum(box.grown(-3).holds(*point) for box in names for point in points)

    assert crossings(avoid=names) == 0 < crossings()


def test_a_swap_between_two_stars_does_not_read_as_standing_still():
    game = tnb.GAMES["keepsakes"](players=2)
    stars = [space.name for space in game.rules.box.spaces if space.kind == "action"]
    _, (swap, *_) = told(game.position(places=stars[:2], step="swap"), "swap with seat 1")
    assert swap.text == "Ann swaps places with Bo, who was on a star too."


@pytest.mark.parametrize("stop", ".!")
def test_a_repeated_sentence_is_counted_before_its_stop(stop):
    (line,) = headlines([Event("any", f"Bo fills a map{stop}", 1)] * 2, 0, NAMES)
    assert line.words == f"Bo fills a map (2 times){stop}"


def test_a_swap_stands_between_its_cause_and_the_next_rival_with_the_swappers_face():
    events = [
        Event("any", "Bo turns up a swap.", 1),
        Event("any", "Bo swaps with Ann.", 1, target=0),
        Event("any", "Ann loses a life.", 0, kind="lost"),
        Event("any", "Cy waits.", 2),
    ]
    lines = headlines(events, 0, NAMES)
    assert [(line.seat, line.words) for line in lines] == [(one.seat, one.text) for one in events]


def test_two_turns_in_a_row_are_told_as_two_and_no_coin_hides_a_palm():
    match, seen = tnb.Match(tnb.SilverAndGold(players=2), 3, seats=NAMES[:2]), set()
    while not match.state.is_over:
        if match.state.to_move == 0:
            own = [one for one in setting_for(match, 0).recent if one.seat == 1]
            forms = news_of(match)[1].forms if own else ()
            assert not any("times)" in form for form in forms)
            if {"coin", "palm"} <= {one.thing for one in own if one.amount}:
                assert all(("coin" in form) == ("palm" in form) for form in forms)
                seen.add("both")
            seen |= {"two" for form in forms if "fields in 2 turns" in form}
        match.play(tnb.greedy_bot(match.state.view(match.state.to_move), match.bot_rng()))
    assert seen == {"both", "two"}
