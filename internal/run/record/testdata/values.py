# ruff: noqa: F841 - the tracer reads these variables
import heapq
import threading


class Fish:
    def __init__(self, size):
        self.size = size

    def __eq__(self, other):
        raise AssertionError("the tracer must not call this")


def run():
    letters = ["a\tb", ""]
    pairs = [(1, 2)]
    fish = [0]
    fish[0] = Fish(3)
    ages = {"x": 1}
    heap = []
    heapq.heappush(heap, 5)
    ring = []
    ring.append(ring)
    print(sorted(pairs, key=lambda pair: -pair[0]))


threading.Thread(target=run).start()
