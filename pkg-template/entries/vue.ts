// particlefire/vue

export { type BurnTransition, burnTransition } from '../frameworks/vue.js';
