import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Scanner;

public class Main {
    static boolean balanced(String line) {
        Deque<Character> awaited = new ArrayDeque<>();
        for (char c : line.toCharArray()) {
            if (c == '(') awaited.push(')');
            if (c == '[') awaited.push(']');
            if ((c == ')' || c == ']') && (awaited.isEmpty() || awaited.pop() != c)) return false;
        }
        return awaited.isEmpty();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (String line = in.nextLine(); !line.equals("."); line = in.nextLine()) {
            System.out.println(balanced(line) ? "yes" : "no");
        }
    }
}
