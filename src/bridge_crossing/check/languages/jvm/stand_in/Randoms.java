package camp.nextstep.edu.missionutils;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import standin.Numbers;

/** Stands in for the exercise's Randoms. The checker decides each choice between two numbers. */
public class Randoms {
    private static final Random OTHERS = new Random(Numbers.seed());

    private Randoms() {
    }

    public static int pickNumberInRange(int first, int last) {
        if (Numbers.mocked != null) {
            return Numbers.nextMocked();
        }
        requireRange(first, last);
        if (last - first == 1) {
            return first + Numbers.next();
        }
        return first + OTHERS.nextInt(last - first + 1);
    }

    public static int pickNumberInList(List<Integer> numbers) {
        return Numbers.isBlank() ? 0 : numbers.get(pickNumberInRange(0, numbers.size() - 1));
    }

    public static List<Integer> pickUniqueNumbersInRange(int first, int last, int count) {
        requireRange(first, last);
        require(0 <= count && count <= last - first + 1, "bad count");
        List<Integer> all = new ArrayList<>();
        for (int number = first; number <= last; number++) {
            all.add(number);
        }
        return Numbers.isBlank() ? new ArrayList<>() : shuffle(all).subList(0, count);
    }

    public static <T> List<T> shuffle(List<T> items) {
        List<T> shuffled = new ArrayList<>(items);
        Collections.shuffle(shuffled, OTHERS);
        return Numbers.isBlank() ? new ArrayList<>() : shuffled;
    }

    private static void requireRange(int first, int last) {
        require(first <= last && last < Integer.MAX_VALUE && last - first < Integer.MAX_VALUE, "bad range");
    }

    private static void require(boolean holds, String problem) {
        if (!holds) {
            throw new IllegalArgumentException(problem);
        }
    }
}
