import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** Loads the program's classes anew for one case. */
final class CaseLoader extends ClassLoader {
    private final Classes classes;

    CaseLoader(Classes classes) {
        super(classes.library);
        this.classes = classes;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        byte[] code = classes.code(name);
        return code == null ? classes.shared(name) : defineClass(name, code, 0, code.length);
    }

    /** The program's class files, each read and patched once. */
    static final class Classes {
        private static final int UTF8 = 1;
        private static final int LONG = 5;
        private static final int DOUBLE = 6;
        private static final int CLASS = 7;
        private static final int STRING = 8;
        private static final int FIELD = 9;
        private static final int METHOD = 10;
        /** The size of a constant after its tag, by tag. */
        private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

        final URLClassLoader library;
        private final String inputPath;
        private final Map<String, byte[]> own = new HashMap<>();
        private final Map<String, Class<?>> shared = new HashMap<>();

        Classes(String[] classPath, String inputPath) throws IOException {
            URL[] places = new URL[classPath.length];
            for (int i = 0; i < places.length; i++) {
                places[i] = new File(classPath[i]).toURI().toURL();
            }
            this.library = new URLClassLoader(places);
            this.inputPath = inputPath;
        }

        synchronized Class<?> shared(String name) throws ClassNotFoundException {
            Class<?> found = shared.get(name);
            if (found == null) {
                found = library.loadClass(name);
                shared.put(name, found);
            }
            return found;
        }

        /** Returns null for the host and for a class of the JDK or of Kotlin's library, which all cases share. */
        synchronized byte[] code(String name) throws ClassNotFoundException {
            if (!own.containsKey(name)) {
                URL file = name.startsWith("kotlin.") || name.equals("BanryeHost") ? null : library.findResource(name.replace('.', '/') + ".class");
                try {
                    own.put(name, file == null ? null : patch(read(file)));
                } catch (IOException unreadable) {
                    throw new ClassNotFoundException(name, unreadable);
                }
            }
            return own.get(name);
        }

        private static byte[] read(URL file) throws IOException {
            try (InputStream from = file.openStream()) {
                ByteArrayOutputStream all = new ByteArrayOutputStream();
                byte[] buffer = new byte[8192];
                for (int n; (n = from.read(buffer)) > 0; ) {
                    all.write(buffer, 0, n);
                }
                return all.toByteArray();
            }
        }

        /**
         * Points System.exit, IO.readln and FileDescriptor's streams at BanryeHost, and "/dev/stdin"
         * at the input. Only the constant pool changes, so no instruction moves.
         */
        private byte[] patch(byte[] code) throws IOException {
            ByteBuffer file = ByteBuffer.wrap(code);
            int count = file.getChar(8);
            int[] at = new int[count];
            int end = 10;
            for (int i = 1; i < count; i++) {
                int tag = code[end];
                at[i] = end;
                end += 1 + SIZES[tag] + (tag == UTF8 ? file.getChar(end + 1) : 0);
                if (tag == LONG || tag == DOUBLE) {
                    i++; // these take two entries
                }
            }

            char hostClass = (char) (count + 1);
            char inputName = (char) (count + 2);
            for (int entry : at) {
                int tag = entry == 0 ? 0 : code[entry];
                if (tag == STRING && name(file, at, entry).equals("/dev/stdin")) {
                    file.putChar(entry + 1, inputName);
                } else if (tag == FIELD || tag == METHOD) {
                    String owner = name(file, at, at[file.getChar(entry + 1)]);
                    String member = name(file, at, at[file.getChar(entry + 3)]);
                    if (tag == FIELD
                            ? owner.equals("java/io/FileDescriptor")
                            : owner.equals("java/lang/System") && member.equals("exit")
                                    || owner.equals("java/lang/IO") && member.equals("readln")) {
                        file.putChar(entry + 1, hostClass);
                    }
                }
            }
            file.putChar(8, (char) (count + 3));

            ByteArrayOutputStream patched = new ByteArrayOutputStream();
            DataOutputStream to = new DataOutputStream(patched);
            to.write(code, 0, end);
            to.writeByte(UTF8);
            to.writeUTF("BanryeHost");
            to.writeByte(CLASS);
            to.writeShort(count);
            to.writeByte(UTF8);
            to.writeUTF(inputPath);
            to.write(code, end, code.length - end);
            return patched.toByteArray();
        }

        /** The text that a constant's first index refers to. */
        private static String name(ByteBuffer file, int[] at, int entry) {
            int text = at[file.getChar(entry + 1)];
            return new String(file.array(), text + 3, file.getChar(text + 1), StandardCharsets.ISO_8859_1);
        }
    }
}
