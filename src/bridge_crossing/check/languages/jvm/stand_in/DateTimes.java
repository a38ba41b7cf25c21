package camp.nextstep.edu.missionutils;

/** Stands in for the DateTimes of the library's version 1.2. */
public class DateTimes {
    private DateTimes() {
    }

    public static java.time.LocalDateTime now() {
        return java.time.LocalDateTime.now();
    }
}
