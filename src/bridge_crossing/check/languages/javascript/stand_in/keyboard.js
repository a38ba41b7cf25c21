// This file replaces standard input with one that tells the checker of each read, whether
// the program reads through Console or through a readline of its own.
const fs = require("fs");
const readline = require("readline");
const { Readable, Writable } = require("stream");
const marks = require("./marks");
const numbers = require("./numbers");

const input = new Readable({ read() {} });
Object.defineProperty(process, "stdin", { get: () => input, configurable: true });

// Node's own output stream is slow to load, and on some systems it holds output back.
const output = new Writable({
  write(chunk, _, done) {
    marks.write(chunk);
    done();
  },
});
Object.defineProperty(process, "stdout", { get: () => output, configurable: true });

const state = { shared: null, isIdle: false, isServing: false, firstAsk: null, onAsk: null, place: "", kind: "" };

function open() {
  return readline.createInterface({ input, output });
}

/** Returns the readline that all calls of Console.readLine share. It listens until Console.close(). */
function shared() {
  if (!state.shared) {
    state.shared = open().on("close", () => (state.isIdle = false));
    state.isIdle = true;
  }
  return state.shared;
}

function ask(lines, query, callback) {
  const isShared = lines === state.shared;
  state.firstAsk = state.firstAsk || stack();
  lines.question(query, (answer) => {
    state.isIdle = state.isIdle || isShared;
    callback(answer);
  });
  state.isIdle = state.isIdle && !isShared;
  setImmediate(() => state.onAsk());
}

function stack() {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 100;
  const trace = new Error().stack;
  Error.stackTraceLimit = limit;
  return trace;
}

function isOpen() {
  return Boolean(input.readableFlowing) && input.listenerCount("data") > 0;
}

function isAwaited() {
  return isOpen() && input.listenerCount("data") > Number(state.isIdle);
}

function serve() {
  if (!state.isServing) {
    state.isServing = true;
    marks.say("reads", state.place, state.kind);
    setImmediate(passOn);
  }
}

function passOn() {
  const buffer = Buffer.alloc(4096);
  const answer = buffer.toString("utf8", 0, fs.readSync(0, buffer));
  numbers.hear(answer.trim());
  state.isServing = false;
  input.push(answer || null);
}

module.exports = { state, open, shared, ask, isOpen, isAwaited, serve };
