import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), k = Integer.parseInt(st.nextToken());
        char[] cells = new char[n];
        Arrays.fill(cells, '?');
        boolean[] used = new boolean[26];
        boolean ok = true;
        int arrow = 0;
        for (int i = 0; i < k; i++) {
            st = new StringTokenizer(br.readLine());
            int s = Integer.parseInt(st.nextToken());
            char c = st.nextToken().charAt(0);
            arrow = ((arrow - s) % n + n) % n;
            if (cells[arrow] == c) continue;
            if (cells[arrow] != '?' || used[c - 'A']) ok = false;
            cells[arrow] = c;
            used[c - 'A'] = true;
        }
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < n; i++) sb.append(cells[(arrow + i) % n]);
        System.out.println(ok ? sb.toString() : "!");
    }
}
