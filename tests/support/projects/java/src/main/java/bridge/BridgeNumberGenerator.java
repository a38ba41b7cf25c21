package bridge;

/** 0은 아래, 1은 위입니다. */
public interface BridgeNumberGenerator {
    int generate();
}
