package bridge

/** Makes the same calls as the exercise's public tests, so it compiles only if they would. */
class PublicTestCalls : standin.PublicTests.Calls {
    override fun makeBridge(numbers: MutableIterator<Int>): Any {
        class Generator : BridgeNumberGenerator { override fun generate(): Int = numbers.next() }
        val maker = BridgeMaker(Generator())
        val bridge: List<String> = maker.makeBridge(3)
        return bridge
    }

    override fun runMain() {
        main()
    }
}
