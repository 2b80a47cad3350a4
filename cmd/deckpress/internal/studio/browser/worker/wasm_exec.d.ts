// The part that we use of Go's wasm_exec.js, which the site's builder copies from the Go that compiles the program.
export {};

declare global {
  class Go {
    importObject: WebAssembly.Imports;
    /** Ends when the program does. */
    run(instance: WebAssembly.Instance): Promise<void>;
  }
}
