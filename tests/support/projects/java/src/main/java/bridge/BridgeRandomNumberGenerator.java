package bridge;

import static camp.nextstep.edu.missionutils.Randoms.pickNumberInRange;

public class BridgeRandomNumberGenerator implements BridgeNumberGenerator {
    public int generate() {
        return pickNumberInRange(0, 1);
    }
}
