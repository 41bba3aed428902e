import java.util.*;

public class Main {
    static final int LIMIT;
    static {
        LIMIT = 2;
    }

    static class Fish {
        final int size;

        Fish() {
            this(3);
        }

        Fish(int size) {
            this.size = size;
        }

        @Override
        public String toString() {
            throw new AssertionError("the tracer must not call this");
        }
    }

    static void run() {
        String[] letters = {"a\tb", ""};
        List<Fish> fish = new ArrayList<>();
        fish.add(new Fish());
        Map<String, Integer> ages = new TreeMap<>();
        ages.put("x", 1);
        PriorityQueue<Integer> heap = new PriorityQueue<>((a, b) -> { return a - b; });
        heap.add(5);
        int next, read = 0;
        while ((next = read++) < LIMIT);
        switch (next) {
        case 2:
            for (String each : letters) read += each.length();
            break;
        default:
        }
        do read--; while (read > 4);
        System.out.println(read);
    }

    public static void main(String[] args) {
        new Thread(null, () -> run(), "", 1 << 24).start();
    }
}
