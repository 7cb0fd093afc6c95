"""Settings for the whole run."""

import gc

# A loaded game is some 50,000 objects, so the usual 700 would have the collector go over each again and again.
gc.set_threshold(50_000, 5, 10)


def pytest_collection_finish():
    """Modules and collected tests live to the end, so there is no need to search them for garbage."""
    gc.freeze()
