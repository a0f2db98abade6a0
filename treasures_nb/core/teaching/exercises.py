"""Exercises that check themselves."""


def check_answer(answer: object, expected: object, hint: str = "") -> None:
    """Say whether `answer` is right, without giving the right one away. `...` is no answer yet."""
    if answer is ...:
        print("Put your answer in place of the three dots, and run this cell again.")
    elif _same(answer, expected):
        print("Right!")
    else:
        print(f"Not yet. {hint}".rstrip())


def _same(answer: object, expected: object) -> bool:
    if isinstance(answer, list | tuple) and isinstance(expected, list | tuple):
        return len(answer) == len(expected) and all(map(_same, answer, expected))
    if isinstance(answer, str):
        return answer.lower().split() == str(expected).lower().split()
    return answer == expected
