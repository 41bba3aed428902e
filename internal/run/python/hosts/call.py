"""Calls a solution that is a function, with the JSON values on standard input as its arguments.

The protocol is described in internal/run/program/call.go.
"""

import builtins
import json
import sys
import types
from collections.abc import Callable

import banrye_nodes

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


def imply_nodes() -> None:
    builtins.__dict__.update(banrye_nodes.GIVEN)


def reply(kind: str, content: object) -> None:
    for stream in (sys.stdout, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", True):
            stream.flush()
    with open(1, "w", encoding="utf-8", errors="replace", closefd=False) as output:
        output.write(f"\x02banrye {kind} {content}\x03")


def plain(value: object) -> object:
    """Stands in for what JSON does not have, such as a deque, a set, a node or a number of NumPy's."""
    if banrye_nodes.links_of(value):
        return banrye_nodes.values_of(value)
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


def has_no_result(function: object) -> bool:
    """LeetCode's template says so in an annotation, and in the docstring for Python 2 as well."""
    is_annotated = getattr(function, "__annotations__", {}).get("return", "") in (None, "None")
    return is_annotated or "Do not return anything" in (function.__doc__ or "")


def answer_of(function: object, in_place: str, arguments: "list[object]", result: object) -> object:
    # LeetCode slices too, and so takes a count past the end, or none from a function that shortens the list.
    if in_place == "first-k" and (result is None or isinstance(result, int)) and isinstance(arguments[0], list):
        return arguments[0][:result]
    return arguments[0] if in_place == "all" or has_no_result(function) else result


def call(new_function: "Callable[[], Callable[..., object]]", in_place: str, kinds: str, none_is_empty: bool, own_names: "dict[str, object]") -> None:
    calls = sys.stdin.read().split("\n\n")
    sys.setrecursionlimit(sys.getrecursionlimit() + 2)  # our frames are not the program's
    for number, lines in enumerate(calls):
        arguments = [json.loads(line) for line in lines.split("\n") if line]
        try:
            function = new_function()
            if not accepts(function, len(arguments)):
                reply("unfit", f"{number} 0")
                return
            for at, kind in enumerate(kinds.split(",")[:len(arguments)]):
                try:
                    arguments[at] = banrye_nodes.built(arguments[at], kind, own_names)
                except banrye_nodes.DoesNotFitError:
                    reply("unfit", f"{number} {at + 1}")
                    return
            result = function(*arguments)
        except Exception as error:  # noqa: BLE001 - as the interpreter does
            trace = error.__traceback__.tb_next if error.__traceback__ else None  # without this frame
            sys.excepthook(type(error), error.with_traceback(trace), trace)
            sys.exit(1)
    answer = answer_of(function, in_place, arguments, result)
    try:
        kind = "tree" if none_is_empty and banrye_nodes.has_tree(answer) else "result"
        answer = banrye_nodes.with_empty_lists(answer) if none_is_empty else answer
        written = json.dumps(answer, separators=(",", ":"), ensure_ascii=False, default=plain)
    except RecursionError:  # which is not the program's own recursion
        sys.exit("ValueError: the result is nested too deeply to be an answer")
    reply(kind, written)
