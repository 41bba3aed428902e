"""Calls a solution that is a function, with the JSON values on standard input as its arguments.

The protocol is described in internal/run/program/call.go.
"""

import builtins
import json
import sys
import types

# What LeetCode imports before a solution, in its order.
IMPLIED_MODULES = (
    "string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random",
    "statistics", "itertools", "functools", "operator", "io", "sys", "json",
)
IMPLIED_RECURSION_LIMIT = 550_000


def imply_imports() -> None:
    """Makes the names built-ins, so that the source needs no line added."""
    names: dict[str, object] = {}
    for name in (*IMPLIED_MODULES, "typing"):
        exec(f"from {name} import *", names)  # noqa: S102 - only a statement can import every name
    names.update((name, sys.modules[name]) for name in IMPLIED_MODULES)
    for name, value in names.items():
        builtins.__dict__.setdefault(name, value)
    sys.setrecursionlimit(IMPLIED_RECURSION_LIMIT)


def reply(kind: str, content: object) -> None:
    for stream in (sys.stdout, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", True):
            stream.flush()
    with open(1, "w", encoding="utf-8", errors="replace", closefd=False) as output:
        output.write(f"\x02banrye {kind} {content}\x03")


def plain(value: object) -> object:
    """Stands in for what JSON does not have, such as a deque, a set or a number of NumPy's."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if hasattr(value, "__iter__") else repr(value)


def accepts(function: object, count: int) -> bool:
    """Looks past decorators. What is no plain function is simply tried."""
    own = 1 if isinstance(function, types.MethodType) else 0
    inner = getattr(function, "__func__", function)
    while hasattr(inner, "__wrapped__"):
        inner = inner.__wrapped__
    if not isinstance(inner, types.FunctionType):
        return True
    most, takes_more = inner.__code__.co_argcount - own, inner.__code__.co_flags & 4
    return most - len(inner.__defaults__ or ()) <= count and (count <= most or bool(takes_more))


def call(function: types.FunctionType) -> None:
    changes_argument = getattr(function, "__annotations__", {}).get("return", "") in (None, "None")
    arguments = [json.loads(line) for line in sys.stdin]
    if not accepts(function, len(arguments)):
        reply("unfit", 0)
        return
    sys.setrecursionlimit(sys.getrecursionlimit() + 2)  # our frames are not the program's
    try:
        result = function(*arguments)
    except Exception as error:  # noqa: BLE001 - as the interpreter does
        trace = error.__traceback__.tb_next if error.__traceback__ else None  # without this frame
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        sys.exit(1)
    reply("result", json.dumps(arguments[0] if changes_argument else result, separators=(",", ":"), ensure_ascii=False, default=plain))
