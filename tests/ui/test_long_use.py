"""Widgets and threads do not pile up."""

import threading

import pytest
from ipywidgets.widgets.widget import _instances

import treasures_nb as tnb
from tests.ui.person import Person, wait_for_bots


def alive():
    wait_for_bots()
    return len(_instances), threading.active_count()


@pytest.mark.parametrize("moves", [30, pytest.param(300, marks=pytest.mark.slow)])
def test_many_moves_leave_nothing_behind(moves):
    person = Person(tnb.play("silver_and_gold", seats=["Ann", tnb.greedy_bot], seed=1))
    before = alive()
    for _ in range(moves):
        if person.widget.state.is_over:
            person.press("New game")
            person.press("Start")
        person.play()
    assert alive() == before


@pytest.mark.parametrize("boards", [4, pytest.param(50, marks=pytest.mark.slow)])
def test_closed_boards_leave_nothing_behind(boards):
    before, names = alive(), list(tnb.GAMES)
    for number in range(boards):
        person = Person(tnb.play(names[number % len(names)], seed=number))
        person.play(wait=False)
        person.press("New game")
        person.press("Learn the rules")
        person.widget.close()
    assert alive() == before
