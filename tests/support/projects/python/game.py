from random import randrange

from views import InputView, OutputView


class BridgeGame:
    def __init__(self, size):
        self.bridge = "".join("DU"[randrange(0, 2)] for _ in range(size))
        self.path, self.attempts = "", 1

    def move(self, lane):
        self.path += lane

    def retry(self):
        self.path = ""
        self.attempts += 1

    def has_fallen(self):
        return not self.bridge.startswith(self.path)


def play(game):
    while game.path != game.bridge:
        game.move(InputView.read_moving())
        OutputView.print_map(game)
        if game.has_fallen() and InputView.read_game_command() == "Q":
            return
        if game.has_fallen():
            game.retry()


def main():
    print("다리 건너기 게임을 시작합니다.\n")
    game = BridgeGame(InputView.read_bridge_size())
    print()
    play(game)
    OutputView.print_result(game)


if __name__ == "__main__":
    main()
