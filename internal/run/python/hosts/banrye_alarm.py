"""Stops a run in the warm host when its time is over, so that the host need not be started anew.

Windows has no signal for that. So a thread watches, and raises an exception in the program's threads.
"""

import _thread
import time

from banrye_interpreter import program_threads

# Checked only by mypy, since these take milliseconds to import.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

NEVER = float("inf")
# A program may catch the exception, so it is raised again after this many seconds, and so often.
PAUSE, TRIES = 0.002, 10


class Stop(BaseException):
    """Unwinds a program that is to end at once."""


class Alarm:
    def __init__(self, give_up: "Callable[[], None]") -> None:
        self.has_rung = False
        self.give_up = give_up
        self.thread = _thread.get_ident()
        self.run = 0  # the number of the run under way, or of the last
        self.deadline = self.cpu_deadline = self.wakes_at = NEVER
        self.wake = _thread.allocate_lock()
        _thread.start_new_thread(self.watch, ())

    def set(self, seconds: float) -> None:
        self.has_rung, self.run = False, self.run + 1
        self.cpu_deadline = time.process_time() + seconds
        self.deadline = time.perf_counter() + seconds
        if self.deadline < self.wakes_at and self.wake.locked():  # most runs need not wake the thread
            self.wake.release()

    def extend(self) -> None:
        self.cpu_deadline += 1

    def cancel(self) -> None:
        self.deadline = NEVER

    def watch(self) -> None:
        while True:
            self.wakes_at, run = NEVER, self.run
            # Both must be over: a busy machine runs only the clock, and Windows counts CPU time in large steps.
            left = max(self.deadline - time.perf_counter(), self.cpu_deadline - time.process_time())
            if left <= 0:
                self.ring(run)
            elif left == NEVER:
                self.wake.acquire()
            else:
                self.wakes_at = time.perf_counter() + left
                self.wake.acquire(timeout=max(left, PAUSE))

    def ring(self, run: int) -> None:
        raise_in = raiser()
        for _ in range(TRIES):
            threads = [self.thread, *(thread.ident for thread in program_threads() if thread.ident)]
            if self.run != run or self.deadline == NEVER:
                return
            self.has_rung = True
            if raise_in is None:
                break
            for thread in threads:
                raise_in(thread)
            time.sleep(PAUSE)
        if self.run == run and self.deadline != NEVER:
            self.give_up()


def raiser() -> "Callable[[int], object] | None":
    """Returns a function that raises Stop in a thread. PyPy has none, nor has a Python without ctypes."""
    try:
        from ctypes import c_ulong, py_object, pythonapi
    except ImportError:
        return None
    return lambda thread: pythonapi.PyThreadState_SetAsyncExc(c_ulong(thread), py_object(Stop))
