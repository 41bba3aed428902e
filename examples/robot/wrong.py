rows, _ = map(int, input().split())
room = [input() for _ in range(rows)]
row, col = (int(token) - 1 for token in input().split())
down, right = -1, 0
visited = 1
for command in input():
    if command == "L":
        down, right = -right, down
    elif command == "R":
        down, right = right, -down
    elif room[row + down][col + right] == ".":
        row, col = row + down, col + right
        visited += 1
print(row + 1, col + 1, visited)
