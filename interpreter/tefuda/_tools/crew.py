"""What `workers` asks of a place where tasks run, be it this machine or a cluster."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Crew(NamedTuple):
    submit: Callable[[Any], Any]  # gives a future
    result: Callable[[Any], Any]  # waits for one
    size: Callable[[], int]
    # Raises `Blown` in each task. One that does not catch it, or has not begun, has the result None.
    break_off: Callable[[], None]
