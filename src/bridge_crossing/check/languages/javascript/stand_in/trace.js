// In a traced game, this file tells the checker which of the learner's lines reads, prints or
// throws, and where the code runs past a readLine before its answer has come.
const { Console } = require("./index");
const keyboard = require("./keyboard");
const marks = require("./marks");
const hintAt = require("./hints");

const { here } = marks;

const told = new Set(); // These marks have been sent since the last answer.
const stuckAfter = Number(process.env.BRIDGE_CROSSING_TRACED); // It is NaN if the program is not stuck.
const answersHeard = new Int32Array(new SharedArrayBuffer(4));
let isInCallback = false; // It stays true if an exception leaves the callback of a read.
let unanswered = null; // These lines led to a read whose callback has not yet been called.

function tell(word, place, text = "") {
  if (!told.has(word + place + text)) {
    told.add(word + place + text);
    marks.say(word, place, text);
  }
}

const linesHere = () => marks.linesIn(new Error().stack);

/** Names the call that has returned with no answer: the outermost one that is no longer running. */
function noteGoingOn() {
  if (unanswered !== null && keyboard.state.kind === "awaited") {
    tell("unawaited", unanswered.slice(0, 20).join("\x1f")); // Any of these calls may lack its await.
  } else if (unanswered !== null) {
    const running = linesHere().reverse();
    const shared = [...unanswered].reverse().findIndex((line, depth) => line !== running[depth]);
    tell("ran on", marks.placeOf(shared < 0 ? unanswered : unanswered.slice(-shared - 1)));
  }
}

/** Starts a thread that pauses the program once it is stuck, to report where its loop is. */
function watchTheClock() {
  const watcher = `
    const session = new (require("inspector").Session)();
    const { placeIn } = require(${JSON.stringify(require.resolve("./marks"))});
    const files = new Map();
    session.connectToMainThread();
    session.on("Debugger.scriptParsed", ({ params }) => files.set(params.scriptId, params.url));
    session.on("Debugger.paused", ({ params }) => {
      const frames = params.callFrames.map(({ location }) => files.get(location.scriptId) + ":" + (location.lineNumber + 1));
      require("fs").writeSync(1, "\\0busy\\t" + placeIn(frames.join("\\n")) + "\\t\\0");
      session.post("Debugger.resume");
    });
    session.post("Debugger.enable");
    let ticks = 0;
    const isStuck = () => require("worker_threads").workerData[0] === ${stuckAfter};
    setInterval(() => isStuck() && ++ticks === 15 && session.post("Debugger.pause"), 20);`;
  new (require("worker_threads").Worker)(watcher, { eval: true, execArgv: [], workerData: answersHeard }).unref();
}

const { ask } = keyboard;
keyboard.ask = (lines, query, callback) => {
  noteGoingOn();
  keyboard.state.place = here();
  tell("prints", keyboard.state.place, query);
  ask(lines, query, (answer) => {
    unanswered = null;
    answersHeard[0] += 1;
    told.clear();
    isInCallback = true;
    callback(answer);
    isInCallback = false;
  });
  unanswered = unanswered === null ? linesHere() : unanswered;
};

const { log } = console;
console.log = (...values) => {
  const text = require("util").format(...values);
  log(...values);
  tell("prints", here(), text);
  if (/\[|결과/.test(text)) {
    noteGoingOn(); // A map, an error or a result needs the answer, but a greeting does not.
  }
};

const { close } = Console;
if (close) {
  Console.close = () => {
    noteGoingOn();
    close();
  };
}

// The debugger sees each exception as it is thrown, whether or not a catch block hides it.
const session = new (require("inspector").Session)();
session.connect();
session.on("Debugger.paused", ({ params }) => {
  const description = String((params.data && params.data.description) || "");
  if (marks.placeIn(description)) {
    noteGoingOn();
    tell("caught", marks.placeIn(description), description.split("\n")[0]);
    hintAt(description);
  }
});
if (Number.isNaN(stuckAfter)) {
  session.post("Debugger.enable");
  session.post("Debugger.setPauseOnExceptions", { state: "all" });
}
process.on("uncaughtExceptionMonitor", (error) => {
  noteGoingOn();
  if (isInCallback) {
    marks.say("hint", "", "in a callback");
  }
  hintAt(String(Object(error).stack).replace(/^[^]*?\n\n(?=\w*Error)/, ""));
});
Error.stackTraceLimit = 30;
if (!Number.isNaN(stuckAfter)) {
  watchTheClock();
}
