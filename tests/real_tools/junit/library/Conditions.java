package bridge;

import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.ArgumentMatchers.anyInt;

import camp.nextstep.edu.missionutils.Randoms;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.NoSuchElementException;
import org.mockito.Mockito;

public class Conditions {
    public static void crossing(Runnable main) {
        ByteArrayOutputStream screen = typing("3\nU\nD\nU");
        assertTimeoutPreemptively(Duration.ofSeconds(10), () -> {
            try (var mock = Mockito.mockStatic(Randoms.class)) {
                mock.when(() -> Randoms.pickNumberInRange(anyInt(), anyInt())).thenReturn(1, 0, 1);
                main.run();
            }
        });
        String shown = screen.toString();
        int upper = shown.indexOf("[ O |   | O ]");
        assertTrue(0 <= upper && upper < shown.indexOf("[   | O |   ]"));
        assertTrue(List.of("최종 게임 결과", "게임 성공 여부: 성공", "총 시도한 횟수: 1").stream().allMatch(shown::contains));
    }

    public static void refusal(Runnable main) {
        ByteArrayOutputStream screen = typing("a");
        assertTimeoutPreemptively(Duration.ofSeconds(1), () -> {
            try {
                main.run();
            } catch (NoSuchElementException endOfInput) {
                // The test has no more to say.
            }
        });
        assertTrue(screen.toString().contains("[ERROR]"));
    }

    private static ByteArrayOutputStream typing(String answers) {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(answers.getBytes()));
        System.setOut(new PrintStream(screen));
        return screen;
    }
}
