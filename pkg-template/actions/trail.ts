// A comet of flame behind the pointer. It is a fire with no source that covers the window.

import { floatingHost } from '../hosts/floating.js';
import type { Host } from '../hosts/host.js';
import { TRAIL_DEFAULTS } from './defaults.js';

/** The pointer's fire is as wide as this share of the height that flames follow. */
const BRUSH_SHARE = 1 / 11;

export function trailHost(): Host {
  const host = floatingHost(TRAIL_DEFAULTS, ({ style }, size) => {
    style.width = '100%';
    return size / BRUSH_SHARE;
  });
  return Object.assign(host, { element: document.documentElement, ground: () => document.body });
}
