package bridge;

public class OutputView {
    void printGreeting() {
        System.out.println("다리 건너기 게임을 시작합니다.\n");
    }

    void printMap(BridgeGame game) {
        System.out.println(row(game, 'U', 'D') + "\n" + row(game, 'D', 'U') + "\n");
    }

    void printResult(BridgeGame game) {
        System.out.println("최종 게임 결과");
        printMap(game);
        System.out.println("게임 성공 여부: " + outcome(game));
        System.out.println("총 시도한 횟수: " + game.attempts);
    }

    private String row(BridgeGame game, char lane, char other) {
        String cells = game.path.replace(lane, 'O').replace(other, ' ');
        if (game.hasFallen()) {
            cells = cells.replaceAll("O$", "X");
        }
        return "[ " + String.join(" | ", cells.split("")) + " ]";
    }

    private String outcome(BridgeGame game) {
        if (game.hasFallen()) {
            return "실패";
        }
        return "성공";
    }
}
