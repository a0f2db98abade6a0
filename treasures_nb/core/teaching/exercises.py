"""Exercises that check themselves."""

from treasures_nb.core.teaching.answers import checked_margin, is_right


def check_answer(
    answer: object, expected: object, hint: str = "", within: float | None = None
) -> None:
    """Say whether `answer` is right, without giving the right one away. `...` is no answer yet.

    Any ordinary spelling of `expected` is right, and a number may be off by `within`.
    Raises UsageError for a wrong `within`, and nothing for any answer.
    """
    checked_margin(within)  # so that the teacher hears of it, before any pupil does
    if answer is ...:
        print("Put your answer in place of the three dots, and run this cell again.")
    elif is_right(answer, expected, within):
        print("Right!")
    else:
        print(f"Not yet. {hint}".rstrip())
