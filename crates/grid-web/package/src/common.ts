// What every entry of the package exports.

export type * from "./declared/ricochet.js";
export type * from "./declared/sacheon.js";
export type * from "./declared/types.js";
export { PuzzleError } from "./error.js";
export type { ModuleSource } from "./init.js";
export type * from "./options.js";
export type { WorkerOptions } from "./puzzle-worker.js";
export type * from "./results.js";
