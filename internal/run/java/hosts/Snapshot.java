package banrye;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.Stack;

/** A program's value as the tracer last saw it: a text, or a list with a letter for its kind. None of the program's own methods is called. */
final class Snapshot {
    /** How many items are kept of a list with no lists in it, and of any other at each depth. */
    private static final int MOST_FLAT_ITEMS = 2000;
    private static final int[] MOST_ITEMS = {128, 128, 16, 12};
    private static final int MOST_LETTERS = 200;
    private static final char TEXT = '=';
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();

    private final char kind;
    private final String text;
    private final List<Snapshot> items;
    /** What the value can be compared with quickly, or null: itself if it is constant, or a copy of an array of primitives. */
    private Object copy;

    private Snapshot(char kind, String text, List<Snapshot> items) {
        this.kind = kind;
        this.text = text;
        this.items = items;
    }

    static boolean isList(Object value) {
        return value != null && !isConstant(value) && (value.getClass().isArray() || isLibrarys(value) && (value instanceof Collection || value instanceof Map));
    }

    static boolean isShown(Object value) {
        return value == null || isConstant(value) || value instanceof StringBuilder || isList(value);
    }

    private static boolean isConstant(Object value) {
        return value instanceof Number && isLibrarys(value) || value instanceof Boolean || value instanceof Character || value instanceof String || value instanceof Enum;
    }

    private static boolean isLibrarys(Object value) {
        return value.getClass().getClassLoader() == null;
    }

    /** Of a class in the library these are only the public ones, such as those of a Point. */
    static List<Field> fieldsOf(Class<?> type, boolean statics) {
        List<Field> fields = statics ? null : FIELDS.get(type);
        if (fields != null) {
            return fields;
        }
        fields = new ArrayList<>();
        boolean isOwn = type.getClassLoader() != null;
        if (isOwn && !statics) {
            fields.addAll(fieldsOf(type.getSuperclass(), false));
        }
        for (Field field : isOwn ? type.getDeclaredFields() : type.getFields()) {
            if (Modifier.isStatic(field.getModifiers()) == statics && !field.isSynthetic()) {
                field.setAccessible(isOwn);
                fields.add(field);
            }
        }
        if (!statics) {
            FIELDS.put(type, fields);
        }
        return fields;
    }

