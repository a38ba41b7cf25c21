// The copy has none of the project's installed packages. With this hook, an ES module finds them in
// the learner's own folder, as `require` does through NODE_PATH.
import { existsSync } from "fs";
import { pathToFileURL } from "url";

const original = `${pathToFileURL(process.env.BRIDGE_CROSSING_ORIGINAL).href}/`;
const root = `${pathToFileURL(process.cwd()).href}/`;

export async function resolve(name, context, next) {
  let found;
  try {
    found = await next(name, context, next);
  } catch (error) {
    const importer = context.parentURL || "";
    if (name.startsWith(".") || !importer.startsWith(root)) {
      throw error;
    }
    found = await next(name, { ...context, parentURL: original + importer.slice(root.length) }, next);
  }
  // A package may be a link to a folder of the learner's. Its copy is loaded, as in copies.js.
  const copy = root + found.url.slice(original.length);
  return found.url.startsWith(original) && existsSync(new URL(copy)) ? { ...found, url: copy } : found;
}
