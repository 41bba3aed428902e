import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Calls a solution that is a method, with the JSON values on standard input as its arguments. The
 * protocol is described in internal/run/program/call.go. It has no lambdas, since the
 * warm host loads it anew for each case.
 */
public final class BanryeCall {
    // Stands for an int or null.
    private static final Class<?> NODE_VALUE = Void.class;

    // banrye wrote the line: it has no spaces outside strings.
    private final String line;
    private int at;

    private BanryeCall(String line) {
        this.line = line;
    }

    public static void main(String[] ignored) throws Throwable {
        PrintStream out = System.out;
        List<List<String>> calls = new ArrayList<>();
        calls.add(new ArrayList<String>());
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            if (line.isEmpty()) {
                calls.add(new ArrayList<String>());
            } else {
                calls.get(calls.size() - 1).add(line);
            }
        }
        Class<?> owner = Class.forName(System.getProperty("banrye.class"));
        String reply = "";
        for (int number = 0; number < calls.size() && !reply.startsWith("unfit"); number++) {
            reply = call(owner, calls.get(number), number);
        }
        out.print("\002banrye " + reply + "\003");
        out.flush();
    }

    private static String call(Class<?> owner, List<String> lines, int number) throws Throwable {
        int unfit = 0;
        for (Method method : owner.getDeclaredMethods()) {
            Type[] types = method.getGenericParameterTypes();
            if (!method.getName().equals(System.getProperty("banrye.method")) || types.length != lines.size()) {
                continue;
            }
            Object[] values = new Object[types.length];
            try {
                for (unfit = 1; unfit <= types.length; unfit++) {
                    values[unfit - 1] = new BanryeCall(lines.get(unfit - 1)).read(types[unfit - 1]);
                }
            } catch (IllegalArgumentException doesNotFit) {
                continue;
            }
            StringBuilder reply = new StringBuilder("result ");
            String answerType = (isInPlace(method) ? types[0] : method.getGenericReturnType()).getTypeName();
            boolean nullIsEmpty = answerType.contains("ListNode") || answerType.contains("TreeNode");
            write(reply, answerOf(method, values, invoke(owner, method, values)), nullIsEmpty);
            return reply.toString();
        }
        return "unfit " + number + " " + unfit;
    }

    private static boolean isInPlace(Method method) {
        return System.getProperty("banrye.inPlace").equals("all") || method.getReturnType() == void.class;
    }

    private static boolean isNode(Class<?> type) {
        return type.getSimpleName().equals("ListNode") || type.getSimpleName().equals("TreeNode");
    }

    private static Object answerOf(Method method, Object[] values, Object result) {
        if (isInPlace(method)) {
            return values[0];
        }
        if (System.getProperty("banrye.inPlace").equals("first-k") && result instanceof Integer) {
            List<?> items = itemsOf(values[0]);
            int count = (Integer) result;
            return count < 0 || count > items.size() ? result : items.subList(0, count);
        }
        return result;
    }

    private static List<?> itemsOf(Object value) {
        if (value instanceof List) {
            return (List<?>) value;
        }
        List<Object> items = new ArrayList<>();
        for (int i = 0; value.getClass().isArray() && i < Array.getLength(value); i++) {
            items.add(Array.get(value, i));
        }
        return items;
    }

    private static Object invoke(Class<?> owner, Method method, Object[] values) throws Throwable {
        try {
            Object instance = null;
            if (!Modifier.isStatic(method.getModifiers())) {
                Constructor<?> constructor = owner.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            method.setAccessible(true);
            return method.invoke(instance, values);
        } catch (InvocationTargetException thrown) {
            throw withoutOurFrames(thrown.getCause());
        }
    }

    private static Throwable withoutOurFrames(Throwable thrown) {
        StackTraceElement[] frames = thrown.getStackTrace();
        int own = frames.length;
        while (own > 0 && frames[own - 1].getClassName().matches("(Banrye(Call|Host)|java\\.|jdk\\.|sun\\.).*")) {
            own--;
        }
        thrown.setStackTrace(Arrays.copyOf(frames, own));
        return thrown;
    }

    private static void require(boolean fits) {
        if (!fits) {
            throw new IllegalArgumentException();
        }
    }

    private static Class<?> classOf(Type type) {
        if (type instanceof GenericArrayType) {
            return Array.newInstance(classOf(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        }
        if (type instanceof ParameterizedType) {
            return classOf(((ParameterizedType) type).getRawType());
        }
        if (type instanceof WildcardType) { // as Kotlin declares a list of lists
            return classOf(((WildcardType) type).getUpperBounds()[0]);
        }
        require(type instanceof Class);
        return (Class<?>) type;
    }

    private Object read(Type type) {
        if (type instanceof WildcardType) {
            return read(((WildcardType) type).getUpperBounds()[0]);
        }
        Class<?> raw = classOf(type);
        if (raw.isArray()) {
            List<Object> items = readList(type instanceof GenericArrayType ? ((GenericArrayType) type).getGenericComponentType() : raw.getComponentType());
            Object array = Array.newInstance(raw.getComponentType(), items.size());
            for (int i = 0; i < items.size(); i++) {
                Array.set(array, i, items.get(i));
            }
            return array;
        }
        if (type instanceof ParameterizedType && raw.isAssignableFrom(ArrayList.class)) {
            return readList(((ParameterizedType) type).getActualTypeArguments()[0]);
        }
        if (isNode(raw)) {
            return new BanryeNodes(raw).built(readList(NODE_VALUE));
        }
        if (raw == String.class) {
            return readString();
        }
        if (raw == char.class || raw == Character.class) {
            String word = readString();
            require(word.length() == 1);
            return word.charAt(0);
        }
        return readToken(raw);
    }

    private List<Object> readList(Type item) {
        require(line.charAt(at++) == '[');
        List<Object> items = new ArrayList<>();
        while (line.charAt(at) != ']') {
            items.add(read(item));
            at += line.charAt(at) == ',' ? 1 : 0;
        }
        at++;
        return items;
    }

    private String readString() {
        require(line.charAt(at++) == '"');
        StringBuilder value = new StringBuilder();
        for (char c = line.charAt(at++); c != '"'; c = line.charAt(at++)) {
            if (c != '\\') {
                value.append(c);
                continue;
            }
            char letter = line.charAt(at++);
            int known = "nrtbf".indexOf(letter);
            if (letter == 'u') {
                letter = (char) Integer.parseInt(line.substring(at, at + 4), 16);
                at += 4;
            }
            value.append(known < 0 ? letter : "\n\r\t\b\f".charAt(known));
        }
        return value.toString();
    }

    /** A NumberFormatException, as for a number that is too large, is an IllegalArgumentException. */
    private Object readToken(Class<?> type) {
        int start = at;
        while (at < line.length() && line.charAt(at) != ',' && line.charAt(at) != ']') {
            at++;
        }
        String token = line.substring(start, at);
        if (type == NODE_VALUE) {
            return token.equals("null") ? null : Integer.valueOf(token);
        }
        if (type == int.class || type == Integer.class) {
            return Integer.valueOf(token);
        }
        if (type == long.class || type == Long.class) {
            return Long.valueOf(token);
        }
        if (type == double.class || type == Double.class) {
            return Double.valueOf(token);
        }
        if (type == float.class || type == Float.class) {
            return Float.valueOf(token);
        }
        require((type == boolean.class || type == Boolean.class) && (token.equals("true") || token.equals("false")));
        return Boolean.valueOf(token);
    }

    private static void write(StringBuilder out, Object value, boolean nullIsEmpty) throws IllegalAccessException {
        if (value == null && nullIsEmpty) {
            out.append("[]");
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (isNode(value.getClass())) {
            write(out, new BanryeNodes(value.getClass()).valuesOf(value), false);
        } else if (value.getClass().isArray()) {
            out.append('[');
            for (int i = 0; i < Array.getLength(value); i++) {
                write(out.append(i > 0 ? "," : ""), Array.get(value, i), nullIsEmpty);
            }
            out.append(']');
        } else if (value instanceof Iterable) {
            String separator = "";
            out.append('[');
            for (Object item : (Iterable<?>) value) {
                write(out.append(separator), item, nullIsEmpty);
                separator = ",";
            }
            out.append(']');
        } else {
            writeString(out, value.toString());
        }
    }

    private static void writeString(StringBuilder out, String value) {
        out.append('"');
        for (char c : value.toCharArray()) {
            if (c < ' ') {
                out.append(String.format("\\u%04x", (int) c));
            } else {
                out.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        out.append('"');
    }
}