    static Object valueOf(Field field, Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException hidden) {
            return null;
        }
    }

    /** Returns before itself, which may be null, if nothing has changed. */
    static Snapshot of(Object value, Snapshot before, int depth) {
        if (depth == MOST_ITEMS.length || !isList(value)) {
            return ofText(value, before);
        }
        Class<?> itemType = value.getClass().getComponentType();
        Object copy = null;
        if (itemType != null && itemType.isPrimitive()) {
            int length = Math.min(Array.getLength(value), depth == 0 ? MOST_FLAT_ITEMS : MOST_ITEMS[depth]);
            copy = value;
            if (length < Array.getLength(value) || before == null || !Objects.deepEquals(value, before.copy)) {
                copy = Array.newInstance(itemType, length);
                System.arraycopy(value, 0, copy, 0, length);
            }
            if (copy == value || before != null && Objects.deepEquals(copy, before.copy)) {
                return before;
            }
        }
        List<Object> values = itemsOf(value, depth);
        List<Snapshot> earlier = before == null ? Collections.<Snapshot>emptyList() : before.items;
        Snapshot now = new Snapshot(kindOf(value), "", new ArrayList<Snapshot>(values.size()));
        for (int i = 0; i < values.size(); i++) {
            now.items.add(of(values.get(i), i < earlier.size() ? earlier.get(i) : null, depth + 1));
        }
        now.copy = copy;
        return copy == null && before != null && before.kind == now.kind && now.items.equals(earlier) ? before : now;
    }

    private static Snapshot ofText(Object value, Snapshot before) {
        if (before != null && before.copy != null && before.copy.equals(value)) {
            return before;
        }
        String text = textOf(value, 0);
        if (before != null && before.kind == TEXT && before.text.equals(text)) {
            return before;
        }
        Snapshot now = new Snapshot(TEXT, text, Collections.<Snapshot>emptyList());
        now.copy = isConstant(value) ? value : null;
        return now;
    }

    private static char kindOf(Object list) {
        if (list instanceof Queue) {
            return list instanceof PriorityQueue ? 'h' : 'q';
        }
        return list instanceof Stack ? 's' : list instanceof Set || list instanceof Map ? 'g' : 'a';
    }

    private static List<Object> itemsOf(Object list, int depth) {
        List<Object> items = new ArrayList<>();
        Iterator<?> rest = list instanceof Map ? ((Map<?, ?>) list).entrySet().iterator() : list instanceof Collection ? ((Collection<?>) list).iterator() : null;
        int most = MOST_ITEMS[depth];
        while (items.size() < most && (rest == null ? items.size() < Array.getLength(list) : rest.hasNext())) {
            items.add(rest == null ? Array.get(list, items.size()) : rest.next());
            if (depth == 0 && items.size() == 1 && !isList(items.get(0))) {
                most = MOST_FLAT_ITEMS;
            }
        }
        return items;
    }

    private static String textOf(Object value, int depth) {
        if (value instanceof String || value instanceof StringBuilder || value instanceof Character) {
            return excerpt(value instanceof Character ? value.toString() : (CharSequence) value);
        }
        if (value == null || isConstant(value)) {
            return value instanceof Enum ? ((Enum<?>) value).name() : excerpt(String.valueOf(value));
        }
        if (depth > 2) {
            return "…";
        }
        if (value instanceof Map.Entry && isLibrarys(value)) {
            return textOf(((Map.Entry<?, ?>) value).getKey(), depth) + ": " + textOf(((Map.Entry<?, ?>) value).getValue(), depth);
        }
        List<String> parts = new ArrayList<>();
        if (isList(value)) {
            for (Object item : itemsOf(value, 2)) {
                parts.add(textOf(item, depth + 1));
            }
            return "[" + String.join(", ", parts) + "]";
        }
        for (Field field : fieldsOf(value.getClass(), false)) {
            parts.add(field.getName() + "=" + textOf(valueOf(field, value), depth + 1));
        }
        return "(" + String.join(", ", parts) + ")";
    }

    /** A StringBuilder changes at its end, so that is what is kept of it. */
    private static String excerpt(CharSequence whole) {
        int length = whole.length();
        String kept = length <= MOST_LETTERS ? whole.toString()
            : whole instanceof String ? whole.subSequence(0, MOST_LETTERS) + "…" : "…" + whole.subSequence(length - MOST_LETTERS, length);
        for (int i = 0; i < kept.length(); i++) {
            if (kept.charAt(i) < ' ') {
                return kept.replace("\t", "\\t").replace("\n", "\\n").replace("\r", "\\r").replace("\0", "\\0");
            }
        }
        return length == 0 ? "\"\"" : kept;
    }

    /** Writes the lines that make this of before, which may be null. at is the indices so far. */
    void writeDifferences(Snapshot before, String variable, String at, StringBuilder out) {
        if (before == null || before.kind != kind || !before.text.equals(text)) {
            write(out.append("set\t").append(variable).append('\t').append(at)).append('\n');
        } else if (before.items.size() == items.size()) {
            for (int i = 0; i < items.size(); i++) {
                if (items.get(i) != before.items.get(i)) {
                    items.get(i).writeDifferences(before.items.get(i), variable, at + " " + i, out);
                }
            }
        } else {
            int start = 0;
            int oldEnd = before.items.size();
            int end = items.size();
            while (start < Math.min(oldEnd, end) && items.get(start).isLike(before.items.get(start))) {
                start++;
            }
            while (start < Math.min(oldEnd, end) && items.get(end - 1).isLike(before.items.get(oldEnd - 1))) {
                oldEnd--;
                end--;
            }
            out.append("splice\t").append(variable).append('\t').append(at).append('\t').append(start).append('\t').append(oldEnd - start);
            new Snapshot('a', "", items.subList(start, end)).write(out).append('\n');
        }
    }

    private boolean isLike(Snapshot other) {
        boolean isLike = kind == other.kind && text.equals(other.text) && items.size() == other.items.size();
        for (int i = 0; isLike && this != other && i < items.size(); i++) {
            isLike = items.get(i).isLike(other.items.get(i));
        }
        return isLike;
    }

    private StringBuilder write(StringBuilder out) {
        out.append('\t').append(kind).append(text);
        for (Snapshot item : items) {
            item.write(out);
        }
        return kind == TEXT ? out : out.append("\t]");
    }
}
