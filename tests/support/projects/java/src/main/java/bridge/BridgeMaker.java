package bridge;

import java.util.ArrayList;
import java.util.List;

public class BridgeMaker {
    private final BridgeNumberGenerator numbers;

    public BridgeMaker(BridgeNumberGenerator numbers) {
        this.numbers = numbers;
    }

    public List<String> makeBridge(int size) {
        List<String> lanes = new ArrayList<>();
        while (lanes.size() < size) {
            lanes.add(List.of("D", "U").get(numbers.generate()));
        }
        return lanes;
    }
}
