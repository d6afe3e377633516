import type { GivenOptions } from '../../pkg-template/entries/index.js';
import type { Look } from './look.js';

export interface Preset extends Partial<Pick<Look, 'target' | 'size'>> {
  name: string;
  options: GivenOptions;
  /** What the small picture in the gallery needs besides. */
  thumbnail?: GivenOptions;
}

const REALISTIC = { effect: 'realistic', transparent: true } as const;

/** The playground opens with the first. */
export const PRESETS: [Preset, ...Preset[]] = [
  { name: 'Realistic', options: REALISTIC },
  { name: 'Burn', target: 'burn', options: {} },
  { name: 'Burn after reading', target: 'burn', options: { intensity: 0.25, from: 'left', duration: 3500 } },
  { name: 'Spread', target: 'spread', options: {} },
  { name: 'Reveal', target: 'reveal', options: {} },
  { name: 'Burst', target: 'burst', options: {} },
  { name: 'Trail', target: 'trail', options: {} },
  { name: 'Burning text', options: { ...REALISTIC, text: 'FIRE' } },
  { name: 'Button', target: 'button', options: { effect: 'realistic' } },
  { name: 'Heading', target: 'heading', options: { effect: 'realistic' } },
  { name: 'Torch', options: { ...REALISTIC, source: 'point' } },
  { name: 'Candle', options: { ...REALISTIC, source: 'point', turbulence: 0 }, size: [110, 190] },
  {
    name: 'Blow it out',
    options: { ...REALISTIC, source: 'point', turbulence: 0, blow: true, intensity: 0.5 },
    size: [160, 190],
    thumbnail: { wind: 0.8, blow: false },
  },
  { name: 'Icon', options: { effect: 'flame', transparent: true, source: 'icon', intensity: 1 }, size: [96, 96] },
  { name: 'Brand colour', options: { ...REALISTIC, palette: '#7c3aed' } },
  { name: 'Campfire', options: { ...REALISTIC, intensity: 0.4, wind: 0.3, smoke: 1, sparks: 1 } },
  { name: 'Flame', options: { effect: 'flame' } },
  { name: 'ParticleFire 1996', options: {} },
  { name: 'FireLink', options: { effect: 'firelink', midColor: '#ff0000', endColor: '#ffff00' } },
  { name: 'DOOM', options: { effect: 'doom' } },
  {
    name: 'Wildfire',
    options: { effect: 'terrain', seed: 7, wind: 0.2 },
    thumbnail: { scale: 4, noiseScale: 8, autoplay: false },
  },
  { name: 'Gas ring', options: { effect: 'flame', palette: 'gas', intensity: 0.35, speed: 1.5 } },
  { name: 'Toxic gale', options: { effect: 'flame', palette: 'toxic', wind: 0.7, transparent: true } },
  { name: 'Witchlight', options: { palette: 'violet', sinus: 40, intensity: 0.85 } },
];
