import heapq
import sys

n, m = map(int, input().split())
roads = [[] for _ in range(n + 1)]
for line in sys.stdin:
    a, b, length = map(int, line.split())
    roads[a].append((b, length))
    roads[b].append((a, length))
distance = {1: 0}
nearest = [(0, 1)]
while nearest:
    far, town = heapq.heappop(nearest)
    for other, length in roads[town]:
        if other not in distance:
            distance[other] = far + length
            heapq.heappush(nearest, (far + length, other))
print(distance[n])
