"""Warm host: compiles a program once, then forks for each case.

The child gets real descriptors 0, 1 and 2, so open(0) and os.read work. The
protocol is described in internal/run/runner/host.go.
"""

import _signal  # type: ignore[import-not-found]  # signal itself takes milliseconds to import
import atexit
import builtins
import gc
import os
import sys
import types

# Modules that are slow to import and keep no state that a fork would spoil.
PRELOADED = (
    "array", "bisect", "collections", "copy", "dataclasses", "datetime", "decimal", "enum",
    "fractions", "functools", "heapq", "itertools", "math", "operator", "pprint", "queue",
    "re", "statistics", "string", "typing",
)


def run_as_main(code: types.CodeType, main: types.ModuleType) -> int:
    try:
        exec(code, main.__dict__)  # noqa: S102 - running the program is the job
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return stop.code or 0
        print(stop.code, file=sys.stderr)
        return 1
    except BaseException as error:  # noqa: BLE001 - as the interpreter does
        trace = error.__traceback__.tb_next if error.__traceback__ else None  # without this frame
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        return 1
    return 0


def shut_down(main: types.ModuleType) -> None:
    """Does the part of the interpreter's own exit that a program can observe."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if stream is not None and not getattr(stream, "closed", False) and hasattr(stream, "flush"):
            stream.flush()
    main.__dict__.clear()  # closes, and so flushes, files that the program left open


def compiled(script: str) -> types.CodeType:
    with open(script, "rb") as source:
        return compile(source.read(), script, "exec")


def end_when_time_is_over() -> None:
    """An edit often loops for ever. If the child ends itself, the host need not be killed."""
    with open("banrye_choice", "rb") as choice:
        milliseconds = int(choice.read().split()[0])
    _signal.setitimer(_signal.ITIMER_PROF, milliseconds / 1000)


def serve(script: str, to_run: str, input_path: str, output_path: str, error_path: str) -> None:
    """to_run is script, or an edited copy of it, which is compiled anew for each case."""
    code = compiled(script)
    for name in PRELOADED:
        if name in code.co_names:
            __import__(name)

    # The standard streams are made once, over the descriptors that children inherit.
    requests, replies = os.dup(0), os.dup(1)
    os.dup2(os.open(input_path, os.O_RDONLY), 0)
    os.dup2(os.open(output_path, os.O_WRONLY | os.O_APPEND), 1)
    os.dup2(os.open(error_path, os.O_WRONLY | os.O_APPEND), 2)
    stdin = open(0, encoding="utf-8", newline="\n", closefd=False)  # noqa: SIM115 - stays open
    sys.stdin = sys.__stdin__ = stdin  # type: ignore[misc]

    main = types.ModuleType("__main__")
    main.__dict__.update(__file__=os.path.abspath(script), __builtins__=builtins)
    host = sys.modules["__main__"]
    sys.modules["__main__"], sys.argv = main, [script]
    sys.setrecursionlimit(sys.getrecursionlimit() + 4)  # the host's frames are not the program's
    if hasattr(gc, "freeze"):
        gc.freeze()  # a collection in the child would copy every page

    os.write(replies, b"ready\n")
    while os.read(requests, 1):
        os.lseek(0, 0, os.SEEK_SET)
        child = os.fork()
        if child == 0:
            status = 1
            try:
                if to_run != script:
                    code = compiled(to_run)
                    end_when_time_is_over()
                status = run_as_main(code, main)
                shut_down(main)
            finally:
                os._exit(status & 0xFF)
        ended = os.waitpid(child, 0)[1]
        status = -os.WTERMSIG(ended) if os.WIFSIGNALED(ended) else os.WEXITSTATUS(ended)
        os.write(replies, b"%d true\n" % status)
    sys.modules["__main__"] = host


serve(sys.argv[1], sys.argv[2], *(os.environ[f"BANRYE_{name}"] for name in ("INPUT", "OUTPUT", "ERRORS")))
