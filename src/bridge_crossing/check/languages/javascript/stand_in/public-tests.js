// This script gives the project the conditions of the exercise's Jest tests, and passes on
// what each test printed. Its arguments are the built-ins that the declared Node lacks, such
// as Array.prototype.at.
const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const { pathToFileURL } = require("url");
const { format, inspect, isDeepStrictEqual } = require("util");
const vm = require("vm");
const library = require("./index");
const marks = require("./marks");
const { markDraw } = require("./numbers");

const { Console, Random } = library;
const modules = new Map();
const hints = new Map(); // Each hint has the learner's lines that were running when it first came.
const hint = (text) => hints.has(text) || hints.set(text, marks.here());
let printed = [];
let hasReturned = false; // Whether the running test has already read the output.

/** Loads a file as Jest does: only CommonJS works, and no file is the main module. */
function load(file) {
  if (!modules.has(file)) {
    const module = { exports: {}, filename: file };
    const native = createRequire(file);
    const ownRequire = (name) => {
      const found = native.resolve(name);
      return /^\.\.?(\/|$)/.test(name) && found.endsWith(".js") ? load(found) : native(name);
    };
    modules.set(file, module);
    const code = fs.readFileSync(file, "utf8").replace(/^#!.*/, "");
    const names = ["exports", "require", "module", "__filename", "__dirname"];
    const values = [module.exports, Object.assign(ownRequire, native), module, file, path.dirname(file)];
    vm.compileFunction(code, names, { filename: file }).apply(module.exports, values);
  }
  return modules.get(file).exports;
}

function play(App, answers) {
  Console.readLine = (_, callback) => {
    if (answers.length > 0) {
      callback(answers.shift());
    }
  };
  if (typeof App !== "function") {
    hint("no class");
  }
  new App().play();
}

const tests = {
  maker(App, BridgeMaker) {
    const numbers = [1, 0, 0];
    if (typeof BridgeMaker.makeBridge !== "function") {
      hint("no maker");
    }
    const bridge = BridgeMaker.makeBridge(3, () => {
      markDraw(true);
      return numbers.shift();
    });
    const isRight = Array.isArray(bridge) && isDeepStrictEqual([...bridge], ["U", "D", "D"]);
    printed = [`makeBridge(3) = ${isRight ? "[U, D, D]" : inspect(bridge)}`];
  },
  game(App) {
    const numbers = [1, 0, 1];
    Random.pickNumberInRange = () => numbers.shift();
    play(App, ["3", "U", "D", "U"]);
  },
  error: (App) => play(App, ["a"]),
};

async function run(test, parts) {
  marks.say("began", "", test);
  printed = [];
  hasReturned = false;
  hints.clear();
  try {
    tests[test](...parts());
  } catch (error) {
    marks.threw(error);
  }
  hasReturned = true;
  marks.write(printed.join("\x1e")); // The real test joins these with nothing between them.
  await new Promise((resolve) => setTimeout(resolve, 1));
  hints.forEach((place, text) => marks.say("hint", place, text));
  marks.say("ended");
}

function takeAwayWhatIsNewer() {
  for (const name of process.argv.slice(2)) {
    const words = name.split(".");
    const last = words.pop();
    delete (words.reduce((owner, word) => owner && owner[word], globalThis) || {})[last];
  }
  delete library.MissionUtils;
  delete library.DateTimes;
  delete Console.readLineAsync;
}

function setConditions() {
  if (!process.env.BRIDGE_CROSSING_AS_PLAYED) {
    takeAwayWhatIsNewer();
  }
  // The tests replace these methods only after loading. A file that has run
  // `const { print } = Console` still calls the ones below, which leave a hint.
  Console.readLine = () => hint("early readLine");
  Console.print = () => hint("early print");
  Console.close = () => {};
  Random.pickNumberInRange = () => hint("early draw") && 0;
  process.stdout.write = (text) => Boolean(!format(text).trim() || hint("own output"));
  process.on("unhandledRejection", () => {}).on("uncaughtException", () => {});
}

/** A project with no public tests may be made of ES modules, and only its maker is called. */
async function loadMakerAlone() {
  const all = await import(pathToFileURL(path.resolve("src/BridgeMaker.js")).href);
  return [null, all.BridgeMaker || Object(all.default).BridgeMaker || Object(all.default)];
}

async function main() {
  setConditions();
  let parts;
  try {
    const loadAsJestDoes = (name) => load(require.resolve(path.resolve("src", name)));
    const isMakerAlone = process.env.BRIDGE_CROSSING_TESTS === "maker";
    const loaded = isMakerAlone ? await loadMakerAlone() : ["App", "BridgeMaker"].map(loadAsJestDoes);
    parts = () => loaded;
  } catch (error) {
    parts = () => {
      hint("not loaded");
      throw error;
    };
  }
  Console.print = (...values) => void (hasReturned ? hint("late output") : printed.push(values.join(",")));
  for (const test of process.env.BRIDGE_CROSSING_TESTS.split(" ")) {
    await run(test, parts);
  }
  process.exit();
}

main();
