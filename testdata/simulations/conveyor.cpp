// boj/20055, with indices from 1.
#include <iostream>
using namespace std;

int n, k, belt[202];
bool robot[202];

void turn() {
    int last = belt[2 * n];
    for (int i = 2 * n; i > 1; i--) {
        belt[i] = belt[i - 1];
        robot[i] = robot[i - 1];
    }
    belt[1] = last;
    robot[1] = robot[n] = false;
}

void enter(int i) {
    robot[i] = true;
    if (--belt[i] == 0) k--;
}

void walk() {
    for (int i = n - 1; i >= 1; i--) {
        if (robot[i] && !robot[i + 1] && belt[i + 1] > 0) {
            robot[i] = false;
            enter(i + 1);
        }
    }
    robot[n] = false;
}

int main() {
    cin >> n >> k;
    for (int i = 1; i <= 2 * n; i++) cin >> belt[i];
    int step = 0;
    while (k > 0) {
        step++;
        turn();
        walk();
        if (belt[1] > 0) enter(1);
    }
    cout << step << endl;
}
