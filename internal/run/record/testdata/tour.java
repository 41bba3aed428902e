import java.util.*;

public class Main {
    static class Robot {
        int row;
    }

    static int mark(int[][] board, int row) {
        board[row][1] = 7; // writes the cell
        return row + 1;
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        int[][] grid = new int[n][2];
        Queue<Integer> waiting = new ArrayDeque<>();
        Robot robot = new Robot();
        turns:
        for (int turn = 0; turn < n; turn++) { // is the loop
            waiting.add(turn); // joins the queue
            robot.row = mark(grid, // moves the robot
                turn);
            if (turn == 1) // holds once
                System.out.println("second"); // prints
            else continue turns;
        }
        waiting.poll(); // leaves the queue
        if (n < 0) {
            System.out.println("negative"); // never runs
        }
        System.out.println(waiting.size());
        System.exit(0);
    }
}
