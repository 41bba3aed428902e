"""Undoes what a run in the warm host has changed in the interpreter."""

import builtins
import gc
import os
import sys
import types
from _operator import is_

# Checked only by mypy, since threading takes milliseconds to import.
TYPE_CHECKING = False
if TYPE_CHECKING:
    import threading

# Where the host has a thread of its own, the main one waits for that.
HOST_THREADS = set(sys._current_frames())


def program_threads() -> "list[threading.Thread]":
    if "threading" not in sys.modules:
        return []
    return [thread for thread in sys.modules["threading"].enumerate() if thread.ident not in HOST_THREADS]


def join_program_threads() -> None:
    """Waits as the interpreter does at its end, also for the threads that those start."""
    while True:
        awaited = [thread for thread in program_threads() if not thread.daemon]
        if not awaited:
            return
        awaited[0].join()


def is_own(name: str) -> bool:
    """The user's own modules are in the run's folder."""
    return os.path.exists(name) or os.path.exists(name + ".py")


def restore_names(names: "dict[str, object]", saved: "dict[str, object]") -> None:
    if len(names) == len(saved) and all(map(is_, names.values(), saved.values())):
        return
    for name, value in list(names.items()):
        if name not in saved and isinstance(value, types.ModuleType):  # a submodule, which stays imported
            saved[name] = value
        elif name not in saved:
            del names[name]
    names.update(saved)


class Interpreter:
    def __init__(self, imported: "list[str]") -> None:
        """Imports the program's modules now, so that they can be seen as they were before it ran."""
        self.own = {name for name in imported if is_own(name)}
        modules: list[types.ModuleType] = [sys, builtins]
        for name in set(imported) - self.own - {"sys", "builtins", "__main__"}:
            try:
                modules.append(__import__(name))
            except Exception:  # noqa: BLE001, S112 - the program will meet it too
                continue
        self.names = [(vars(module), dict(vars(module))) for module in modules]
        self.path = list(sys.path)
        self.recursion_limit = sys.getrecursionlimit()
        self.most_digits = sys.get_int_max_str_digits() if hasattr(sys, "get_int_max_str_digits") else None
        if hasattr(gc, "freeze"):
            gc.freeze()  # a collection then looks only at what runs have made

    def restore(self) -> None:
        for names, saved in self.names:
            restore_names(names, saved)
        sys.settrace(None)
        sys.setrecursionlimit(self.recursion_limit)
        if self.most_digits is not None:
            sys.set_int_max_str_digits(self.most_digits)
        sys.path[:] = self.path
        gc.enable()
        if "decimal" in sys.modules:
            sys.modules["decimal"].setcontext(sys.modules["decimal"].Context())
        if self.own:
            for name in [name for name in sys.modules if name.partition(".")[0] in self.own]:
                del sys.modules[name]
