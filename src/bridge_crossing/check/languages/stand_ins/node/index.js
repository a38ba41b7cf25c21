// This package stands in for the exercise's library, and has all that any of its versions has.
require("./copies");
const keyboard = require("./keyboard");
const numbers = require("./numbers");

function demand(holds, problem) {
  if (!holds) {
    throw new Error(problem);
  }
}

class Console {
  static readLine(query, callback) {
    demand(arguments.length === 2, "readLine takes a query and a callback");
    demand(typeof query === "string", "the query must be a string");
    demand(typeof callback === "function" && callback.length === 1, "the callback must take 1 argument");
    keyboard.state.kind = "called back";
    keyboard.ask(keyboard.shared(), query, callback);
  }

  static async readLineAsync(query) {
    demand(arguments.length === 1 && typeof query === "string", "readLineAsync takes one string");
    const lines = keyboard.open();
    keyboard.state.kind = "awaited";
    const answer = await new Promise((resolve) => keyboard.ask(lines, query, resolve));
    lines.close();
    return answer;
  }

  static print(message) {
    console.log(message);
  }

  static close() {
    keyboard.shared().close();
  }
}

/** Returns a whole number below `count`. A choice between two takes one of the checker's numbers. */
function below(count) {
  numbers.markDraw();
  const bits = Array.from({ length: Math.ceil(Math.log2(count)) }, numbers.next);
  return bits.reduce((sum, bit) => sum * 2 + bit, 0) % count;
}

class Random {
  static pickNumberInRange(first, last) {
    demand(typeof first === "number" && typeof last === "number" && first <= last, "bad range");
    return first + below(last - first + 1);
  }

  static pickNumberInList(list) {
    demand(Array.isArray(list) && list.every((item) => typeof item === "number"), "not a list of numbers");
    return list[Random.pickNumberInRange(0, list.length - 1)];
  }

  static pickUniqueNumbersInRange(first, last, count) {
    demand(count >= 0 && count <= last - first + 1, "bad range or count");
    const all = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    return Random.shuffle(all).slice(0, count);
  }

  static shuffle(list) {
    return list.sort(() => numbers.next() - 0.5);
  }
}

// Each export has its own assignment, so that an ES module can import it by name.
exports.Console = Console;
exports.Random = Random;
exports.MissionUtils = { Console, Random };
