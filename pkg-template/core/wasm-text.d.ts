// The build supplies this module: the wasm as ASCII. `scripts/embed.js` describes the encoding.
declare module 'particlefire:wasm' {
  export const alphabet: string;
  export const bytesByFrequency: number[];
  export const singles: number;
  export const text: string;
}
