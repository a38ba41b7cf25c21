package bridge

import camp.nextstep.edu.missionutils.Randoms

fun interface BridgeNumberGenerator {
    fun generate(): Int
}

class BridgeRandomNumberGenerator : BridgeNumberGenerator {
    override fun generate() = Randoms.pickNumberInRange(0, 1)
}

class BridgeMaker(private val numbers: BridgeNumberGenerator) {
    fun makeBridge(size: Int) = List(size) { listOf("D", "U")[numbers.generate()] }
}

class BridgeGame(private val bridge: List<String>) {
    val path = mutableListOf<String>()
    var attempts = 1
    val hasFallen get() = path != bridge.take(path.size)
    val isOver get() = hasFallen || path == bridge

    fun move(lane: String) = path.add(lane)

    fun retry(): Boolean {
        path.clear()
        attempts++
        return true
    }
}
