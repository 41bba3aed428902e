"""Snapshots of a program's values for the tracer, and the differences between two. None of the program's own methods is called."""

# ruff: noqa: UP006, UP035, UP045 - Python 3.6 has only these ways to write a type

from collections import deque
from itertools import islice
from typing import Any, Iterable, Iterator, List, Optional, Tuple

# How many items are kept of a list with no lists in it, and of any other at each depth.
MOST_FLAT_ITEMS, MOST_ITEMS = 2000, (128, 128, 16, 12)
MOST_LETTERS = 200
PLAIN = (int, str, bool, float, type(None))
LISTS = (list, deque, set, frozenset, dict, bytearray)
ESCAPES = {ord("\t"): "\\t", ord("\n"): "\\n", ord("\r"): "\\r"}
NO_COPY = object()


class Snapshot:
    """A text, or a list with a letter for its kind. Where there is a copy, Python itself can compare the value with that."""

    __slots__ = ("copy", "items", "kind", "text")

    def __init__(self, kind: str, text: str, items: "List[Snapshot]", copy: object) -> None:
        self.kind, self.text, self.items, self.copy = kind, text, items, copy

    def written(self) -> str:
        return "\t".join([self.kind, *(item.written() for item in self.items), "]"]) if self.kind else "=" + self.text


def is_own_object(value: object) -> bool:
    return type(value).__module__ == "__main__" and not isinstance(value, (tuple, *LISTS))


def is_provided_node(value: object) -> bool:
    return type(value).__module__ == "banrye_nodes"


def is_shown(value: object) -> bool:
    return isinstance(value, (*PLAIN, *LISTS, tuple, bytes)) or is_provided_node(value)


def fields_of(value: object) -> List[Tuple[str, object]]:
    if not is_own_object(value):
        return []
    names: Any = getattr(value, "__dict__", None) or getattr(type(value), "__slots__", ())
    return [(name, getattr(value, name, None)) for name in names]


def text_of(value: Any, depth: int = 0) -> str:
    if isinstance(value, str):
        return value[:MOST_LETTERS].translate(ESCAPES) + "…" * (len(value) > MOST_LETTERS) or '""'
    if isinstance(value, int) and value.bit_length() > 3 * MOST_LETTERS or depth > 2 and not isinstance(value, PLAIN):
        return "…"
    if isinstance(value, (*PLAIN, bytes)) or is_provided_node(value):
        return repr(value)[:MOST_LETTERS]
    if isinstance(value, (tuple, *LISTS)):
        items = ", ".join(text_of(item, depth + 1) for item in islice(items_of(value, depth), MOST_ITEMS[2])) + ", …" * (len(value) > MOST_ITEMS[2])
        return f"({items})" if isinstance(value, tuple) else f"[{items}]"
    if is_own_object(value):
        return "(" + ", ".join(f"{name}={text_of(held, depth + 1)}" for name, held in fields_of(value)) + ")"
    return type(value).__name__


def items_of(container: Any, depth: int) -> Iterable[object]:
    if isinstance(container, dict):
        return (f"{text_of(key, depth)}: {text_of(value, depth)}" for key, value in container.items())
    items: Iterator[object] = iter(container)
    return items


def is_constant(value: object) -> bool:
    return type(value) in PLAIN or type(value) is tuple and all(map(is_constant, value))


def is_unchanged(value: object, before: Snapshot) -> bool:
    try:
        return before.copy is value or type(before.copy) is type(value) and before.copy == value
    except Exception:  # noqa: BLE001 - an item has become an object with an __eq__ of its own
        return False


def snapshot(value: Any, before: Optional[Snapshot], depth: int) -> Snapshot:
    """Returns before itself if nothing has changed."""
    if before is not None and is_unchanged(value, before):
        return before
    if depth == len(MOST_ITEMS) or not (isinstance(value, LISTS) or depth == 0 and isinstance(value, tuple)):
        return Snapshot("", text_of(value), [], value if is_constant(value) else NO_COPY)
    kind = "q" if isinstance(value, deque) else "g" if isinstance(value, (set, frozenset, dict)) else "a"
    is_flat = depth == 0 and not isinstance(next(iter(value), None), LISTS)
    earlier: List[Optional[Snapshot]] = list(before.items) if before is not None else []
    earlier += [None] * min(len(value) - len(earlier), MOST_FLAT_ITEMS)
    shown = islice(items_of(value, 1), MOST_FLAT_ITEMS if is_flat else MOST_ITEMS[depth])
    items = [old if old is not None and old.copy is item else snapshot(item, old, depth + 1) for item, old in zip(shown, earlier)]
    copies = [item.copy for item in items]
    container: Any = type(value)
    can_be_copied = container in (list, deque, set, tuple) and len(items) == len(value) and not any(copy is NO_COPY for copy in copies)
    return Snapshot(kind, "", items, container(copies) if can_be_copied else NO_COPY)


def are_alike(a: Snapshot, b: Snapshot) -> bool:
    return a is b or a.kind == b.kind and a.text == b.text and len(a.items) == len(b.items) and all(map(are_alike, a.items, b.items))


def alike_at_start(a: Iterable[Snapshot], b: Iterable[Snapshot]) -> int:
    count = 0
    for one, other in zip(a, b):
        if not are_alike(one, other):
            break
        count += 1
    return count


def differences(before: Optional[Snapshot], now: Snapshot, at: str) -> Iterator[Tuple[str, str]]:
    if before is None or before.kind != now.kind or before.text != now.text:
        yield "set", f"{at}\t{now.written()}"
    elif len(before.items) == len(now.items):
        for index, (old, new) in enumerate(zip(before.items, now.items)):
            if old is not new:
                yield from differences(old, new, f"{at} {index}")
    else:
        start = alike_at_start(before.items, now.items)
        end = alike_at_start(reversed(before.items[start:]), reversed(now.items[start:]))
        inserted = Snapshot("a", "", now.items[start:len(now.items) - end], NO_COPY)
        yield "splice", f"{at}\t{start}\t{len(before.items) - start - end}\t{inserted.written()}"
