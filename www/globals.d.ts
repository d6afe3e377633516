// The site loads the shipped script, as any page would.
declare const FireCanvas: typeof import('../pkg-template/entries/index.js').FireCanvas;
type FireCanvas = import('../pkg-template/entries/index.js').FireCanvas;

// The bundler gives a file's own text for such an import.
declare module '*?text' {
  const text: string;
  export default text;
}
