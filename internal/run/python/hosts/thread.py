"""Runs a program in a thread with a given stack, where the main thread's is fixed.

The arguments are the stack's size in bytes, the program's file and its own arguments.
"""

import builtins
import os
import sys
import threading
import types

# Windows refuses 256 MB and more. Learners' programs often ask for that much.
LARGEST_STACK = 255 << 20


def run(script: str, ended: "list[object]") -> None:
    main = types.ModuleType("__main__")
    main.__dict__.update(__file__=os.path.abspath(script), __builtins__=builtins)
    sys.modules["__main__"] = main
    try:
        with open(script, "rb") as source:
            code = compile(source.read(), script, "exec")
        exec(code, main.__dict__)  # noqa: S102 - running the program is the job
    except SystemExit as stop:
        ended.append(stop.code)
    except BaseException as error:  # noqa: BLE001 - as the interpreter does
        trace = error.__traceback__.tb_next if error.__traceback__ else None  # without this frame
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        ended.append(1)


def launch(size: str, *arguments: str) -> None:
    set_stack_size = threading.stack_size

    def bounded_stack_size(size: int = 0) -> int:
        return set_stack_size(min(size, LARGEST_STACK) // 4096 * 4096)

    threading.stack_size = bounded_stack_size
    threading.stack_size(int(size))
    sys.argv = list(arguments)
    sys.setrecursionlimit(sys.getrecursionlimit() + 6)  # our frames are not the program's
    ended: list[object] = []
    thread = threading.Thread(target=run, args=(arguments[0], ended))
    thread.start()
    thread.join()
    if ended:
        raise SystemExit(ended[0])


launch(*sys.argv[1:])
