import pytest

from treasures_nb.session.shared import presence, shared_session


@pytest.fixture(autouse=True)
def no_polls(monkeypatch):
    """A guest's `look` stands in for them, so that each test always runs alike."""
    monkeypatch.setattr(shared_session, "_POLL_EVERY", 600)
    monkeypatch.setattr(presence, "ROLL_CALL", 600)
    monkeypatch.setattr(presence, "AWAY_AFTER", 600)
