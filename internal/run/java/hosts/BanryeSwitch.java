/**
 * Says which alternative each site of a program takes. The file banrye_choice holds the run's time
 * in milliseconds, and then pairs of a site and its pick, where -1 ends the run. Every name here
 * is written in full, because this class is added to a program that may have its own System.
 */
final class BanryeSwitch {
    /** About as many sites as a program passes in a millisecond. */
    private static final long STEPS_A_MILLISECOND = 150000;

    private static final java.lang.String[] CHOICE = readChoice();
    private static final int[] PICKS = readPicks();
    private static long steps = java.lang.Long.parseLong(CHOICE[0]) * STEPS_A_MILLISECOND;

    private BanryeSwitch() {}

    /** An edit often loops for ever. If the run ends itself, the host need not be killed. */
    static int pick(int site) {
        int pick = site < PICKS.length ? PICKS[site] : 0;
        if (--steps < 0 || pick < 0) {
            java.lang.System.exit(1);
        }
        return pick;
    }

    /** Makes a statement of a conditional expression. */
    static void ignore(double value) {}

    private static java.lang.String[] readChoice() {
        try (java.io.RandomAccessFile choice = new java.io.RandomAccessFile("banrye_choice", "r")) {
            return choice.readLine().split(" ");
        } catch (java.io.IOException unreadable) {
            throw new java.io.UncheckedIOException(unreadable);
        }
    }

    private static int[] readPicks() {
        int[] picks = {};
        for (int i = 1; i < CHOICE.length; i += 2) {
            int site = java.lang.Integer.parseInt(CHOICE[i]);
            picks = java.util.Arrays.copyOf(picks, java.lang.Math.max(picks.length, site + 1));
            picks[site] = java.lang.Integer.parseInt(CHOICE[i + 1]);
        }
        return picks;
    }
}
