package org.assertj.core.util;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The real library brings AssertJ along, and learners copy this call from the public test. */
public class Lists {
    @SafeVarargs
    public static <T> ArrayList<T> newArrayList(T... items) {
        return new ArrayList<>(Arrays.asList(items));
    }

    public static <T> ArrayList<T> newArrayList(Iterable<? extends T> items) {
        ArrayList<T> list = new ArrayList<>();
        items.forEach(list::add);
        return list;
    }

    @SafeVarargs
    public static <T> List<T> list(T... items) {
        return newArrayList(items);
    }

    public static <T> List<T> emptyList() {
        return List.of();
    }
}
