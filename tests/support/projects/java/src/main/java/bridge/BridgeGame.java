package bridge;

import java.util.List;

public class BridgeGame {
    final String bridge;
    String path = "";
    int attempts = 1;

    BridgeGame(List<String> lanes) {
        bridge = String.join("", lanes);
    }

    void move(String lane) {
        path += lane;
    }

    void retry() {
        path = "";
        attempts++;
    }

    boolean hasFallen() {
        return !bridge.startsWith(path);
    }

    boolean isOver() {
        return hasFallen() || path.equals(bridge);
    }
}
