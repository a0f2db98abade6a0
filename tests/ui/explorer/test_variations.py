from json import loads
from pathlib import Path

import pytest

import treasures_nb as tnb
from tests.core.dig import Dig, match_after
from tests.ui.explorer.analyst import Analyst, a_choice, every_game, finished, line_of


@every_game
def test_a_move_in_the_past_branches_and_all_of_it_is_saved(name):
    match = finished(name)
    line, (step, _, other) = line_of(match), a_choice(match)
    person = Analyst(tnb.explore(match))
    person.fill("Timeline", str(step.depth))
    person.play(other)
    tried, place = person.widget.state, person.widget.step
    person.fill(f"Comment on step {place}", " Better? ")
    assert f"A variation from step {step.depth + 1}" in person.text
    assert list(match.root.onward()) == line == line_of(match)

    files = person.downloads()
    person.press("Save")
    Path("game.json").write_text(*files.values(), encoding="utf-8")
    person = Analyst(tnb.explore("game.json"))
    assert person.widget.state == match.state
    person.choose(person.rows("tnb-branch")[0])
    person.tap("To the end")
    assert person.widget.state == tried
    assert [one["text"] for one in person.rows("tnb-comment")] == ["Better?"]
    person.press("Leave it")
    assert person.widget.state == step.state
    person.tap("To the end")
    assert person.widget.state == match.state


def test_making_the_move_that_was_made_adds_nothing():
    match = finished()
    before, (step, made, _) = match.to_json(), a_choice(match)
    explorer = tnb.explore(match)
    explorer.go(step.depth)
    explorer.play(made)
    assert explorer.step > step.depth
    assert match.to_json() == before


def test_deleting_asks_first_and_a_late_click_on_it_does_nothing():
    match = finished()
    before, (step, _, other) = match.to_json(), a_choice(match)
    person = Analyst(tnb.explore(match))
    person.widget.go(step.depth)
    person.play(other)
    late = person.rows("tnb-tried")[0]
    person.choose(person.elements(**{"aria-label": "Delete"})[0])
    person.click("Keep it")
    assert "1 variation" in person.text
    person.choose(person.elements(**{"aria-label": "Delete"})[0])
    person.click("Delete")
    person.choose(late)
    assert match.to_json() == before
    assert person.widget.state == step.state
    assert "1 variation" not in person.text


def test_each_outcome_has_its_exact_odds_and_can_be_chosen():
    state = tnb.TreasureQuest().start()
    person = Analyst(tnb.explore(tnb.Match(state, 1)))
    person.widget.board.is_visible = False
    person.tab("What if")
    person.fill("Let me choose every roll and draw", True)
    person.tab("Log")
    roll = state.legal_moves()[0]
    person.widget.take_move(roll)
    chances = state.after(roll).chances()
    rows = person.rows("tnb-option")
    assert len(rows) == len(chances)
    for row, (outcome, chance) in zip(rows, chances, strict=True):
        words = state.game.board.describe_outcome(state.after(roll).revealed(), outcome)
        assert row["text"] == f"{words.capitalize()}1/{round(1 / chance)} {chance:.1%}"
    person.choose(rows[-1])
    assert person.widget.state == state.after(roll).after(chances[-1][0])


def test_choosing_an_outcome_does_not_change_the_luck_of_the_game():
    honest, match = match_after("dig"), match_after()
    person = Analyst(tnb.explore(match, reveal=True))
    person.tab("What if")
    person.fill("Let me choose every roll and draw", True)
    person.click("dig")
    other = next(one for one, _ in person.widget.state.chances() if one != honest.moves[-1])
    person.widget.play(other)
    match.play("dig")
    assert match.state == honest.state


def test_work_done_from_a_game_is_kept_by_the_game():
    person = Analyst(tnb.play("silver_and_gold", seats=["Ann", tnb.greedy_bot], seed=1))
    person.play()
    match, moves = person.widget.match, person.widget.match.moves
    first = next(step for step in line_of(match) if step.state.to_move == 0)
    other = next(move for move in first.state.legal_moves() if move not in moves)
    person.press("Explore")
    person.fill("Timeline", str(first.depth))
    person.fill(f"Comment on step {first.depth}", "Too greedy")
    person.widget.front.play(other)
    person.press("Back to the game")
    assert match.moves == moves
    files = person.downloads()
    person.press("Save")
    [automatic] = Path(".treasures_nb").glob("game-*.json")
    for text in (*files.values(), automatic.read_text(encoding="utf-8")):
        again = line_of(tnb.Match.from_json(text))[first.depth]
        assert again.comment == "Too greedy"
        assert [step.move for step in again.children] == [moves[first.depth], other]


