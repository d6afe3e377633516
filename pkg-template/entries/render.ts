// particlefire/render

export { render, renderFrames } from '../render/render.js';
export type { Atlas, FileBytes, FileFormat, Frame, RenderOptions, RenderResult } from '../render/types.js';
