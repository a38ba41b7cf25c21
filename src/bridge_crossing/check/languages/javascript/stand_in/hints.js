// This file recognises the exceptions that come from a beginner's commonest mistakes.
const fs = require("fs");
const marks = require("./marks");

const NO_CONSOLE = /^ReferenceError: (Console|MissionUtils) is not|^TypeError: Console\.(print|readLine(Async)?|close) is not a f/;

/** Sends a hint if this stack trace, which starts with its message, shows such a mistake. */
module.exports = function hintAt(trace) {
  const lines = marks.placeIn(trace).split("\x1f");
  if (NO_CONSOLE.test(trace)) {
    marks.say("hint", lines[0], "no console");
  }
  const [, name] = /^TypeError: (\w+) is not a function/.exec(trace) || [];
  if (name && lines[0].startsWith("src/BridgeMaker.js:") && isSecondParameter(name)) {
    marks.say("hint", lines.find((line) => !line.startsWith("src/BridgeMaker.js:")), "no generator");
  }
};

function isSecondParameter(name) {
  return new RegExp(`makeBridge[^(]*\\(\\w+,\\s*${name}\\s*\\)`).test(fs.readFileSync("src/BridgeMaker.js", "utf8"));
}
