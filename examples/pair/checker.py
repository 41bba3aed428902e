import sys


def tokens(path: str) -> list[str]:
    with open(path, errors="replace") as file:
        return file.read().split()


def accepts(given: list[str], output: list[str], answer: list[str]) -> bool:
    if answer == ["-1"]:
        return output == answer
    n, target, *numbers = map(int, given)
    positions = {int(token) for token in output if token.isdecimal() and 1 <= int(token) <= n}
    return len(output) == len(positions) == 2 and sum(numbers[p - 1] for p in positions) == target


sys.exit(0 if accepts(*map(tokens, sys.argv[1:4])) else 1)
