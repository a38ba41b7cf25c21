package org.assertj.core.util;

import java.util.List;

/** Stands in for AssertJ's Arrays, which an editor offers beside java.util.Arrays. */
public class Arrays {
    public static List<Object> asList(Object array) {
        List<Object> items = new java.util.ArrayList<>();
        for (int index = 0; index < java.lang.reflect.Array.getLength(array); index++) {
            items.add(java.lang.reflect.Array.get(array, index));
        }
        return items;
    }
}
