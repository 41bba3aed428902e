_, target = map(int, input().split())
numbers = list(map(int, input().split()))
where = {number: position for position, number in enumerate(numbers, 1)}
for position, number in enumerate(numbers, 1):
    if target - number in where:
        print(where[target - number], position)
        break
else:
    print(-1)
