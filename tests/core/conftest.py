import pytest

from tests.core.dig import registered


@pytest.fixture(autouse=True)
def dig_is_registered():
    with registered():
        yield
