// The bundler turns these files into their bytes.

declare module "*.wasm" {
  const bytes: Uint8Array;
  export default bytes;
}

declare module "*.weights" {
  const bytes: Uint8Array;
  export default bytes;
}
