package standin;

/** The 0s and 1s that the checker chose for this game. */
public final class Numbers {
    private static final String DIGITS = System.getenv("BRIDGE_CROSSING_NUMBERS");
    private static int drawn;
    private static boolean hasLength;

    public static int next() {
        return DIGITS.charAt(drawn++ % DIGITS.length()) - '0';
    }

    public static long seed() {
        return DIGITS.hashCode();
    }

    /** Numbers that were drawn for a refused length are handed out again. */
    static void hear(String answer) {
        if (!hasLength) {
            drawn = 0;
            hasLength = answer.matches("[3-9]|1[0-9]|20");
        }
    }
}
