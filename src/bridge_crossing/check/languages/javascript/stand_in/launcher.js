// Node loads this file ahead of src/App.js. It starts the game, unless App.js does that itself.
if (process.execArgv.includes("--loader") && !require("worker_threads").isMainThread) {
  return; // Node also loads it in the thread of packages.mjs, where no game runs.
}
const fs = require("fs");
const path = require("path");
const { pathToFileURL } = require("url");
require("./copies");
const keyboard = require("./keyboard");
const marks = require("./marks");
const project = require("./project.json"); // The build writes this file.

let hasLoaded = false;

// As files load, V8 optimises Node's code for paths, which takes a tenth of a game's time. So its
// optimiser is off until the game starts. Any such option makes Node compile its own modules anew,
// and an ES module needs many more of those, so there the optimiser stays on.
const setOption = project.isModule ? () => {} : require("v8").setFlagsFromString;
setOption("--no-opt");

/** Returns what a CommonJS file or an ES module exports, under this name or as a whole. */
async function load(name) {
  const file = path.resolve("src", `${name}.js`);
  const loaded = require.cache[file]; // A cached file spares Node's slow loader of ES modules.
  const isCommonJs = loaded && loaded.loaded && !project.isModule;
  const all = isCommonJs ? { default: loaded.exports } : await import(pathToFileURL(file).href);
  return all[name] || (all.default && all.default[name]) || all.default;
}

/** Tells whether App.js has started the game. A question that a module asks as it loads does not count. */
function hasStartedItself() {
  const trace = keyboard.state.firstAsk || "";
  const askedOnLoading = /_compile/.test(trace) && !/at (async |new )?\S*(App|play|run) /.test(trace);
  return keyboard.isAwaited() && !askedOnLoading;
}

async function start() {
  const App = await load("App");
  setImmediate(() => {
    if (typeof App !== "function") {
      marks.say("no export", project.app, project.export);
      return;
    }
    const app = new App();
    const starts = project.library === 1 ? ["play"] : [project.start, "run"];
    const method = starts.find((name) => typeof app[name] === "function");
    if (method) {
      app[method]();
    } else {
      marks.say(project.library === 1 ? "no play" : "no start", project.app);
    }
  });
  setImmediate(() => {}); // This brings the event loop round to `proceed` again.
}

function proceed() {
  const mustStart = !hasLoaded && !hasStartedItself();
  if (!hasLoaded) {
    setOption("--opt");
  }
  hasLoaded = true;
  if (mustStart) {
    return setImmediate(start); // Node 14 runs no promise that starts in "beforeExit".
  }
  return tell();
}

function tell() {
  if (keyboard.isAwaited()) {
    keyboard.serve();
    return;
  }
  if (keyboard.isOpen()) {
    if (keyboard.state.shared && project.library !== 1) {
      marks.say("no close");
    }
    marks.say("left open");
    process.exit();
  }
}

/** Returns the mark for a failed import. `npm install` brings what is declared, and all that that needs. */
function whatIsMissing(message) {
  const [, name = ""] = /(?:module|package) '((?:@[^/']*\/)?[^/']*)/.exec(message) || [];
  if (/^(\.|\w:|$)/.test(name)) {
    return "no file";
  }
  // Only a lock file says which packages come with the declared ones, as @jest/globals does with Jest.
  const lock = fs.existsSync("package-lock.json") ? fs.readFileSync("package-lock.json", "utf8") : "";
  const mayCome = lock ? lock.includes(`${name}"`) || project.declared.includes(name) : project.declared.length > 0;
  return mayCome ? "no module" : "undeclared";
}

function tellOfCrash(error) {
  const { code, name, stack, requireStack } = Object(error);
  const isMissing = /MODULE_NOT_FOUND/.test(code);
  if (isMissing && requireStack && requireStack.length === 0) {
    marks.say("no entry", "", "src/App.js");
  }
  const isUnparsed = name === "SyntaxError" && /Module|wrapSafe|module_job|vm|esm/.test(String(stack).split("\n    at ")[1]);
  const lacksRequire = name === "ReferenceError" && /^require is not defined/.test(error.message);
  if (isMissing) {
    // Node's report of a missing ES module has no line.
    const [, place = ""] = Object.entries(project.packages).find(([module]) => error.message.includes(`'${module}'`)) || [];
    marks.say(whatIsMissing(error.message), marks.placeIn(stack) || place, marks.describe(error));
    return;
  }
  marks.threw(error, isUnparsed || lacksRequire ? "bad syntax" : "threw");
}

process.on("uncaughtExceptionMonitor", tellOfCrash);
if (process.env.BRIDGE_CROSSING_TRACED) {
  require("./trace");
}

// The end of the event loop shows what the program waits for. A timer may keep the loop
// going, so a question of the library's is answered without waiting for that.
keyboard.state.onAsk = () => (!hasLoaded || keyboard.isAwaited()) && proceed();
process.on("beforeExit", () => {
  const hadLoaded = hasLoaded;
  proceed();
  if (hadLoaded && !keyboard.isOpen() && process.listenerCount("beforeExit") === 1) {
    process.exit(); // Nothing is left to run, and this spares Node's slow clearing up.
  }
});
