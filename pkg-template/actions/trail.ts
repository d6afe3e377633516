// A comet of flame behind the pointer. It is a fire with no source that covers the window.

import { floatingHost } from '../hosts/floating.js';
import type { Host } from '../hosts/host.js';

export function trailHost(): Host {
  const host = floatingHost('trail', ({ style }) => (style.width = '100%'));
  return Object.assign(host, { element: document.documentElement, backdrop: () => document.body });
}
