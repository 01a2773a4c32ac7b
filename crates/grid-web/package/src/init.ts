import { locateModule, readAddress } from "#platform";

/** A `.wasm` file of the package: its address, in Node also its path, its bytes, or the compiled module. */
export type ModuleSource = string | URL | BufferSource | WebAssembly.Module;

/** Loads one of the package's modules, once, for this thread and for workers. */
export class Loader {
  readonly #locate: () => string | URL;
  #loading: Promise<WebAssembly.Module> | undefined;

  /** `bundled` gives the address of the `file`, in the one form by which bundlers find it. */
  constructor(file: string, bundled: () => URL) {
    this.#locate = () => locateModule(file, bundled);
  }

  load(source?: ModuleSource): Promise<WebAssembly.Module> {
    this.#loading ??= this.#compile(source).catch((error: unknown) => {
      this.#loading = undefined;
      throw error;
    });
    return this.#loading;
  }

  async #compile(given?: ModuleSource): Promise<WebAssembly.Module> {
    const source = given ?? this.#locate();
    if (typeof source === "string" || source instanceof URL) {
      return WebAssembly.compile(await readAddress(source));
    }
    const isBytes = source instanceof ArrayBuffer || ArrayBuffer.isView(source);
    return isBytes ? WebAssembly.compile(source as BufferSource) : source;
  }
}
