"""A card's own wording is shown wherever the card is, and changes nothing else."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

import treasures_nb as tnb
from tests.games.keepsakes.tables import pack_with as keepsakes_pack
from treasures_nb.core.model.board import Setting
from treasures_nb.scene.svg import to_svg
from treasures_nb.testing import conformance
from treasures_nb.testing.legibility import flaws

WORDINGS = [
    "Hop in!",
    '<b>A & "B"</b> {0} %s',
    "You find it under a stone, by the old mill.",
    "A huge wave sweeps you off the pier and far out to sea, over the reef.",
    "おおきななみがきて、おきまでながされてしまいました",
]
FIXTURES = Path(__file__).parents[1] / "released/fixtures/0.1.0"


def chest_card(**effect):
    def drawn(wording):
        chest = [{"name": "Ours", "wording": wording, **effect}, {"name": "B", "gives": ["key"]}]
        game = tnb.TreasureQuest(pack={"chest": chest})
        return game.position(places=["chest"], step="chest"), "draw ours"

    return drawn


def action_card(wording):
    game = tnb.Keepsakes(pack={"action_cards": [{"effect": "visit", "wording": wording}]})
    return game.position(places=["8"], step="action"), "action visit"


CARDS = {
    "gives": chest_card(gives=["rope"]),
    "sends": chest_card(sends="ocean 3"),
    "keep": chest_card(keep="escape"),
    "action": action_card,
}


def shown(state, outcome):
    """The events of turning the card up, and the scene after that."""
    events, after = state.events(outcome), state.after(outcome)
    setting = Setting(("Ann", "Bo"), recent=tuple(events))
    return events, after.game.board.picture(after.view(0), None, setting)


def written(svg):
    texts = ElementTree.fromstring(svg).iterfind(".//{*}text")
    return "".join(text.text for text in texts).replace(" ", "")


@pytest.mark.parametrize("wording", WORDINGS)
@pytest.mark.parametrize("card", CARDS)
def test_it_is_on_the_card_in_its_tip_and_in_the_log(card, wording):
    events, scene = shown(*CARDS[card](wording))
    assert wording in events[0].text
    assert wording.replace(" ", "") in written(to_svg(scene, ""))
    assert sum(wording in spot.label for spot in scene.spots) == 1 + (card == "keep")
    assert list(flaws(scene)) == []


@pytest.mark.parametrize("card", CARDS)
def test_the_longest_stays_on_its_card_and_is_whole_in_the_tip(card):
    _, scene = shown(*CARDS[card]("W" * 500))
    assert any("W" * 500 in spot.label for spot in scene.spots)
    assert list(flaws(scene)) == []
    with pytest.raises(tnb.PackError, match=r"1, wording: .* at most 500"):
        CARDS[card]("W" * 501)


@pytest.mark.parametrize(
    ("kind", "table"), [(tnb.TreasureQuest, "chest"), (tnb.Keepsakes, "action_cards")]
)
def test_it_is_saved_and_changes_no_deal(kind, table):
    cards = [card.model_dump() | {"wording": "Well!"} for card in getattr(kind().pack, table)]
    worded, plain = (conformance.played(game, 1) for game in (kind(pack={table: cards}), kind()))
    assert worded.moves == plain.moves
    assert tnb.Match.from_json(worded.to_json()).game == worded.game != plain.game
    assert "Well!" in repr(tnb.draw_pack(worded.game))


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*.json")), ids=lambda path: path.stem)
def test_a_pack_without_any_is_written_as_it_was_released(path):
    again = json.loads(tnb.Match.load(path).to_json())
    assert again["pack"] == json.loads(path.read_bytes())["pack"]


def test_cards_with_one_effect_keep_their_own_wordings():
    cards = [
        entry | {"wording": wording, "count": 1}
        for entry in keepsakes_pack()["action_cards"]
        for wording in ("By bus", "On foot", "By bus")
    ]
    game = tnb.Keepsakes(pack={"action_cards": cards})
    state = game.position(places=["8"], step="action")
    for effect in ("visit", "swap", "move", "draw 3"):
        for name, wording in ((effect, "By bus"), (f"{effect} #2", "On foot")):
            events, scene = shown(state, f"action {name}")
            after = state.after(f"action {name}")
            assert wording in events[0].text
            assert any(wording in spot.label for spot in scene.spots)
            assert after.view(0).step == state.after(f"action {effect}").view(0).step
            assert game.position(**after.parts()) == after
    match = conformance.played(game, 1)
    assert any("#2" in str(move) for move in match.moves)
    assert tnb.Match.from_json(match.to_json()) == match
