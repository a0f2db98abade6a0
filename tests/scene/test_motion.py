"""Films made from small pictures."""

from random import Random
from typing import get_args

import pytest

from treasures_nb.scene import palette
from treasures_nb.scene.geometry import bounds
from treasures_nb.scene.motion import props
from treasures_nb.scene.motion.cues import Act, Cue, Still, Verb
from treasures_nb.scene.motion.director import direct
from treasures_nb.scene.motion.keys import keyed, without
from treasures_nb.scene.shapes import Box, Circle, Group, Path, Rect
from treasures_nb.scene.text import label

PLACES = {name: Box(100 * at, 200, 40, 40) for at, name in enumerate("abcdef")}
RED, BLUE = ((Circle(0, 0, 10, colour),) for colour in ("#ff0000", "#0000ff"))
CROSS = (Rect(-12, -12, 24, 24, "#ffffff"), Path("M-9-9L9 9M9-9L-9 9", "", "#000000", 2))


def at(place, art=RED, key="piece"):
    return Group(art, *PLACES[place].centre, key=key)


def film_of(before, cues, after, **how):
    return direct(
        [Act(Still(tuple(before), PLACES.get), cues, Still(tuple(after), PLACES.get))], **how
    )


def art_of(sprite):
    shapes = sprite.faces[0]
    while len(shapes) == 1 and isinstance(shapes[0], Group):
        shapes = shapes[0].shapes
    return shapes


def sprites_of(film, art):
    return sorted((one for one in film.sprites if art_of(one) == art), key=lambda s: s.poses[0].at)


def way_of(film, art):
    points = [(pose.x, pose.y) for sprite in sprites_of(film, art) for pose in sprite.poses]
    names = [next(name for name, box in PLACES.items() if box.holds(*point)) for point in points]
    return "".join(name for name, last in zip(names, ["", *names], strict=False) if name != last)


def test_keys_are_found_and_lifted_at_any_depth():
    ground, piece = Rect(0, 0, 5, 5), Group(RED, 10, 0, key="piece")
    picture = (Group((ground, piece), 100, 50, 2, 90), ground)
    (found,) = keyed(picture)
    assert (round(found.x), round(found.y), found.scale, found.angle) == (100, 70, 2, 90)
    assert without(picture, {"piece"}) == (Group((ground,), 100, 50, 2, 90), ground)


def test_nothing_to_show_is_no_film():
    assert film_of([at("a")], [], [at("a"), label(0, 0, "new")]) is None


def test_a_key_alone_makes_a_thing_slide():
    assert way_of(film_of([at("a")], [], [at("d")]), RED) == "ad"


def test_a_piece_walks_its_route_and_is_seen_once_at_every_moment():
    film = film_of([at("a")], [Cue("walk", tuple("abcd"))], [at("d")])
    assert way_of(film, RED) == "abcd"
    assert not any(keyed(cut.shapes) for cut in film.cuts)
    for time in range(int(film.ends)):
        assert sum(s.poses[0].at <= time < s.poses[-1].at for s in sprites_of(film, RED)) == 1


def test_a_walk_and_then_a_swap_come_in_order():
    cues = [Cue("walk", tuple("abc")), Cue("swap", ("c", "f"))]
    film = film_of([at("a"), at("f", BLUE, "rival")], cues, [at("f"), at("c", BLUE, "rival")])
    assert (way_of(film, RED), way_of(film, BLUE)) == ("abcf", "fc")
    waiting, leaping, _ = sprites_of(film, BLUE)
    assert waiting.poses[-1].at == leaping.poses[0].at == sprites_of(film, RED)[0].poses[-1].at


