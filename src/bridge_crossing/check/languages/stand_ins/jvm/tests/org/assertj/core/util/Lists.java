package org.assertj.core.util;

import java.util.ArrayList;
import java.util.Arrays;

/** The real library brings AssertJ along, and learners copy this call from the public test. */
public class Lists {
    @SafeVarargs
    public static <T> ArrayList<T> newArrayList(T... items) {
        return new ArrayList<>(Arrays.asList(items));
    }
}
