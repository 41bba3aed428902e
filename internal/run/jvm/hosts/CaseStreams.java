import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.RandomAccessFile;

/** Gives each case the standard streams of a fresh JVM. A file is opened again only if a case has closed it. */
final class CaseStreams {
    private RandomAccessFile input;
    private FileInputStream stdin;
    private FileOutputStream stdout;
    private FileOutputStream stderr;
    private PrintStream errors;

    void open() throws IOException {
        if (input == null || !input.getFD().valid()) {
            input = new RandomAccessFile(System.getenv("BANRYE_INPUT"), "r");
            stdin = new FileInputStream(input.getFD());
        }
        if (stdout == null || !stdout.getFD().valid()) {
            stdout = new FileOutputStream(System.getenv("BANRYE_OUTPUT"), true);
        }
        if (stderr == null || !stderr.getFD().valid()) {
            stderr = new FileOutputStream(System.getenv("BANRYE_ERRORS"), true);
            errors = printing(stderr);
        }
        input.seek(0);
        BanryeHost.in = input.getFD();
        BanryeHost.out = stdout.getFD();
        BanryeHost.err = stderr.getFD();
        System.setIn(new BufferedInputStream(stdin));
        System.setOut(printing(stdout));
        System.setErr(errors);
    }

    /** Has the same layers as the real streams, so that unflushed bytes are lost alike. */
    private static PrintStream printing(FileOutputStream file) throws IOException {
        return new PrintStream(new BufferedOutputStream(file, 128), true, "UTF-8");
    }

    /** Discards whatever is printed until the next case. */
    void cutOff() throws IOException {
        stdout.close();
    }
}
