import { Console } from "@woowacourse/mission-utils";

function row(game, lane) {
  const cells = [...game.path].map((chosen, step) => {
    if (chosen !== lane) return " ";
    return chosen === game.bridge[step] ? "O" : "X";
  });
  return `[ ${cells.join(" | ")} ]`;
}

const OutputView = {
  print: (text) => Console.print(text),

  printMap(game) {
    Console.print(`${row(game, "U")}\n${row(game, "D")}\n`);
  },

  printResult(game) {
    Console.print("최종 게임 결과");
    OutputView.printMap(game);
    Console.print(`게임 성공 여부: ${game.hasFallen() ? "실패" : "성공"}`);
    Console.print(`총 시도한 횟수: ${game.attempts}`);
  },
};

export default OutputView;
