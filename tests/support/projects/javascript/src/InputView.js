const { Console } = require("@woowacourse/mission-utils");

function ask(question, pattern, then) {
  const hear = (answer) => {
    if (pattern.test(answer)) return then(answer);
    Console.print("[ERROR] 잘못된 입력입니다.");
    return ask(question, pattern, then);
  };
  Console.readLine(`${question}\n`, hear);
}

const InputView = {
  readBridgeSize: (then) => ask("다리의 길이를 입력해주세요.", /^([3-9]|1[0-9]|20)$/, then),
  readMoving: (then) => ask("이동할 칸을 선택해주세요. (위: U, 아래: D)", /^[UD]$/, then),
  readGameCommand: (then) => ask("게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)", /^[RQ]$/, then),
  close: () => Console.close(),
};

module.exports = InputView;
