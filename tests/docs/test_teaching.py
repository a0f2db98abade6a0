"""A teacher copies one example into an empty notebook, and a pupil can finish what it makes."""

import warnings

import pytest

import treasures_nb as tnb
from tests.docs.test_manual import ROOT, examples
from tests.ui.person import script

WRITING = [
    one
    for one in examples(ROOT / "docs/teaching.md")
    if "tnb.Lesson" in one or "tnb.Question" in one
]


@pytest.mark.parametrize(
    "example", [*WRITING, examples(ROOT / "docs/class.md")[0]], ids=["lesson", "questions", "class"]
)
def test_an_example_stands_alone_and_can_be_finished(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    made, learn = [], tnb.learn
    monkeypatch.setattr(tnb, "learn", lambda course: made.append(learn(course)) or made[-1])
    with warnings.catch_warnings(action="error", category=UserWarning):
        exec(example, {})
    (course,) = made
    for task in course.lessons:
        course.go(task.title)
        if isinstance(task, tnb.Question):
            course.answer(task.right_answer)
        else:
            for move in task.solution:
                script(course, move)
    assert all(mark.done for mark in course.progress.marks)
