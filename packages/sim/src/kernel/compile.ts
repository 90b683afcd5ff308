import { KERNEL_BASE64 } from '../generated/kernel.ts';

let compiled: WebAssembly.Module | undefined;

/** Null where WebAssembly, or its SIMD, is missing or forbidden. */
export async function compileKernel(): Promise<WebAssembly.Module | null> {
  try {
    compiled ??= await WebAssembly.compile(
      Uint8Array.from(atob(KERNEL_BASE64), (character) => character.charCodeAt(0)),
    );
    return compiled;
  } catch {
    return null;
  }
}
