/** What the build generates for the view module. Each exported C function is a property, with "_" before its name. */
export interface ViewModule {
  HEAPU8: Uint8Array;
  specialHTMLTargets: Record<string, HTMLCanvasElement>;
}

export default function createViewModule(options: {
  canvas: HTMLCanvasElement;
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}): Promise<ViewModule>;
