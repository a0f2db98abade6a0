import gc


def pytest_collection_finish():
    """The modules and the tests themselves live to the end, so no collection need look at them."""
    gc.collect()
    gc.freeze()
