import { loadOwnModule } from "#platform";

/** `grid-puzzles/module.wasm`: its address to fetch, its bytes, or the compiled module. */
export type ModuleSource = string | URL | BufferSource | WebAssembly.Module;

let loading: Promise<WebAssembly.Module> | undefined;

export function compiledModule(source?: ModuleSource): Promise<WebAssembly.Module> {
  loading ??= compile(source).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function compile(given?: ModuleSource): Promise<WebAssembly.Module> {
  const source = given ?? (await loadOwnModule());
  if (typeof source === "string" || source instanceof URL) {
    const response = await fetch(source);
    if (!response.ok) throw new Error(`cannot load ${source}: status ${response.status}`);
    return WebAssembly.compile(await response.arrayBuffer());
  }
  const isBytes = source instanceof ArrayBuffer || ArrayBuffer.isView(source);
  return isBytes ? WebAssembly.compile(source as BufferSource) : source;
}
