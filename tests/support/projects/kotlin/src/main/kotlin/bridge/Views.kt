package bridge

import camp.nextstep.edu.missionutils.Console

object InputView {
    fun readBridgeSize() = ask("다리의 길이를 입력해주세요.", "[3-9]|1[0-9]|20").toInt().also { println() }

    fun readMoving() = ask("이동할 칸을 선택해주세요. (위: U, 아래: D)", "[UD]")

    fun readGameCommand() = ask("게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)", "[RQ]")

    private fun ask(question: String, pattern: String): String {
        println(question)
        try {
            return checked(Console.readLine(), pattern)
        } catch (error: IllegalArgumentException) {
            println(error.message)
            return ask(question, pattern)
        }
    }

    private fun checked(answer: String, pattern: String): String {
        require(Regex(pattern).matches(answer)) { "[ERROR] 잘못된 입력입니다." }
        return answer
    }
}

object OutputView {
    fun printMap(game: BridgeGame) = println("${row(game, "U")}\n${row(game, "D")}\n")

    fun printResult(game: BridgeGame) {
        println("최종 게임 결과")
        printMap(game)
        println("게임 성공 여부: ${outcome(game)}\n총 시도한 횟수: ${game.attempts}")
    }

    private fun row(game: BridgeGame, lane: String) =
        game.path.indices.joinToString(" | ", "[ ", " ]") { cell(game, lane, it) }

    private fun cell(game: BridgeGame, lane: String, step: Int) = when {
        game.path[step] != lane -> " "
        game.hasFallen && step == game.path.lastIndex -> "X"
        else -> "O"
    }

    private fun outcome(game: BridgeGame): String {
        when (game.hasFallen) { // Kotlin 1.6 takes this, and Kotlin 2 by itself does not.
            true -> return "실패"
        }
        return "성공"
    }
}
