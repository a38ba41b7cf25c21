package org.junit.jupiter.api;

import java.util.Objects;

public class Assertions {
    public static void assertTrue(boolean holds, String... message) {
        if (!holds) {
            throw new AssertionError(String.join("", message));
        }
    }

    public static void assertFalse(boolean holds, String... message) {
        assertTrue(!holds, message);
    }

    public static void assertNotNull(Object value, String... message) {
        assertTrue(value != null, message);
    }

    public static void assertEquals(Object expected, Object actual, String... message) {
        assertTrue(Objects.equals(expected, actual), message);
    }
}
