// This package stands in for the exercise's library. It has what the project's version of that
// library has, and refuses the same arguments.
require("./copies");
const extras = require("./extras.json"); // The build writes this file.
const keyboard = require("./keyboard");
const marks = require("./marks");
const numbers = require("./numbers");

const plainLog = console.log;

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
    if (typeof message === "string" && console.log === plainLog) {
      marks.write(`${message}\n`); // The first console.log takes a tenth of a game's time.
    } else {
      console.log(message);
    }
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

const areNumbers = (list) => list.every((item) => typeof item === "number");

function demandNumbers(list) {
  demand(Array.isArray(list) && list.length > 0 && areNumbers(list), "the list must hold numbers");
}

class Random {
  static pickNumberInRange(first, last) {
    const isTooWide = first < Number.MIN_SAFE_INTEGER || last > Number.MAX_SAFE_INTEGER;
    demand(areNumbers([first, last]) && !(first > last || isTooWide), "the range must be two numbers, in order");
    return Math.ceil(first) + below(Math.ceil(last + 1 - Math.ceil(first)));
  }

  static pickNumberInList(list) {
    demandNumbers(list);
    return list[Random.pickNumberInRange(0, list.length - 1)];
  }

  static pickUniqueNumbersInRange(first, last, count) {
    demand(areNumbers([first, last, count]) && !(count < 0 || count > last - first + 1), "the range must hold that many numbers");
    const all = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    return Random.shuffle(all).slice(0, count);
  }

  static shuffle(list) {
    demandNumbers(list);
    return list.sort(() => numbers.next() - 0.5);
  }
}

class DateTimes {
  static now() {
    return new Date();
  }
}

const has = (name) => extras.own.includes(name) || extras.filledIn.includes(name);
const classes = has("DateTimes") ? { Console, DateTimes, Random } : { Console, Random };
["close", "readLineAsync"].filter((name) => !has(name)).forEach((name) => delete Console[name]);
Object.assign(exports, classes, has("MissionUtils") && { MissionUtils: classes });
Object.defineProperty(exports, "__esModule", { value: true });
