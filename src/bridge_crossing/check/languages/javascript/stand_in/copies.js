// A package of node_modules may be a link to a folder of the learner's, as `npm link` makes
// one. This file has Node load its copy, so that nothing is written beside the original.
const fs = require("fs");
const Module = require("module");
const path = require("path");

const original = process.env.BRIDGE_CROSSING_ORIGINAL + path.sep;
const root = process.cwd();
const resolve = Module._resolveFilename;

Module._resolveFilename = function resolveInCopy(...request) {
  const file = resolve.apply(this, request);
  const copy = path.join(root, file.slice(original.length));
  return file.startsWith(original) && fs.existsSync(copy) ? copy : file;
};
