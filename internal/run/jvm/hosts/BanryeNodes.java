import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/**
 * LeetCode's linked lists and binary trees, to and from the lists that stand for them. How they are
 * written is described in internal/run/program/call.go. The class of a node may be the program's own.
 */
final class BanryeNodes {
    private static final int MOST_NODES = 1_000_000;
    private static final int SHOWN_OF_ENDLESS = 20;

    private final Class<?> type;
    private final Field value;
    private final Field[] links;

    BanryeNodes(Class<?> type) {
        this.type = type;
        value = field("val");
        links = type.getSimpleName().equals("ListNode") ? new Field[] {field("next")} : new Field[] {field("left"), field("right")};
    }

    private Field field(String name) {
        try {
            Field field = type.getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException missing) {
            throw new IllegalArgumentException(missing);
        }
    }

    /** Returns the first node, or null. */
    Object built(List<Object> values) {
        try {
            Constructor<?> constructor = simplestConstructor(type);
            Object[] arguments = anyArguments(constructor);
            Object[] nodes = new Object[values.size()];
            for (int i = 0; i < nodes.length; i++) {
                if (values.get(i) != null) {
                    nodes[i] = constructor.newInstance(arguments);
                    value.set(nodes[i], values.get(i));
                }
            }
            int child = 1;
            for (Object node : nodes) {
                for (int i = 0; node != null && i < links.length && child < nodes.length; i++) {
                    links[i].set(node, nodes[child++]);
                }
            }
            return nodes.length == 0 ? null : nodes[0];
        } catch (ReflectiveOperationException cannotBeMade) {
            throw new IllegalArgumentException(cannotBeMade);
        }
    }

    private static Constructor<?> simplestConstructor(Class<?> type) {
        Constructor<?> simplest = null;
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (simplest == null || constructor.getParameterCount() < simplest.getParameterCount()) {
                simplest = constructor;
            }
        }
        simplest.setAccessible(true);
        return simplest;
    }

    /** Zeros and nulls, and an outer object for an inner class. */
    private Object[] anyArguments(Constructor<?> constructor) throws ReflectiveOperationException {
        Class<?>[] types = constructor.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            boolean isOuter = types[i] == type.getEnclosingClass();
            arguments[i] = isOuter ? simplestConstructor(types[i]).newInstance() : Array.get(Array.newInstance(types[i], 1), 0);
        }
        return arguments;
    }

    List<Object> valuesOf(Object first) throws IllegalAccessException {
        List<Object> values = new ArrayList<>();
        List<Visit> queue = new ArrayList<>();
        queue.add(new Visit(first, null, 1));
        for (int i = 0; i < queue.size(); i++) {
            Visit visit = queue.get(i);
            values.add(visit.node == null ? null : value.get(visit.node));
            if (visit.node == null) {
                continue;
            }
            if (visit.node == visit.above || i >= MOST_NODES) {
                values.subList(Math.min(values.size(), SHOWN_OF_ENDLESS), values.size()).clear();
                values.add("...");
                return values;
            }
            for (Field link : links) {
                queue.add(new Visit(link.get(visit.node), Integer.bitCount(visit.depth) == 1 ? visit.node : visit.above, visit.depth + 1));
            }
        }
        while (values.get(values.size() - 1) == null) {
            values.remove(values.size() - 1);
        }
        return values;
    }

    private static final class Visit {
        final Object node;
        final Object above;
        final int depth;

        Visit(Object node, Object above, int depth) {
            this.node = node;
            this.above = above;
            this.depth = depth;
        }
    }
}
