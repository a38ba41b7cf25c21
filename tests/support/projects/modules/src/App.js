import BridgeGame from "./BridgeGame.js";
import BridgeMaker from "./BridgeMaker.js";
import BridgeRandomNumberGenerator from "./BridgeRandomNumberGenerator.js";
import InputView from "./InputView.js";
import OutputView from "./OutputView.js";

class App {
  async run() {
    OutputView.print("다리 건너기 게임을 시작합니다.\n");
    const size = await InputView.readBridgeSize();
    OutputView.print("");
    const game = new BridgeGame(BridgeMaker.makeBridge(Number(size), BridgeRandomNumberGenerator.generate));
    await this.play(game);
    OutputView.printResult(game);
  }

  async play(game) {
    while (!game.isCrossed()) {
      await this.step(game);
      if (!game.hasFallen()) continue;
      const command = await InputView.readGameCommand();
      if (command === "Q") return;
      game.retry();
    }
  }

  async step(game) {
    const lane = await InputView.readMoving();
    game.move(lane);
    OutputView.printMap(game);
  }
}

export default App;
