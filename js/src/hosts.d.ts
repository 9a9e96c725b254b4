// The globals that only some runtimes have.

declare const WXWebAssembly:
  | {
      instantiate(
        path: string,
        imports: WebAssembly.Imports,
      ): Promise<WebAssembly.WebAssemblyInstantiatedSource | WebAssembly.Instance>;
    }
  | undefined;

declare const process:
  | { getBuiltinModule?(name: "node:fs/promises"): { readFile(path: string | URL): Promise<Uint8Array> } }
  | undefined;
