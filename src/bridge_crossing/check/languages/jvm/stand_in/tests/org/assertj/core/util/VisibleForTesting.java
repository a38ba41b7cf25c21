package org.assertj.core.util;

public @interface VisibleForTesting {
}
