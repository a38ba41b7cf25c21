package standin;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Starts the class that its argument names, on UTF-8 streams. */
public final class Launcher {
    public static void main(String[] arguments) throws Throwable {
        System.setOut(Marks.SCREEN);
        System.setErr(Marks.inUtf8(FileDescriptor.err));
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
}
