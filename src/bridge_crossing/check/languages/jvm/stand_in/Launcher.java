package standin;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Timer;
import java.util.TimerTask;

/** Starts a class on UTF-8 streams. Its arguments are that class, and the declared Java version. */
public final class Launcher {
    public static void main(String[] arguments) throws Throwable {
        System.setOut(Marks.SCREEN);
        System.setErr(Marks.inUtf8(FileDescriptor.err));
        System.setIn(new BufferedInputStream(new Keyboard()));
        if (Marks.TRACED != null) {
            trace(Thread.currentThread());
        }
        try {
            start(arguments[0], Integer.parseInt(arguments[1]));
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
            private int ticks;

            @Override
            public void run() {
                if (Marks.TRACED.equals(String.valueOf(Keyboard.answersHeard)) && ++ticks == 15) {
                    Marks.trace("busy", main.getStackTrace(), "");
                }
            }
        }, 20, 20);
    }

    private static void start(String entry, int release) throws ReflectiveOperationException {
        Class<?> type = Class.forName(entry);
        Method main = release >= 25 ? anyMain(type) : type.getMethod("main", String[].class);
        main.setAccessible(true);
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            if (release < 25) {
                throw new NoSuchMethodException();
            }
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    /** From Java 25, main need not be public or static, nor take any arguments. */
    private static Method anyMain(Class<?> type) throws NoSuchMethodException {
        for (Class<?>[] parameters : new Class<?>[][] {{String[].class}, {}}) {
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                for (Method method : owner.getDeclaredMethods()) {
                    boolean fits = method.getName().equals("main") && Arrays.equals(method.getParameterTypes(), parameters);
                    if (fits && !Modifier.isPrivate(method.getModifiers())) {
                        return method;
                    }
                }
            }
        }
        throw new NoSuchMethodException();
    }
}
