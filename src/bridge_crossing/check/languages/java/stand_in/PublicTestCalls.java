package bridge;

/** Makes the same calls as the exercise's public tests, so it compiles only if they would. */
public final class PublicTestCalls implements standin.PublicTests.Calls {
    public Object makeBridge(java.util.Iterator<Integer> numbers) {
        class Generator implements BridgeNumberGenerator { public int generate() { return numbers.next(); } }
        BridgeMaker maker = new BridgeMaker(new Generator());
        java.util.List<String> bridge = maker.makeBridge(3);
        return bridge;
    }

    public void runMain() {
        Application.main(new String[] {});
    }
}
