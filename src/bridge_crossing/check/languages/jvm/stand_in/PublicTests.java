package standin;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.Stream;

/**
 * Gives the project the conditions of the exercise's JUnit tests: one JVM, and for each
 * test new streams, an input that ends, and a time limit. The checker reads the output.
 */
public final class PublicTests {
    public interface Calls {
        Object makeBridge(java.util.Iterator<Integer> numbers);

        void runMain();
    }

    private static final int MOST_OUTPUT = 200_000;
    private static volatile int readsPastTheEnd;
    private static volatile StackTraceElement[] readPastTheEnd;

    public static void main(String[] arguments) throws Exception {
        Calls calls = (Calls) Class.forName("bridge.PublicTestCalls").getConstructor().newInstance();
        for (String test : System.getenv("BRIDGE_CROSSING_TESTS").split(" ")) {
            Marks.say("began", "", test);
            if (!run(test, calls)) {
                break;
            }
        }
        Runtime.getRuntime().halt(0);
    }

    /** Runs one test, and returns whether it ended in time. */
    private static boolean run(String test, Calls calls) throws InterruptedException {
        ByteArrayOutputStream output = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                super.write(bytes, offset, size() < MOST_OUTPUT ? length : 0);
            }
        };
        System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
        Numbers.mocked = test.equals("game") ? List.of(1, 0, 1).iterator() : null;
        readsPastTheEnd = 0;
        Thread thread = new Thread(() -> perform(test, calls));
        boolean isInTime = endsWithin(thread, test.equals("error") ? 1000 : 10_000);
        String printed = output.toString(StandardCharsets.UTF_8);
        Marks.SCREEN.print(isInTime ? printed : printed.substring(0, Math.min(printed.length(), 2000)));
        if (readsPastTheEnd > 2) {
            Marks.say("hint", Marks.place(readPastTheEnd), "reads past the end");
        }
        Marks.say("ended", "", isInTime ? "" : "late");
        return isInTime;
    }

    private static void perform(String test, Calls calls) {
        try {
            if (test.equals("maker")) {
                type("");
                System.out.println("\nmakeBridge(3) = " + bridgeOf(calls));
                return;
            }
            type(test.equals("game") ? "3\nU\nD\nU" : "a");
            calls.runMain();
        } catch (Throwable error) {
            if (!(test.equals("error") && error instanceof NoSuchElementException)) {
                Marks.threw(error);
            }
        }
    }

    /** Makes a bridge of 1, 0, 0. The real test throws at a fourth draw; this one counts them all first. */
    private static Object bridgeOf(Calls calls) {
        int[] draws = {0};
        Object bridge = calls.makeBridge(Stream.generate(() -> {
            Marks.say("draws", Marks.place(new Throwable().getStackTrace()), "");
            return ++draws[0] == 1 ? 1 : 0;
        }).limit(Numbers.MOST_MARKED_DRAWS).iterator());
        if (draws[0] > 3) {
            throw new NoSuchElementException();
        }
        return bridge;
    }

    private static void type(String answers) {
        System.setIn(new ByteArrayInputStream(answers.getBytes(StandardCharsets.UTF_8)) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                int count = super.read(buffer, offset, length);
                if (count < 0 && ++readsPastTheEnd == 1) {
                    readPastTheEnd = new Throwable().getStackTrace();
                }
                return count;
            }
        });
    }

    /** Runs a test's thread. Only the time that it runs or sleeps counts, so a busy machine fails nobody. */
    private static boolean endsWithin(Thread thread, int limit) throws InterruptedException {
        thread.start();
        for (long slept = 0, ran = 0; slept + ran < limit; ) {
            thread.join(50);
            if (!thread.isAlive()) {
                return true;
            }
            slept += thread.getState() == Thread.State.RUNNABLE ? 0 : 50;
            ran = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) / 1_000_000;
        }
        return false;
    }
}
