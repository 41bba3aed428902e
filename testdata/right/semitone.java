import java.util.Scanner;

public class Main {
    static final String KEYS = "A.BC.D.EF.G.";

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] moves = new int[in.nextInt()];
        for (int i = 0; i < moves.length; i++) moves[i] = in.nextInt();
        for (int first = 0; first < 12; first++) {
            int key = first;
            for (int i = 0; i < moves.length && KEYS.charAt(key) != '.'; i++) {
                key = (key + moves[i] + 24) % 12;
            }
            if (KEYS.charAt(key) != '.') System.out.println(KEYS.charAt(first) + " " + KEYS.charAt(key));
        }
    }
}
