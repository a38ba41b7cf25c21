// An ES module imports the stand-in through this file. The build adds the exports that the
// project's version of the library has.
import { createRequire } from "module";

const library = createRequire(import.meta.url)("./index.js");
