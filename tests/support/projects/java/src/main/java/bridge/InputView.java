package bridge;

import camp.nextstep.edu.missionutils.Console;

public class InputView {
    int readBridgeSize() {
        int size = Integer.parseInt(ask("다리의 길이를 입력해주세요.", "[3-9]|1[0-9]|20"));
        System.out.println();
        return size;
    }

    String readMoving() {
        return ask("이동할 칸을 선택해주세요. (위: U, 아래: D)", "[UD]");
    }

    String readGameCommand() {
        return ask("게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)", "[RQ]");
    }

    private String ask(String question, String pattern) {
        System.out.println(question);
        try {
            return checked(Console.readLine(), pattern);
        } catch (IllegalArgumentException error) {
            System.out.println(error.getMessage());
            return ask(question, pattern);
        }
    }

    private String checked(String answer, String pattern) {
        if (answer.matches(pattern)) {
            return answer;
        }
        throw new IllegalArgumentException("[ERROR] 잘못된 입력입니다.");
    }
}
