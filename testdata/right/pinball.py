DR, DC = [-1, 1, 0, 0], [0, 0, -1, 1]
TURN = [None, [1, 3, 0, 2], [3, 0, 1, 2], [2, 0, 3, 1], [1, 2, 3, 0], [1, 0, 3, 2]]


def play(sr, sc, d):
    r, c, first, score = sr, sc, d, 0
    while True:
        r, c = r + DR[d], c + DC[d]
        if not (0 <= r < n and 0 <= c < n):
            d ^= 1
            score += 1
            continue
        cell = board[r][c]
        if (r, c) == (sr, sc):
            return score
        if cell == -1:
            return score
        if cell >= 6:
            r, c = twin[r, c]
        elif cell > 0:
            d = TURN[cell][d]
            score += 1


for t in range(1, int(input()) + 1):
    n = int(input())
    board = [list(map(int, input().split())) for _ in range(n)]
    cells = [(r, c) for r in range(n) for c in range(n)]
    holes = [p for p in cells if board[p[0]][p[1]] >= 6]
    twin = {p: q for p in holes for q in holes if p != q and board[p[0]][p[1]] == board[q[0]][q[1]]}
    best = 0
    for r, c in cells:
        for d in range(4):
            if board[r][c] == 0:
                best = max(best, play(r, c, d))
    print(f"#{t} {best}")
