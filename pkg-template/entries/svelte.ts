// particlefire/svelte

export { type BurnConfig, type BurnParameters, burn } from '../frameworks/svelte.js';
