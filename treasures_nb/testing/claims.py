"""A check that still runs under `python -O`."""


def require(truth: object, complaint: str) -> None:
    if not truth:
        raise AssertionError(complaint)