def test_a_die_shows_its_face_only_after_tumbling_and_before_the_walk():
    cues = [Cue("roll", ("f",), "die"), Cue("walk", tuple("ab"))]
    film = film_of([at("a")], cues, [at("b"), at("e", BLUE, "die 0")])
    (tumbling,) = (one for one in film.sprites if len(one.faces) > 1)
    rolling_out, lying = sprites_of(film, BLUE)
    assert 0 < tumbling.poses[-1].at == rolling_out.poses[0].at
    assert lying.poses[0].at < sprites_of(film, RED)[1].poses[0].at
    assert not any(keyed(cut.shapes) for cut in film.cuts)


def test_a_card_flies_from_the_deck_and_from_where_the_viewer_holds_it():
    card = at("e", key="green3 in hand")
    assert way_of(film_of([], [Cue("fly", ("a", "e"), "green3")], [card]), RED) == "ae"
    held = [at("d", key=card.key)]
    assert (
        way_of(film_of([card], [Cue("fly", ("e", "b"), "green3")], [], on_show=held), RED) == "db"
    )


def test_a_counter_changes_when_its_last_gain_arrives():
    old, new = (label(*PLACES["f"].centre, count) for count in (3, 10))
    cues = [Cue("gain", (source, "f"), art=RED, words="+2") for source in "ab"]
    film = film_of([old], cues, [new])
    arrives = sprites_of(film, RED)[-1].poses[-1].at
    assert [(cut.at, cut.shapes) for cut in film.cuts] == [(0, (old,)), (arrives, (new,))]
    assert film.cuts[1].within.holds(*PLACES["f"].centre)


def test_floating_words_stay_on_the_board():
    for corner in (Box(0, 0, 20, 20), Box(880, 480, 20, 20)):
        sprite = props.floating("Doubles! Go again", RED, palette.INK, corner, 0)
        for pose in sprite.poses[1:]:
            box = bounds(Group(sprite.faces[0], pose.x, pose.y))
            assert min(box.x, box.y, 900 - box.right, 500 - box.bottom) > -1


def test_marks_are_pencilled_in_line_by_line():
    marks = [at(place, CROSS, f"mark {place}") for place in "ab"]
    film = film_of([], [Cue("write", ("a", "b"))], marks)
    (pencil,) = (one for one in film.sprites if one.faces == (props.PENCIL,))
    tips = [(pose.x, pose.y) for pose in pencil.poses[:8]]
    assert tips[:4] == [(11, 211), (29, 229), (29, 211), (11, 229)]
    assert tips[4:] == [(x + 100, y) for x, y in tips[:4]]
    assert [one.poses[0].at for one in sprites_of(film, CROSS)] == [210, 420]


def test_a_win_is_celebrated_after_the_last_move_and_calmly_not_at_all():
    walk = [at("a")], [Cue("walk", tuple("ab"))], [at("b")]
    plain, won = (film_of(*walk, winners=seats) for seats in ((), palette.SEATS[:1]))
    confetti = [one for one in won.sprites if one not in plain.sprites]
    assert min(one.poses[0].at for one in confetti) == won.settles == plain.settles
    assert {one.calm for one in confetti} == {None}


@pytest.mark.parametrize("seed", range(4))
def test_any_cues_on_any_pictures_make_a_film_that_runs_forward(seed):
    rng, keys = Random(seed), ["piece", "piece 1", "card a", "card b", "die"]

    def picture():
        arts = [RED, CROSS, (), (Path("M0 0"),)]
        return [at(rng.choice("abcdef"), rng.choice(arts), key) for key in rng.sample(keys, 3)]

    for _ in range(150):
        cues = [
            Cue(
                rng.choice(get_args(Verb)),
                tuple(rng.choices("abcdefz", k=rng.randrange(4))),
                rng.choice(["", "card", *keys]),
                rng.choice([(), CROSS]),
                rng.choice(["", "+1"]),
            )
            for _ in range(rng.randrange(5))
        ]
        if film := film_of(picture(), cues, picture(), lingers=rng.random() < 0.3):
            for times in (
                [c.at for c in film.cuts],
                *([p.at for p in s.poses] for s in film.sprites),
            ):
                assert times == sorted(times)
            assert film.cuts[-1].at <= film.settles
