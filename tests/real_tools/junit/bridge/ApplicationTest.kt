package bridge

import org.junit.jupiter.api.Assertions
import org.junit.jupiter.api.Test

class ApplicationTest {
    @Test
    fun `다리 생성 테스트`() {
        val numbers = listOf(1, 0, 0).iterator()
        val made: List<String> = BridgeMaker(BridgeNumberGenerator(numbers::next)).makeBridge(3)
        Assertions.assertEquals(listOf("U", "D", "D"), made)
    }

    @Test
    fun `기능 테스트`() = Conditions.crossing { main() }

    @Test
    fun `예외 테스트`() = Conditions.refusal { main() }
}
