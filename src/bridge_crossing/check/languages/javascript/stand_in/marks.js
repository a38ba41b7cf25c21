// This file sends marks to the checker on standard output, as process/protocol.py describes.
const fs = require("fs");
const path = require("path");

const root = process.cwd();
const write = (data) => fs.writeSync(1, data);

function say(word, place = "", text = "") {
  write(`\0${word}\t${place}\t${text.slice(0, 300).replace(/[\0\n]/g, " ")}\0`);
}

/** Returns FILE:LINE for the learner's own lines in a stack trace, with the innermost first. */
function linesIn(trace) {
  const lines = [];
  for (const [, file, line] of String(trace).matchAll(/(?:^|\(|at (?:async )?)((?:file:|\/|[A-Za-z]:\\).*?):(\d+)/gm)) {
    const name = path.relative(root, file.startsWith("file:") ? require("url").fileURLToPath(file) : file);
    if (!name.startsWith("..") && !path.isAbsolute(name) && !name.includes("node_modules")) {
      lines.push(`${name.replace(/\\/g, "/")}:${line}`);
    }
  }
  return lines;
}

const placeOf = (lines) => lines.slice(0, 5).join("\x1f");
const placeIn = (trace) => placeOf(linesIn(trace));

const here = () => placeIn(new Error().stack);

function describe(error) {
  const text = error instanceof Error ? `${error.name}: ${error.message}` : String(require("util").inspect(error));
  return text.split("\n")[0];
}

function threw(error, word = "threw") {
  say(word, placeIn(error && error.stack), describe(error));
}

module.exports = { write, say, linesIn, placeOf, placeIn, here, describe, threw };
