// What the stand-ins tell the checker, on standard output.
const path = require("path");
const { fileURLToPath } = require("url");

const root = process.cwd();
const write = process.stdout.write.bind(process.stdout);

function say(word, place = "", text = "", then = undefined) {
  write(`\0${word}\t${place}\t${text.slice(0, 300).replace(/[\0\n]/g, " ")}\0`, then);
}

/** The innermost line of the learner's own, in an error's trace. */
function placeIn(trace) {
  for (const [, file, line] of String(trace).matchAll(/(?:^|\(|at (?:async )?)((?:file:|\/|[A-Za-z]:\\).*?):(\d+)/gm)) {
    const name = path.relative(root, file.startsWith("file:") ? fileURLToPath(file) : file);
    if (!name.startsWith("..") && !name.includes("node_modules")) {
      return `${name.replace(/\\/g, "/")}:${line}`;
    }
  }
  return "";
}

function threw(word, error) {
  const text = error instanceof Error ? `${error.name}: ${error.message}` : require("util").inspect(error);
  say(word, placeIn(error && error.stack), text.split("\n")[0]);
}

module.exports = { write, say, placeIn, threw };
