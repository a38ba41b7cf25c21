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

const { Console, Random } = library;
const modules = new Map();
const hints = new Set();
let printed = [];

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
    hints.add("no class");
  }
  new App().play();
}

const tests = {
  maker(App, BridgeMaker) {
    const numbers = [1, 0, 0];
    if (typeof BridgeMaker.makeBridge !== "function") {
      hints.add("no maker");
    }
    const bridge = BridgeMaker.makeBridge(3, () => numbers.shift());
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
  hints.clear();
  try {
    tests[test](...parts());
  } catch (error) {
    marks.threw(error);
  }
  const seen = printed.length;
  marks.write(printed.join("\x1e")); // The real test joins these with nothing between them.
  await new Promise((resolve) => setTimeout(resolve, 1));
  if (printed.length > seen) {
    hints.add("late output");
  }
  hints.forEach((hint) => marks.say("hint", "", hint));
  marks.say("ended");
}

function takeAwayWhatIsNewer() {
  for (const name of process.argv.slice(2)) {
    const words = name.split(".");
    const last = words.pop();
    delete (words.reduce((owner, word) => owner && owner[word], globalThis) || {})[last];
  }
  delete library.MissionUtils;
  delete Console.readLineAsync;
}

function setConditions() {
  if (!process.env.BRIDGE_CROSSING_AS_PLAYED) {
    takeAwayWhatIsNewer();
  }
  // The tests replace these methods only after loading. A file that has run
  // `const { print } = Console` still calls the ones below, which leave a hint.
  Console.readLine = () => hints.add("early readLine");
  Console.print = () => hints.add("early print");
  Console.close = () => {};
  Random.pickNumberInRange = () => hints.add("early draw") && 0;
  process.stdout.write = (text) => Boolean(!format(text).trim() || hints.add("own output"));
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
      hints.add("not loaded");
      throw error;
    };
  }
  Console.print = (...values) => void printed.push(values.join(","));
  for (const test of process.env.BRIDGE_CROSSING_TESTS.split(" ")) {
    await run(test, parts);
  }
  process.exit();
}

main();
