/**
 * Writes the line that the program is on to a file, every few milliseconds. Every name here is
 * written in full, because this class is added to the end of a program that may have its own Thread.
 */
final class BanryeSampler extends java.lang.Thread {
    private static final int INTERVAL_MS = 5;
    private static final java.util.concurrent.atomic.AtomicInteger LINE = new java.util.concurrent.atomic.AtomicInteger();

    static {
        new BanryeSampler().start();
    }

    private BanryeSampler() {
        setDaemon(true);
    }

    /** lazySet is as cheap as a plain store, and the compiler may not move it. */
    static boolean at(int line) {
        LINE.lazySet(line);
        return true;
    }

    @java.lang.Override
    public void run() {
        try (java.io.PrintStream samples = new java.io.PrintStream(new java.io.FileOutputStream("banrye_samples"))) {
            while (true) {
                sleep(INTERVAL_MS);
                samples.println(LINE.get());
            }
        } catch (java.io.IOException | java.lang.InterruptedException stopped) {
            return; // with fewer samples, less is said
        }
    }
}
