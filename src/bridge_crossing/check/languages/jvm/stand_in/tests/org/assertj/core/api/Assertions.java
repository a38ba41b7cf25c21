package org.assertj.core.api;

import java.util.Arrays;
import java.util.Objects;

public class Assertions {
    private final Object actual;

    private Assertions(Object actual) {
        this.actual = actual;
    }

    public static Assertions assertThat(Object actual) {
        return new Assertions(actual);
    }

    public Assertions isEqualTo(Object expected) {
        return demand(Objects.equals(actual, expected));
    }

    public Assertions isTrue() {
        return isEqualTo(true);
    }

    public Assertions isFalse() {
        return isEqualTo(false);
    }

    public Assertions isNotNull() {
        return demand(actual != null);
    }

    public Assertions isIn(Object... values) {
        return demand(Arrays.asList(values).contains(actual));
    }

    public Assertions isBetween(int least, int most) {
        return demand(least <= (Integer) actual && (Integer) actual <= most);
    }

    private Assertions demand(boolean holds) {
        if (!holds) {
            throw new AssertionError("Unexpected: " + actual);
        }
        return this;
    }
}
