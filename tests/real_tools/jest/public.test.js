const { Console, Random } = require("@woowacourse/mission-utils");
const App = require("./src/App");
const BridgeMaker = require("./src/BridgeMaker");

const giving = (...values) => jest.fn(() => values.shift());

function shownFor(...answers) {
  const print = jest.spyOn(Console, "print").mockClear();
  Console.readLine = jest.fn((_, callback) => answers.length && callback(answers.shift()));
  new App().play();
  return print.mock.calls.join("");
}

test("다리 생성 테스트", () => {
  expect(BridgeMaker.makeBridge(3, giving(1, 0, 0))).toEqual(["U", "D", "D"]);
});

test("기능 테스트", () => {
  Random.pickNumberInRange = giving(1, 0, 1);
  const shown = shownFor("3", "U", "D", "U");
  ["최종 게임 결과", "게임 성공 여부: 성공", "총 시도한 횟수: 1"].forEach((line) => expect(shown).toContain(line));
  expect(shown).toMatch(/\[ O \| {3}\| O \][^]*\[ {3}\| O \| {3}\]/);
});

test("예외 테스트", () => {
  expect(shownFor("a")).toContain("[ERROR]");
});
