"""LeetCode's linked lists and binary trees, to and from the lists that stand for them.

How they are written is described in internal/run/program/call.go.
"""

# ruff: noqa: UP006, UP035 - Python 3.6 has only these ways to write a type

from typing import Any, Dict, List, Tuple

MOST_NODES, SHOWN_OF_ENDLESS = 1_000_000, 20


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return shown(self)


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        return shown(self)


GIVEN: Dict[str, Any] = {"ListNode": ListNode, "TreeNode": TreeNode}
LINKS = {"ListNode": ("next",), "TreeNode": ("left", "right")}


class DoesNotFitError(Exception):
    """A value is not what its type says."""


def links_of(value: object) -> Tuple[str, ...]:
    """Goes by its attributes, since the program may have a class of its own. What is no node has none."""
    if not hasattr(value, "val"):
        return ()
    return LINKS["TreeNode"] if hasattr(value, "left") else LINKS["ListNode"] if hasattr(value, "next") else ()


def new_node(node_class: Any, value: object, links: int) -> object:
    """The program's own constructor may take the value and the links, only the value, or nothing."""
    code = getattr(node_class.__init__, "__code__", None)
    parameters = code.co_argcount - 1 if code else 0
    node = node_class(*[value, *[None] * links][:parameters])
    node.val = value
    return node


def built(value: object, kind: str, own_names: Dict[str, Any]) -> object:
    """Takes a kind such as ListNode[], or an empty one for a value that stays as it is."""
    if not kind:
        return value
    if not isinstance(value, list):
        raise DoesNotFitError
    if kind.endswith("[]"):
        return [built(item, kind[:-2], own_names) for item in value]
    node_class, links = own_names.get(kind, GIVEN[kind]), LINKS[kind]
    nodes = [None if item is None else new_node(node_class, item, len(links)) for item in value]
    children = iter(nodes[1:])
    for node in nodes:
        if node is not None:
            for link in links:
                setattr(node, link, next(children, None))
    return nodes[0] if nodes else None


def values_of(first: object, most: int = MOST_NODES) -> List[object]:
    links = links_of(first)
    values: List[object] = []
    queue: List[Tuple[Any, object, int]] = [(first, None, 1)]
    for node, above, depth in queue:
        value = getattr(node, "val", node)
        values.append(value if node is None or isinstance(value, (int, float, str)) else type(value).__name__)
        if node is None:
            continue
        if node is above or len(values) > most:
            return [*values[:SHOWN_OF_ENDLESS], "..."]
        mark = above if depth & (depth - 1) else node
        queue.extend([(getattr(node, link, None), mark, depth + 1) for link in links])
    while values[-1] is None:
        values.pop()
    return values


def shown(first: object) -> str:
    """Is for print and for the tracer, which looks at every step."""
    return "[" + ",".join("null" if value is None else str(value) for value in values_of(first, SHOWN_OF_ENDLESS)) + "]"


def has_tree(answer: object) -> bool:
    return any(map(has_tree, answer)) if isinstance(answer, list) else "left" in links_of(answer)


def with_empty_lists(answer: object) -> object:
    """Writes None as an empty linked list or tree."""
    if isinstance(answer, list):
        return [with_empty_lists(item) for item in answer]
    return [] if answer is None else answer
