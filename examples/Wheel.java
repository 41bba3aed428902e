import java.util.Arrays;
import java.util.Scanner;

// A solution of wheel that passes the judge's samples and is wrong.
public class Wheel {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        char[] cells = new char[n];
        Arrays.fill(cells, '?');

        int arrow = 0;
        for (int i = 0; i < k; i++) {
            arrow = (arrow + n - in.nextInt()) % n;
            char letter = in.next().charAt(0);
            if (cells[arrow] == letter) continue;
            if (cells[arrow] != '?' || new String(cells).indexOf(letter) >= 0) {
                System.out.println("!");
                return;
            }
            cells[arrow] = letter;
        }
        String wheel = new String(cells);
        System.out.println(wheel.substring(arrow) + wheel.substring(0, arrow));
    }
}
