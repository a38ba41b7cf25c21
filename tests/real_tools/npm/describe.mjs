// This script prints all that a program can see of the library: its exports, their methods, and
// which arguments each method refuses.
import { writeFileSync } from "fs";
import { createRequire } from "module";
import * as imported from "@woowacourse/mission-utils";

const required = createRequire(import.meta.url)("@woowacourse/mission-utils");
const NUMBERS = [0, 1, -1, 3, 1.5, NaN, "1", null];
const VALUES = [...NUMBERS, "", [], [0, 1], ["U", "D"], {}, () => {}, (answer) => answer];
const BOUNDS = [...NUMBERS, 2 ** 53, -(2 ** 53), Infinity];

const listsOf = (values, length) =>
  length === 0 ? [[]] : listsOf(values, length - 1).flatMap((list) => values.map((value) => [...list, value]));
const FEW = [0, 1, 2].flatMap((length) => listsOf(VALUES, length));
const ARGUMENTS = { pickNumberInRange: [...FEW, ...listsOf(BOUNDS, 2)], pickUniqueNumbersInRange: listsOf(NUMBERS, 3) };

function shapeOf(value) {
  if (typeof value === "function") {
    const methods = Object.getOwnPropertyNames(value).filter((name) => typeof value[name] === "function");
    return Object.fromEntries(methods.map((name) => [name, value[name].length]));
  }
  return value ? Object.fromEntries(Object.entries(value).map(([name, part]) => [name, shapeOf(part)])) : null;
}

/** A read that is accepted waits for its answer, and so has not been refused a moment later. */
async function refuses(method, list) {
  try {
    await Promise.race([method(...list.map((value) => (Array.isArray(value) ? [...value] : value))), new Promise(setImmediate)]);
    return false;
  } catch {
    return true;
  }
}

process.stdin.setMaxListeners(0);
const refused = {};
for (const owner of Object.keys(required).filter((name) => name !== "MissionUtils")) {
  for (const name of Object.keys(shapeOf(required[owner])).filter((method) => method !== "close")) {
    refused[`${owner}.${name}`] = [];
    for (const list of ARGUMENTS[name] || FEW) {
      if (await refuses(required[owner][name], list)) {
        refused[`${owner}.${name}`].push(list.map((value) => `${typeof value} ${value}`).join(", "));
      }
    }
  }
}
const seen = { require: shapeOf(required), import: shapeOf(imported), isMarkedAsModule: required.__esModule, refused };
delete seen.import["module.exports"]; // Node adds this name from version 23.
writeFileSync("seen.json", JSON.stringify(seen));
process.exit();
