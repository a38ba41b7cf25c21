package bridge;

public class Application {
    private final InputView input = new InputView();
    private final OutputView output = new OutputView();

    public static void main(String[] args) {
        new Application().play();
    }

    private void play() {
        output.printGreeting();
        BridgeMaker maker = new BridgeMaker(new BridgeRandomNumberGenerator());
        BridgeGame game = new BridgeGame(maker.makeBridge(input.readBridgeSize()));
        do {
            attempt(game);
        } while (game.hasFallen() && retries(game));
        output.printResult(game);
    }

    private void attempt(BridgeGame game) {
        while (!game.isOver()) {
            game.move(input.readMoving());
            output.printMap(game);
        }
    }

    private boolean retries(BridgeGame game) {
        boolean again = input.readGameCommand().equals("R");
        if (again) {
            game.retry();
        }
        return again;
    }
}
