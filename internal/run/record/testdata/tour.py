from collections import deque


class Robot:
    def __init__(self, row):
        self.row = row


def mark(board, row):
    board[row][1] = 7  # writes the cell
    return row + 1


def main():
    n = int(input())
    grid = [[0] * 2 for _ in range(n)]
    waiting = deque()
    robot = Robot(0)
    for turn in range(n):  # is the loop
        waiting.append(turn)  # joins the queue
        robot.row = mark(grid,  # moves the robot
                         turn)
        if turn == 1:  # holds once
            print("second")  # prints
    waiting.popleft()  # leaves the queue
    if n < 0:
        print("negative")  # never runs
    print(len(waiting))


main()
