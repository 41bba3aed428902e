package banrye;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Records the steps of a program that calls it. The files are described in internal/run/record. */
public final class Tracer {
    private static final class Variable {
        String name;
        int depth;
        /** It lives while the steps are at places from from up to to. */
        int from;
        int to;
        /** A field has its Field, and the variable that holds its object unless it is static. */
        Field field;
        Variable holder;
        Object value;
        boolean isNew = true;
        Snapshot seen;
        Variable owner;

        String label() {
            return depth + "\t" + name;
        }
    }

    private static final class Call {
        final Thread thread = Thread.currentThread();
        final List<Variable> variables = new ArrayList<>();
        int place;
    }

    /** Counts what goes to standard output. */
    private static final class Output extends OutputStream {
        final PrintStream real = System.out;
        long count;

        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            real.write(bytes, from, length);
            real.flush();
            count += length;
        }
    }

    private static final int MOST_PENDING = 1 << 16;
    private static final long BEGAN = System.nanoTime();
    private static final StringBuilder PENDING = new StringBuilder();
    /** The first holds the static fields. */
    private static final List<Call> CALLS = new ArrayList<>(Arrays.asList(new Call()));
    private static final List<Class<?>> CLASSES = new ArrayList<>();
    private static final Output OUTPUT = new Output();
    private static final int[] PLAN = start();
    private static final int SKIP_TO = PLAN[1];
    private static final int STOP_AT = PLAN[2];
    private static final int KEEP_MILLISECONDS = PLAN[3];
    private static final int RUN_MILLISECONDS = PLAN[4];
    private static final int KEEP_BYTES = PLAN[5];
    private static final boolean ONLY_COUNTS = PLAN[0] == 0;
    private static int skipFrom = PLAN[0];
    private static int[] counts = {};
    private static int steps;
    private static long written;
    private static long printed;
    private static boolean isKeeping;
    private static boolean mayHaveChanged;
    private static boolean hasEnded;

    private Tracer() {}

    private static int[] start() {
        try (RandomAccessFile settings = new RandomAccessFile("banrye_tracing", "r")) {
            System.setOut(new PrintStream(OUTPUT, true, "UTF-8"));
            String[] numbers = settings.readLine().split(" ");
            int[] plan = new int[numbers.length];
            for (int i = 0; i < plan.length; i++) {
                plan[i] = Integer.parseInt(numbers[i]);
            }
            return plan;
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** Begins a call of a method of a class, which may be null, and returns its depth. */
    public static synchronized int enter(int place, Class<?> type) {
        look();
        if (type != null && !ONLY_COUNTS && !CLASSES.contains(type)) {
            CLASSES.add(type);
            for (Field field : Snapshot.fieldsOf(type, true)) {
                add(0, CLASSES.size() == 1 ? field.getName() : type.getSimpleName() + "." + field.getName(), 0, Integer.MAX_VALUE).field = field;
            }
        }
        CALLS.add(new Call());
        begin("step", place, true);
        return CALLS.size() - 1;
    }

    /** Ends the call with a depth, and any deeper ones that a stack overflow has left. */
    public static synchronized void leave(int depth) {
        if (!isOwnTurn() || depth >= CALLS.size()) {
            return;
        }
        look();
        CALLS.subList(depth, CALLS.size()).clear();
        if (depth > 1 && isOwnTurn()) {
            begin("resume", last().place, true);
        } else {
            isKeeping = false;
            end(false);
        }
    }

    public static synchronized boolean at(int place, boolean changesLists) {
        if (isOwnTurn()) {
            look();
            begin("step", place, changesLists);
            dropThoseOutside(place);
        }
        return true;
    }

    public static synchronized boolean watch(String name, Object value, int from, int to) {
        if (ONLY_COUNTS || !isOwnTurn()) {
            return true;
        }
        Variable watched = null;
        for (Variable variable : last().variables) {
            watched = variable.name.equals(name) ? variable : watched;
        }
        assign(watched == null ? add(CALLS.size() - 1, name, from, to) : watched, value);
        return true;
    }

    /** Stands around the argument of System.exit. */
    public static synchronized int exiting(int status) {
        end(false);
        return status;
    }

    /** A thread that has started another is not followed until that has ended. */
    private static boolean isOwnTurn() {
        return last().thread == Thread.currentThread() && !hasEnded;
    }

    private static Call last() {
        return CALLS.get(CALLS.size() - 1);
    }

    private static Variable add(int depth, String name, int from, int to) {
        Variable variable = new Variable();
        variable.name = name;
        variable.depth = depth;
        variable.from = from;
        variable.to = to;
        CALLS.get(depth).variables.add(variable);
        return variable;
    }

    private static void assign(Variable variable, Object value) {
        variable.isNew |= variable.value != value;
        variable.value = value;
    }

    private static void begin(String kind, int place, boolean changesLists) {
        boolean isCheckDue = steps % 256 == 0 || PENDING.length() > MOST_PENDING; // one step may write a whole array
        if (steps == STOP_AT || isCheckDue && isOutOfTime()) {
            end(true);
            hasEnded = true;
            System.exit(1);
        }
        if (place >= counts.length) {
            counts = Arrays.copyOf(counts, 2 * place + 1);
        }
        counts[place] += kind.equals("step") ? 1 : 0;
        last().place = place;
        isKeeping = steps < skipFrom || steps >= SKIP_TO;
        mayHaveChanged = changesLists || steps == SKIP_TO;
        if (isKeeping) {
            PENDING.append(kind).append('\t').append(steps).append('\t').append(place).append('\t').append(CALLS.size() - 1).append('\n');
        }
        if (steps++ == SKIP_TO) {
            forgetWhatWasSeen();
        }
    }

    private static void forgetWhatWasSeen() {
        for (Call call : CALLS) {
            for (Variable variable : call.variables) {
                variable.seen = null;
                variable.owner = null;
                variable.isNew = true;
            }
        }
    }

    private static boolean isOutOfTime() {
        long milliseconds = (System.nanoTime() - BEGAN) / 1000000;
        if (PENDING.length() > MOST_PENDING) {
            flush();
        }
        if (milliseconds > KEEP_MILLISECONDS || written > KEEP_BYTES) {
            skipFrom = Math.min(skipFrom, steps);
        }
        return milliseconds > RUN_MILLISECONDS;
    }

    private static void dropThoseOutside(int place) {
        List<Variable> variables = last().variables;
        for (int i = variables.size() - 1; i >= 0; i--) {
            if (place < variables.get(i).from || place >= variables.get(i).to) {
                hide(variables.remove(i));
            }
        }
    }

    private static void hide(Variable variable) {
        if (isKeeping && (variable.seen != null || variable.owner != null)) {
            PENDING.append("drop\t").append(variable.label()).append('\n');
        }
        variable.seen = null;
        variable.owner = null;
    }

    private static void look() {
        if (!isKeeping) {
            return;
        }
        lookAtAll(CALLS.get(0).variables);
        lookAtAll(last().variables);
        if (printed != OUTPUT.count) {
            printed = OUTPUT.count;
            PENDING.append("print\t").append(printed).append('\n');
        }
    }

    /** The list grows as the fields of its objects join it. */
    private static void lookAtAll(List<Variable> variables) {
        for (int i = 0; i < variables.size(); i++) {
            Variable variable = variables.get(i);
            Object object = variable.holder == null ? null : variable.holder.value;
            if (variable.holder != null && !variable.field.getDeclaringClass().isInstance(object)) {
                hide(variables.remove(i--));
                continue;
            }
            if (variable.field != null) {
                assign(variable, Snapshot.valueOf(variable.field, object));
            }
            if (variable.isNew || mayHaveChanged) {
                lookAt(variable, variables);
            }
        }
    }

    private static void lookAt(Variable variable, List<Variable> beside) {
        if (variable.isNew || variable.owner != null && variable.owner.value != variable.value) {
            findOwner(variable);
        }
        if (variable.owner != null) {
            compare(variable.owner);
        } else if (Snapshot.isShown(variable.value) || variable.holder != null) {
            compare(variable);
        } else if (variable.isNew) {
            hide(variable);
            addFields(variable, beside);
        }
        variable.isNew = false;
    }

    private static void addFields(Variable holder, List<Variable> beside) {
        for (Variable other : beside) {
            if (other.holder == holder) {
                return;
            }
        }
        for (Field field : Snapshot.fieldsOf(holder.value.getClass(), false)) {
            Variable variable = add(holder.depth, holder.name + "." + field.getName(), holder.from, holder.to);
            variable.field = field;
            variable.holder = holder;
        }
    }

    /** Looks for the same list among the static fields and the caller's variables. */
    private static void findOwner(Variable variable) {
        variable.owner = null;
        if (variable.depth == 0 || !Snapshot.isList(variable.value)) {
            return;
        }
        for (Call outer : Arrays.asList(CALLS.get(0), CALLS.get(variable.depth - 1))) {
            for (Variable other : outer.variables) {
                Variable owner = other.owner == null ? other : other.owner;
                if (owner.value == variable.value && owner.seen != null) {
                    variable.owner = owner;
                    variable.seen = null;
                    PENDING.append("share\t").append(variable.label()).append('\t').append(owner.label()).append('\n');
                    return;
                }
            }
        }
    }

    private static void compare(Variable variable) {
        Snapshot before = variable.seen;
        try {
            variable.seen = Snapshot.of(variable.value, before, 0);
        } catch (RuntimeException unreadable) { // such as a view of a list that has changed since
            return;
        }
        if (variable.seen != before) {
            variable.seen.writeDifferences(before, variable.label(), "", PENDING);
        }
    }

    /** More steps may follow, as main follows a static initialiser. */
    private static void end(boolean isStopped) {
        for (int place = 0; place < counts.length; place++) {
            if (counts[place] > 0) {
                PENDING.append("count\t").append(place).append('\t').append(counts[place]).append('\n');
            }
        }
        PENDING.append("end\t").append(steps).append(isStopped ? "\t1\n" : "\t0\n");
        flush();
    }

    private static void flush() {
        try (FileOutputStream file = new FileOutputStream("banrye_trace", true)) {
            file.write(PENDING.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
        written += PENDING.length();
        PENDING.setLength(0);
    }
}
