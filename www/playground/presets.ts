import type { GivenOptions } from '../../pkg-template/index.js';
import type { Look } from './look.js';

export interface Preset {
  name: string;
  target?: Look['target'];
  options: GivenOptions;
  /** What the small picture in the gallery needs besides. */
  thumbnail?: GivenOptions;
}

export const PRESETS: [Preset, ...Preset[]] = [
  { name: 'Burning text', options: { effect: 'flame', text: 'FIRE', transparent: true } },
  { name: 'Realistic', options: { effect: 'realistic', transparent: true } },
  { name: 'Flame', options: { effect: 'flame' } },
  { name: 'Burning button', target: 'button', options: {} },
  { name: 'Burning heading', target: 'heading', options: {} },
  {
    name: 'Wildfire',
    options: { effect: 'terrain', seed: 7, wind: 0.2 },
    thumbnail: { scale: 4, noiseScale: 8, autoplay: false },
  },
  { name: 'ParticleFire 1996', options: {} },
  { name: 'DOOM', options: { effect: 'doom' } },
  { name: 'Gas ring', options: { effect: 'flame', palette: 'gas', intensity: 0.35, speed: 1.5 } },
  { name: 'Toxic gale', options: { effect: 'flame', palette: 'toxic', wind: 0.7, transparent: true } },
  { name: 'Witchlight', options: { palette: 'violet', sinus: 40, intensity: 0.85 } },
];
