// The build supplies this module.
declare module 'particlefire:wasm' {
  /** The wasm, deflated and in base64. */
  const deflated: string;
  export default deflated;
}
