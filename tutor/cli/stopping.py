"""A command ends cleanly when the system asks, by SIGTERM or because the terminal has closed."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tutor.processes import END_SIGNALS


class Stopped(BaseException):
    """A signal has asked the command to end. Like KeyboardInterrupt, it passes through `except Exception`."""

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.status = 128 + number  # This is how a shell reports a signal.


def stop(number: int) -> None:
    """End the command, because of the signal with this number."""
    raise Stopped(number)


@contextmanager
def on_end_signal(action: Callable[[int], object]) -> Iterator[None]:
    """Call `action` with the number of any such signal. One that is being ignored, as under nohup, stays so."""
    is_main_thread = threading.current_thread() is threading.main_thread()
    earlier_handlers = {
        number: signal.signal(number, lambda received, _: action(received))
        for number in END_SIGNALS
        if is_main_thread and signal.getsignal(number) is not signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, handler in earlier_handlers.items():
            signal.signal(number, handler)
