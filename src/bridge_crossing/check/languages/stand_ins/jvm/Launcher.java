package standin;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;

/** Starts the class that its argument names, on UTF-8 streams. */
public final class Launcher {
    static final PrintStream SCREEN = inUtf8(FileDescriptor.out);

    public static void main(String[] arguments) throws Throwable {
        System.setOut(SCREEN);
        System.setErr(inUtf8(FileDescriptor.err));
        System.setIn(new BufferedInputStream(new Keyboard()));
        try {
            start(arguments[0]);
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    private static void start(String entry) throws ReflectiveOperationException {
        if (System.getenv("BRIDGE_CROSSING_MAKER_ONLY") != null) {
            Maker.call();
            return;
        }
        Method main = Class.forName(entry).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
    }

    private static PrintStream inUtf8(FileDescriptor stream) {
        return new PrintStream(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
    }
}
