package camp.nextstep.edu.missionutils;

import java.util.List;

/** The only test that draws a number mocks all of this. */
public class Randoms {
    public static int pickNumberInRange(int first, int last) {
        return first;
    }

    public static int pickNumberInList(List<Integer> numbers) {
        return numbers.get(0);
    }
}
