from tests.ui.conftest import no_threads, own_folder_and_nothing_left_open

__all__ = ["no_threads", "own_folder_and_nothing_left_open"]
