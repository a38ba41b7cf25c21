package org.assertj.core.util;

public class Strings {
    public static boolean isNullOrEmpty(String text) {
        return text == null || text.isEmpty();
    }
}
