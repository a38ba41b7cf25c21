package standin;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.Timer;
import java.util.TimerTask;

/** Starts the class that its argument names, on UTF-8 streams. */
public final class Launcher {
    public static void main(String[] arguments) throws Throwable {
        System.setOut(Marks.SCREEN);
        System.setErr(Marks.inUtf8(FileDescriptor.err));
        System.setIn(new BufferedInputStream(new Keyboard()));
        if (Marks.TRACED != null) {
            trace(Thread.currentThread());
        }
        try {
            start(arguments[0]);
        } catch (ClassNotFoundException | NoSuchMethodException missing) {
            Marks.say("no entry", "", arguments[0].replace("Kt", "") + ": main");
            System.exit(1);
        } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
            Marks.threw(wrapped.getCause());
            throw wrapped.getCause();
        }
    }

    private static void trace(Thread main) {
        System.setOut(new PrintStream(Marks.SCREEN, true, StandardCharsets.UTF_8) {
            @Override
            public void write(byte[] bytes, int offset, int length) {
                super.write(bytes, offset, length);
                String text = new String(bytes, offset, length, StandardCharsets.UTF_8);
                Marks.trace("prints", new Throwable().getStackTrace(), text);
            }
        });
        new Timer(true).schedule(new TimerTask() {
            @Override
            public void run() {
                Marks.trace("busy", main.getStackTrace(), "");
            }
        }, 400, 400);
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
