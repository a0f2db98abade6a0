"""House rules: chosen on the start screen, and named beside the board."""

import treasures_nb as tnb
from tests.ui.person import Person
from treasures_nb import kit
from treasures_nb.core.model.options import house_rules
from treasures_nb.ui.board.showing import spoken
from treasures_nb.ui.start.house_rules import HouseRules


def start_screen(name):
    person = Person(tnb.play())
    person.send(on="action", action=["choose game", name])
    return person, person.widget.start_screen.form.options


def test_a_game_in_play_names_its_house_rules_and_its_rules_follow_them():
    person, options = start_screen("treasure_quest")
    person.press("Start")
    assert "House rules" not in spoken(person.markup)
    person.press("New game")
    options = person.widget.start_screen.form.options
    options["pay_day"].value, options["short"].value = 5, True
    person.press("Start")
    assert person.widget.match.game == tnb.TreasureQuest(any_time=True, short=True, pay_day=5)
    said = spoken(person.markup)
    assert said.count("Short game. Pay Day gold: 5.") == 2  # by the title, and among the rules
    assert "Roll past Pay Day to collect 5 gold." in said


def test_the_next_game_keeps_them_until_they_are_put_back():
    person = Person(tnb.play("keepsakes", hand_limit=8))
    person.press("New game")
    assert person.widget.start_screen.form.options["hand_limit"].value == 8
    person.press("Usual rules")
    person.press("Start")
    assert person.widget.match.game == tnb.Keepsakes()


def test_a_number_out_of_range_is_refused_with_the_range():
    person, options = start_screen("silver_and_gold")
    options["rounds"].value = 9
    person.press("Start")
    assert "Rounds is a whole number from 1 to 8, not 9." in spoken(person.markup)
    assert (person.widget.match, options["rounds"].value) == (None, 9)


def test_a_users_options_get_controls_and_words():
    class Mine(kit.Options):
        goal: int = kit.number_option(20, 5, 50, "Pearls to win", "")
        deep_water: int = 3
        sharks: bool = True

    controls = HouseRules(Mine, None).controls.values()
    assert [(one.description, one.value) for one in controls] == [
        ("Pearls to win (5–50)", 20),
        ("Deep water", 3),
        ("Sharks", True),
    ]
    assert house_rules(Mine(goal=5, sharks=False)) == ["Pearls to win: 5", "Sharks: off"]
