const { Console } = require("@woowacourse/mission-utils");

function check(answer, pattern) {
  if (!pattern.test(answer)) throw new Error("[ERROR] 잘못된 입력입니다.");
}

function isGood(answer, pattern) {
  try {
    check(answer, pattern);
    return true;
  } catch (error) {
    Console.print(error.message);
    return false;
  }
}

function ask(question, pattern, then) {
  const hear = (answer) => {
    if (isGood(answer, pattern)) return then(answer);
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
