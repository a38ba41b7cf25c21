package bridge;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

class ApplicationTest {
    @Test
    void 다리_생성_테스트() {
        Queue<Integer> numbers = new ArrayDeque<>(List.of(1, 0, 0));
        List<String> made = new BridgeMaker(numbers::remove).makeBridge(3);
        Assertions.assertEquals(List.of("U", "D", "D"), made);
    }

    @Test
    void 기능_테스트() {
        Conditions.crossing(() -> Application.main(new String[0]));
    }

    @Test
    void 예외_테스트() {
        Conditions.refusal(() -> Application.main(new String[0]));
    }
}
