from tests.core.conftest import dig_is_registered
from tests.ui.conftest import own_folder_and_nothing_left_open

__all__ = ["dig_is_registered", "own_folder_and_nothing_left_open"]
