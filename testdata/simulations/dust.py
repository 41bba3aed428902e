rows, columns, seconds = map(int, input().split())  # boj/17144
room = [list(map(int, input().split())) for _ in range(rows)]
top = [row[0] for row in room].index(-1)

def spread():
    shares = [[max(0, dust) // 5 for dust in row] for row in room]
    for r in range(rows):
        for c in range(columns):
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < rows and 0 <= nc < columns and room[nr][nc] != -1:
                    room[nr][nc] += shares[r][c]
                    room[r][c] -= shares[r][c]

def blow(row, edge, step):
    for r in range(row + step, edge, step):
        room[r][0] = room[r + step][0]
    for c in range(columns - 1):
        room[edge][c] = room[edge][c + 1]
    for r in range(edge, row, -step):
        room[r][-1] = room[r - step][-1]
    for c in range(columns - 1, 1, -1):
        room[row][c] = room[row][c - 1]
    room[row][1] = 0

for _ in range(seconds):
    spread()
    blow(top, 0, -1)
    blow(top + 1, rows - 1, 1)
print(sum(map(sum, room)) + 2)
