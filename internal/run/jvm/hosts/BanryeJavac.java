import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import javax.tools.ToolProvider;

/** Compiles with the arguments on standard input, with a NUL between them. In a warm host, javac starts only once. */
public final class BanryeJavac {
    private BanryeJavac() {}

    public static void main(String[] unused) throws IOException {
        BufferedReader line = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        String[] arguments = line.readLine().split("\0");
        System.exit(ToolProvider.getSystemJavaCompiler().run(null, System.out, System.out, arguments));
    }
}
