#include <algorithm>
#include <cstdio>

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
const int TURN[6][4] = {{}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};
int n, board[102][102], rowSum[11], colSum[11];

int play(int sr, int sc, int d) {
    for (int r = sr, c = sc, score = 0;;) {
        r += DR[d], c += DC[d];
        int cell = board[r][c];
        if ((r == sr && c == sc) || cell == -1) return score;
        if (cell >= 6) r = rowSum[cell] - r, c = colSum[cell] - c;
        else if (cell > 0) d = TURN[cell][d], score++;
    }
}

int main() {
    int tests;
    scanf("%d", &tests);
    for (int t = 1; t <= tests; t++) {
        scanf("%d", &n);
        for (int i = 0; i <= n + 1; i++) board[0][i] = board[n + 1][i] = board[i][0] = board[i][n + 1] = 5;
        for (int i = 6; i <= 10; i++) rowSum[i] = colSum[i] = 0;
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) {
                scanf("%d", &board[r][c]);
                if (board[r][c] >= 6) rowSum[board[r][c]] += r, colSum[board[r][c]] += c;
            }
        int best = 0;
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++)
                for (int d = 0; d < 4; d++)
                    if (board[r][c] == 0) best = std::max(best, play(r, c, d));
        printf("#%d %d\n", t, best);
    }
}
