import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Warm host: one JVM that runs programs again and again, each time in a fresh class loader, so
 * that static state starts anew. It needs Java 8 and no SecurityManager. The protocol is described
 * in internal/run/runner/host.go, and a program is its main class, a space and its class path.
 */
public final class BanryeHost extends ThreadGroup implements Runnable {
    // CaseLoader points the program's FileDescriptor.in, .out and .err at these.
    public static FileDescriptor in;
    public static FileDescriptor out;
    public static FileDescriptor err;

    private static final BanryeHost HOST = new BanryeHost();
    private static final int MOST_PROGRAMS = 16;
    /** How long the other threads get to end, after one has called System.exit. */
    private static final int MILLISECONDS_AFTER_EXIT = 50;
    /** From Java 25 on, main need not be public or static, and may have no parameter. */
    private static final boolean HAS_RELAXED_MAIN = Double.parseDouble(System.getProperty("java.specification.version")) >= 25;

    private final OutputStream replies = new FileOutputStream(FileDescriptor.out);
    private final CaseStreams streams = new CaseStreams();
    private final Map<String, CaseLoader.Classes> programs = new HashMap<>();
    private Thread mainThread;
    private BufferedReader lines;
    private long replyCount;
    private volatile boolean exited;
    private volatile int status;

    /** Unwinds a thread that called System.exit. */
    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;
    }

    private BanryeHost() {
        super("main");
    }

    /** Stands in for System.exit. */
    public static void exit(int status) throws IOException {
        HOST.endCase(status & 0xff);
        throw new Exit();
    }

    /** Stands in for IO.readln, whose own reader would keep the first case's input. */
    public static synchronized String readln() throws IOException {
        if (HOST.lines == null) {
            HOST.lines = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        }
        return HOST.lines.readLine();
    }

    public static String readln(String prompt) throws IOException {
        System.out.print(prompt);
        return readln();
    }

    public static void main(String[] args) throws Exception {
        // A new thread has the stack size of -Xss, as the real main thread does.
        HOST.mainThread = new Thread(HOST, HOST, "main");
        HOST.mainThread.start();
        HOST.watchForExit();
    }

    @Override
    public void run() {
        try {
            BufferedReader requests = new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in), "UTF-8"));
            replies.write("ready\n".getBytes("UTF-8"));
            for (String request; (request = requests.readLine()) != null; ) {
                String[] fields = request.split(" ", 3);
                runCase(fields[1], new CaseLoader(classesOn(fields[2])));
                reply(awaitThreads());
            }
        } catch (IOException | InterruptedException | ReflectiveOperationException unusual) {
            // Only the real launcher can tell what an unusual main does, so the case runs cold.
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private CaseLoader.Classes classesOn(String classPath) throws IOException {
        if (!programs.containsKey(classPath)) {
            if (programs.size() == MOST_PROGRAMS) {
                programs.clear();
            }
            programs.put(classPath, new CaseLoader.Classes(classPath.split(File.pathSeparator), System.getenv("BANRYE_INPUT")));
        }
        return programs.get(classPath);
    }

    private void runCase(String mainClass, CaseLoader loader) throws IOException, ReflectiveOperationException {
        streams.open();
        lines = null;
        status = 0;
        mainThread.setContextClassLoader(loader);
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
        } catch (Error inInitializer) {
            fail(inInitializer);
        }
        Thread.interrupted();
    }

    private synchronized void endCase(int exitStatus) throws IOException {
        if (!exited) {
            status = exitStatus;
            streams.cutOff();
            exited = true;
            notifyAll();
        }
    }

    private synchronized void reply(boolean reusable) throws IOException {
        replies.write((status + " " + reusable + "\n").getBytes("UTF-8"));
        replyCount++;
        if (exited) {
            exited = false;
            notifyAll();
        }
    }

    /** Ends a case whose threads go on after System.exit, as one does that catches every Throwable. */
    private synchronized void watchForExit() throws IOException, InterruptedException {
        while (true) {
            while (!exited) {
                wait();
            }
            long repliesBefore = replyCount;
            wait(MILLISECONDS_AFTER_EXIT);
            if (replyCount == repliesBefore) {
                reply(false);
                Runtime.getRuntime().halt(0);
            }
        }
    }

    /** Waits until a real JVM would end, and reports whether no thread is left running. */
    private boolean awaitThreads() throws InterruptedException {
        Thread[] threads = new Thread[64];
        while (true) {
            Thread holder = null;
            int alive = enumerate(threads);
            for (int i = 0; i < alive; i++) {
                if (!threads[i].isDaemon() && threads[i] != mainThread) {
                    holder = threads[i];
                }
            }
            if (holder == null) {
                return alive == 1;
            }
            holder.join();
        }
    }

    private static Method findMain(Class<?> type) throws NoSuchMethodException {
        for (Class<?>[] parameters : new Class<?>[][] {{String[].class}, {}}) {
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                for (Method method : owner.getDeclaredMethods()) {
                    int modifiers = method.getModifiers();
                    boolean classic = Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers) && parameters.length == 1;
                    if (method.getName().equals("main")
                            && Arrays.equals(method.getParameterTypes(), parameters)
                            && (classic || HAS_RELAXED_MAIN && !Modifier.isPrivate(modifiers))) {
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
