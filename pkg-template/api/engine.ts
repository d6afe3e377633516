// The target of the lazy entries' `import()`.

export { requireFeatures } from './features.js';
export { FireCanvas } from './fire-canvas.js';
