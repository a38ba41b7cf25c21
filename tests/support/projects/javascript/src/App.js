const BridgeGame = require("./BridgeGame");
const BridgeMaker = require("./BridgeMaker");
const BridgeRandomNumberGenerator = require("./BridgeRandomNumberGenerator");
const InputView = require("./InputView");
const OutputView = require("./OutputView");

class App {
  play() {
    OutputView.print("다리 건너기 게임을 시작합니다.\n");
    InputView.readBridgeSize((size) => {
      OutputView.print("");
      this.game = new BridgeGame(BridgeMaker.makeBridge(Number(size), BridgeRandomNumberGenerator.generate));
      this.askMove();
    });
  }

  askMove() {
    InputView.readMoving((lane) => {
      this.game.move(lane);
      OutputView.printMap(this.game);
      if (this.game.hasFallen()) return this.askCommand();
      if (this.game.isCrossed()) return this.end();
      return this.askMove();
    });
  }

  askCommand() {
    InputView.readGameCommand((command) => {
      if (command === "Q") return this.end();
      this.game.retry();
      return this.askMove();
    });
  }

  end() {
    OutputView.printResult(this.game);
    InputView.close();
  }
}

module.exports = App;
