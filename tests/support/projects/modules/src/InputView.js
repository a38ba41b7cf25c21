import { Console } from "@woowacourse/mission-utils";

async function checked(question, pattern) {
  const answer = await Console.readLineAsync(`${question}\n`);
  if (!pattern.test(answer)) throw new Error("[ERROR] 잘못된 입력입니다.");
  return answer;
}

async function ask(question, pattern) {
  while (true) {
    try {
      return await checked(question, pattern);
    } catch (error) {
      Console.print(error.message);
    }
  }
}

const InputView = {
  readBridgeSize: () => ask("다리의 길이를 입력해주세요.", /^([3-9]|1[0-9]|20)$/),
  readMoving: () => ask("이동할 칸을 선택해주세요. (위: U, 아래: D)", /^[UD]$/),
  readGameCommand: () => ask("게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)", /^[RQ]$/),
};

export default InputView;
