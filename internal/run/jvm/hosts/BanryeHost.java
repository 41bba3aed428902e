import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/**
 * Warm host: one JVM that runs a program again and again, each time in a fresh class loader, so
 * that static state starts anew. It needs Java 8 and no SecurityManager. The protocol is described
 * in internal/run/runner/host.go.
 */
public final class BanryeHost extends ThreadGroup implements Runnable {
    // CaseLoader points the program's FileDescriptor.in, .out and .err at these.
    public static FileDescriptor in;
    public static FileDescriptor out;
    public static FileDescriptor err;

    private static volatile BanryeHost current;

    private final String mainClass;
    private CaseLoader loader;
    private FileOutputStream stdout;
    private BufferedReader lines;
    private volatile boolean exited;
    private volatile int status;

    /** Unwinds a thread that called System.exit. */
    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;
    }

    private BanryeHost(String mainClass) {
        super("main");
        this.mainClass = mainClass;
    }

    /** Stands in for System.exit. Closing the output discards whatever is printed while unwinding. */
    public static void exit(int status) throws IOException {
        BanryeHost host = current;
        if (!host.exited) {
            host.status = status & 0xff;
            host.stdout.close();
            host.exited = true;
        }
        throw new Exit();
    }

    /** Stands in for IO.readln, whose own reader would keep the first case's input. */
    public static synchronized String readln() throws IOException {
        if (current.lines == null) {
            current.lines = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        }
        return current.lines.readLine();
    }

    public static String readln(String prompt) throws IOException {
        System.out.print(prompt);
        return readln();
    }

    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in), "UTF-8"));
        OutputStream replies = new FileOutputStream(FileDescriptor.out);
        String input = System.getenv("BANRYE_INPUT");
        String output = System.getenv("BANRYE_OUTPUT");
        String errors = System.getenv("BANRYE_ERRORS");
        CaseLoader.Classes classes = new CaseLoader.Classes(args[0].split(File.pathSeparator), input);
        current = new BanryeHost(args[1]);
        replies.write("ready\n".getBytes("UTF-8"));
        while (requests.readLine() != null) {
            boolean reusable = current.runCase(new CaseLoader(classes), input, output, errors);
            replies.write((current.status + " " + reusable + "\n").getBytes("UTF-8"));
        }
        Runtime.getRuntime().halt(0);
    }

    private boolean runCase(CaseLoader fresh, String inPath, String outPath, String errPath)
            throws IOException, InterruptedException {
        try (FileInputStream input = new FileInputStream(inPath);
                FileOutputStream output = new FileOutputStream(outPath, true);
                FileOutputStream errors = new FileOutputStream(errPath, true)) {
            in = input.getFD();
            out = output.getFD();
            err = errors.getFD();
            // The same layers as the real streams, so that unflushed bytes are lost alike.
            System.setIn(new BufferedInputStream(input));
            System.setOut(new PrintStream(new BufferedOutputStream(output, 128), true, "UTF-8"));
            System.setErr(new PrintStream(new BufferedOutputStream(errors, 128), true, "UTF-8"));
            loader = fresh;
            stdout = output;
            lines = null;
            exited = false;
            status = 0;

            // A new thread has the stack size of -Xss, as the real main thread does.
            Thread main = new Thread(this, this, "main");
            main.setContextClassLoader(fresh);
            main.start();
            return awaitThreads();
        }
    }

    /** Waits until a real JVM would end, and reports whether no thread is left running. */
    private boolean awaitThreads() throws InterruptedException {
        Thread[] threads = new Thread[64];
        for (int graceAfterExit = 10; ; ) {
            Thread holder = null;
            int alive = enumerate(threads);
            for (int i = 0; i < alive; i++) {
                if (!threads[i].isDaemon()) {
                    holder = threads[i];
                }
            }
            if (holder == null || (exited && graceAfterExit-- == 0)) {
                return alive == 0;
            }
            holder.join(5);
        }
    }

    @Override
    public void run() {
        try {
            Class<?> type = Class.forName(mainClass, true, loader);
            Method main = findMain(type);
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            main.setAccessible(true);
            main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        } catch (InvocationTargetException thrown) {
            fail(thrown.getCause());
        } catch (ReflectiveOperationException unusualMain) {
            Runtime.getRuntime().halt(1); // only the real launcher can tell, so the case runs cold
        } catch (Error inInitializer) {
            fail(inInitializer);
        }
    }

    /** From Java 25 on, main need not be public or static, and may have no parameter. */
    private static Method findMain(Class<?> type) throws NoSuchMethodException {
        boolean relaxed = Double.parseDouble(System.getProperty("java.specification.version")) >= 25;
        for (Class<?>[] parameters : new Class<?>[][] {{String[].class}, {}}) {
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                for (Method method : owner.getDeclaredMethods()) {
                    int modifiers = method.getModifiers();
                    boolean classic = Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers) && parameters.length == 1;
                    if (method.getName().equals("main")
                            && Arrays.equals(method.getParameterTypes(), parameters)
                            && (classic || relaxed && !Modifier.isPrivate(modifiers))) {
                        return method;
                    }
                }
            }
        }
        throw new NoSuchMethodException("main");
    }

    private void fail(Throwable cause) {
        if (!exited) {
            status = 1;
        }
        uncaughtException(Thread.currentThread(), cause);
    }

    @Override
    public void uncaughtException(Thread thread, Throwable cause) {
        if (!exited) {
            super.uncaughtException(thread, cause);
        }
    }
}
