import pytest

from tests.session.shared.seats import leave
from treasures_nb.session import session
from treasures_nb.session.shared import shared_session


@pytest.fixture(autouse=True)
def quick_polls_that_end(monkeypatch, own_folder_and_nothing_left_open):
    monkeypatch.setattr(shared_session, "_POLL_EVERY", 0.005)
    monkeypatch.setattr(shared_session, "_RETRY_AFTER", 0.05)
    yield
    for one in list(session._sessions.values()):
        if getattr(one, "board", None) in one._subscribers:
            leave(one)
