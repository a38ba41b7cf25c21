package bridge

fun main() {
    println("다리 건너기 게임을 시작합니다.\n")
    val maker = BridgeMaker(BridgeRandomNumberGenerator())
    val game = BridgeGame(maker.makeBridge(InputView.readBridgeSize()))
    do {
        attempt(game)
    } while (game.hasFallen && InputView.readGameCommand() == "R" && game.retry())
    OutputView.printResult(game)
}

private fun attempt(game: BridgeGame) {
    while (!game.isOver) {
        game.move(InputView.readMoving())
        OutputView.printMap(game)
    }
}
