import java.util.Scanner;

// boj/14503, with the column first, and -1 for a cleaned cell.
public class Vacuum {
    static int[] dx = {0, 1, 0, -1}, dy = {-1, 0, 1, 0};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), columns = in.nextInt();
        int y = in.nextInt(), x = in.nextInt(), d = in.nextInt();
        int[][] room = new int[columns][rows];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) room[c][r] = in.nextInt();
        }
        int cleaned = 0;
        while (room[x][y] != 1) {
            if (room[x][y] == 0) {
                room[x][y] = -1;
                cleaned++;
            }
            int step = -1;
            for (int turns = 0; turns < 4 && step < 0; turns++) {
                d = (d + 3) % 4;
                if (room[x + dx[d]][y + dy[d]] == 0) step = 1;
            }
            x += step * dx[d];
            y += step * dy[d];
        }
        System.out.println(cleaned);
    }
}
