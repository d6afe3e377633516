// The elements that attached fires and actions are shown on.

import { SAMPLE_WORDS } from '../../pkg-template/render/look.js';
import type { Look } from './look.js';

export interface Sample {
  tag: 'button' | 'h2' | 'p';
  text: string;
  style: Record<string, string>;
  /** There are many of it, in a box of this style. */
  wall?: { count: number; style: Record<string, string> };
}

/** Long words wrap, and stay inside the box. */
const WRAPPING = { maxWidth: '100%', overflowWrap: 'anywhere' };
const BUTTON = {
  ...WRAPPING,
  padding: '16px 48px',
  border: '0',
  borderRadius: '30px',
  background: '#c2210c',
  color: '#fff',
  font: '700 22px system-ui',
};
const PAPER = {
  ...WRAPPING,
  width: '300px',
  padding: 'min(60px, 5.5vh) 16px',
  border: '0',
  borderRadius: '10px',
  background: '#f3e7cd',
  color: '#33200f',
  font: 'italic 26px Georgia, serif',
  textAlign: 'center',
  boxSizing: 'border-box',
};

export const SAMPLES: Partial<Record<Look['target'], Sample>> = {
  button: { tag: 'button', text: SAMPLE_WORDS.button, style: BUTTON },
  heading: { tag: 'h2', text: SAMPLE_WORDS.heading, style: { ...WRAPPING, font: '800 56px system-ui' } },
  burn: { tag: 'button', text: SAMPLE_WORDS.burn, style: { ...PAPER, cursor: 'pointer' } },
  spread: {
    tag: 'button',
    text: SAMPLE_WORDS.spread,
    style: {
      height: '72px',
      border: '0',
      background: '#f3e7cd',
      color: '#33200f',
      font: 'italic 18px Georgia',
      overflow: 'hidden',
    },
    wall: {
      count: 12,
      style: { display: 'grid', gridTemplateColumns: 'repeat(4, minmax(0, 130px))', gap: 'min(16px, 2vw)' },
    },
  },
  reveal: { tag: 'p', text: SAMPLE_WORDS.reveal, style: PAPER },
  burst: { tag: 'button', text: SAMPLE_WORDS.burst, style: { ...BUTTON, cursor: 'pointer' } },
};
