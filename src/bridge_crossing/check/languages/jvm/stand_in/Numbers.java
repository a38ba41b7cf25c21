package standin;

/** Hands out the 0s and 1s that the checker chose for this game. */
public final class Numbers {
    static final int MOST_MARKED_DRAWS = 64;
    private static final String DIGITS = System.getenv("BRIDGE_CROSSING_NUMBERS");
    private static int drawn;
    private static boolean hasLength;

    /** Holds the numbers of a public test while it mocks Randoms. The last number repeats. */
    public static java.util.Iterator<Integer> mocked;
    private static int lastMocked;

    public static int nextMocked() {
        lastMocked = mocked.hasNext() ? mocked.next() : lastMocked;
        return lastMocked;
    }

    /** Tells whether a test has mocked Randoms, so that all but pickNumberInRange give 0 or nothing. */
    public static boolean isBlank() {
        if (mocked != null) {
            Marks.say("hint", Marks.place(new Throwable().getStackTrace()), "other draw");
        }
        return mocked != null;
    }

    public static int next() {
        if (drawn < MOST_MARKED_DRAWS) {
            Marks.say("draws", Marks.hereIfTraced(), "");
        }
        return DIGITS.charAt(drawn++ % DIGITS.length()) - '0';
    }

    public static long seed() {
        return DIGITS.hashCode();
    }

    /** Starts the numbers afresh at each length, since a program may draw before it refuses one. */
    static void hear(String answer) {
        if (!hasLength) {
            drawn = 0;
            // A regular expression would slow the start of each game.
            for (int length = 3; length <= 20; length++) {
                hasLength |= answer.equals(String.valueOf(length));
            }
        }
    }
}