def test_the_bots_wait_while_the_game_is_explored():
    match = match_after("dig", "dig")
    person = Analyst(tnb.play(match, seats=[tnb.greedy_bot, tnb.greedy_bot]))
    person.widget.playing.session.pause()
    person.press("Explore")
    here = match.step
    person.press("Reveal all")
    person.click("Reveal")
    person.widget.front.go(0)
    person.widget.front.play("dig")
    person.widget.front.go(1)
    other = next(o for o, _ in person.widget.front.state.chances() if o != match.moves[1])
    person.widget.front.play(other)
    person.choose(person.elements(**{"aria-label": "Delete"})[0])
    person.click("Delete")
    assert match.step is here
    assert person.widget.playing.session.is_paused


def test_the_inspector_marks_what_the_last_step_changed():
    match = tnb.Match(Dig().position(hands=[[1, 5], [2]], turn=4), 1)
    match.play("bank 5")
    person = Analyst(tnb.explore(match, reveal=True))
    person.tab("Inspect")
    marked = [one["text"] for one in person.elements(tag="mark")]
    assert marked == ["marked", "hands", "banks", "5", "5", "1"]
    assert [one["text"] for one in person.elements(tag="del")] == ["5", "4", "0"]


def choosing_at_the_end(seed, roll):
    """The page after a roll is chosen where a game of Treasure Quest stands, and the match."""
    match = tnb.Match(tnb.TreasureQuest(), seed)
    person = Analyst(tnb.explore(match))
    person.widget.board.is_visible = False
    person.tab("What if")
    person.fill("Let me choose every roll and draw", True)
    person.widget.play("roll")
    person.widget.play(roll)
    pages = []
    for _ in range(3):
        for title in ("What if", "Log"):
            person.tab(title)
            pages.append([pane.value for pane in person.panes if "Refining" not in pane.value])
        person.tap("Step back")
    return pages, match


def first_roll(match):
    match.play("roll")
    return match.moves[1]


def test_choosing_a_roll_tells_nothing_of_the_real_one():
    real, other = (first_roll(tnb.Match(tnb.TreasureQuest(), seed)) for seed in (1, 2))
    assert real != other
    (hit, lucky), (miss, unlucky) = (choosing_at_the_end(seed, real) for seed in (1, 2))
    assert hit == miss
    assert "1 variation" in "".join(miss[1])
    assert loads(lucky.to_json()) | {"seed": 2} == loads(unlucky.to_json())


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("reopen", [tnb.Match.copy, lambda one: tnb.Match.from_json(one.to_json())])
def test_a_chosen_roll_is_kept_and_never_becomes_the_luck_of_the_game(seed, reopen):
    chosen, real = (first_roll(tnb.Match(tnb.TreasureQuest(), n)) for n in (1, seed))
    _, match = choosing_at_the_end(seed, chosen)
    played, redone = reopen(reopen(match)), reopen(match)
    assert played == match
    assert first_roll(played) == real
    assert [step.move for step in line_of(played)[1].children] == [*dict.fromkeys([real, chosen])]
    assert redone.redo()
    assert redone.moves[1] == real


def test_deleting_the_real_roll_does_not_put_a_chosen_one_in_its_place():
    chosen, real = (first_roll(tnb.Match(tnb.TreasureQuest(), seed)) for seed in (1, 2))
    _, match = choosing_at_the_end(2, chosen)
    first_roll(match)
    rolled = line_of(match)[2]
    match.go_to(match.root)
    match.prune(rolled)
    assert first_roll(match) == real


def test_a_click_that_was_on_its_way_as_a_comment_arrived_still_counts():
    match = match_after("dig", "dig")
    person = Analyst(tnb.explore(match, reveal=True))
    stamp = person.widget.bridge.stamp
    person.fill("Comment on step 4", "Once more")
    person.click("dig", stamp=stamp)
    assert person.widget.step == 6
