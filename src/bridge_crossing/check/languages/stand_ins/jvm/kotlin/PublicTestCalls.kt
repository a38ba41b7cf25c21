package bridge

/** The calls that the exercise's public tests make, each compiled against the project. */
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
