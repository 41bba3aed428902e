#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

struct Robot {
    int row;
} robot;

int mark(vector<vector<int>> &board, int row) {
    board[row][1] = 7; // writes the cell
    return row + 1;
}

int main() {
    int n;
    scanf("%d", &n);
    vector<vector<int>> grid(n, vector<int>(2));
    queue<int> waiting;
    for (int turn = 0; turn < n; turn++) { // is the loop
        waiting.push(turn); // joins the queue
        robot.row = mark(grid, // moves the robot
            turn);
        if (turn == 1) // holds once
            puts("second"); // prints
    }
    waiting.pop(); // leaves the queue
    if (n < 0) {
        puts("negative"); // never runs
    }
    printf("%d\n", (int)waiting.size());
}
