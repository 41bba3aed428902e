import sys

input = sys.stdin.readline
n, k = map(int, input().split())
cells = ["?"] * n
arrow = 0
ok = True
for _ in range(k):
    s, c = input().split()
    arrow = (arrow - int(s)) % n
    if cells[arrow] == c:
        continue
    if cells[arrow] != "?" or c in cells:
        ok = False
    cells[arrow] = c
print("".join(cells[arrow:] + cells[:arrow]) if ok else "!")
