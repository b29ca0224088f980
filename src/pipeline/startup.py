"""Make a short-lived process start and end sooner."""

import atexit
import gc

ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


def spare_the_collector() -> None:
    """Importing torch makes objects that live to the end; searching them for garbage is a quarter of its cost."""
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
