"""What our own courses keep to, beyond the suite that any game's course passes."""

import re

import treasures_nb as tnb
from treasures_nb.core.teaching.chapters import chapters, is_prediction


def check_our_course(game):
    """Each game's tests call this."""
    course = list(tnb.GAMES[game].course())
    check_basics(course)
    check_chapters(course)
    check_nothing_passes_unread(course)
    for task in course:
        if isinstance(task, tnb.Question):
            assert task.why, f"{task!r} explains nothing"


def check_basics(course):
    first = chapters(course)[0]
    assert first.name == "Basics", "Basics comes first"
    basics = [course[place] for place in first.places]
    questions = sum(isinstance(task, tnb.Question) for task in basics)
    words = sum(len(task.text.split()) for task in basics)
    assert len(basics) - questions <= 6, "Basics has more than 6 lessons"
    assert questions <= 2, "Basics has more than 2 questions"
    assert words <= 250, f"Basics has {words} words, and 250 is the most"


def check_chapters(course):
    every = chapters(course)
    assert len({one.name.lower() for one in every}) == len(every), "A chapter is in two pieces"
    played = {task.position for task in course if isinstance(task, tnb.Lesson)}
    for chapter in every:
        tasks = [course[place] for place in chapter.places]
        assert isinstance(tasks[-1], tnb.Question), f"{chapter.name} does not end with a question"
        while tasks and isinstance(tasks[-1], tnb.Question):
            question = tasks.pop()
            assert question.position not in played, f"{question!r} is on a lesson's position"


def check_nothing_passes_unread(course):
    for place, task in enumerate(course):
        if isinstance(task, tnb.Lesson) and {*map(str, task.solution)} == {"roll"}:
            has_prediction = place and is_prediction(course[place - 1], task)
            assert has_prediction, f"{task!r} is only a click on the dice"


def check_verdict(attempt, line, is_taught, sentences):
    """`sentences` maps a pattern of words to a function that says whether they are true."""
    words = attempt.verdict()
    assert words, line.moves
    assert (attempt.status == "met") == bool(is_taught(line)), line.moves
    claims = [(found, sentences[one]) for one in sentences if (found := re.search(one, words))]
    assert claims or attempt.status == "met", words
    for found, is_true in claims:
        assert is_true(line, *found.groups()), (line.moves, found[0])
