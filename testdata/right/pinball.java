import java.io.*;
import java.util.*;

public class Solution {
    static final int[] DR = {-1, 1, 0, 0}, DC = {0, 0, -1, 1};
    static final int[][] TURN = {{}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};
    static int[][] board;
    static int[] rowSum, colSum;

    static int play(int sr, int sc, int r, int c, int d) {
        int score = 0;
        while (true) {
            r += DR[d];
            c += DC[d];
            int cell = board[r][c];
            if (r == sr && c == sc || cell == -1) return score;
            if (cell >= 6) {
                r = rowSum[cell] - r;
                c = colSum[cell] - c;
            } else if (cell > 0) {
                d = TURN[cell][d];
                score++;
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int tests = Integer.parseInt(br.readLine());
        for (int t = 1; t <= tests; t++) {
            int n = Integer.parseInt(br.readLine());
            board = new int[n + 2][n + 2];
            for (int[] row : board) Arrays.fill(row, 5);
            rowSum = new int[11];
            colSum = new int[11];
            for (int r = 1; r <= n; r++) {
                StringTokenizer st = new StringTokenizer(br.readLine());
                for (int c = 1; c <= n; c++) {
                    int cell = board[r][c] = Integer.parseInt(st.nextToken());
                    if (cell >= 6) {
                        rowSum[cell] += r;
                        colSum[cell] += c;
                    }
                }
            }
            int best = 0;
            for (int r = 1; r <= n; r++)
                for (int c = 1; c <= n; c++)
                    for (int d = 0; d < 4 && board[r][c] == 0; d++) best = Math.max(best, play(r, c, r, c, d));
            System.out.println("#" + t + " " + best);
        }
    }
}
