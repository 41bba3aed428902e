n = int(input())
moves = [int(input()) for _ in range(n)]
names = ["A", "A#", "B", "C", "C#", "D", "D#", "E", "F", "F#", "G", "G#"]
for first in range(12):
    if "#" in names[first]:
        continue
    key = first
    for move in moves:
        key = (key + move) % 12
        if "#" in names[key]:
            break
    if "#" not in names[key]:
        print(names[first], names[key])
