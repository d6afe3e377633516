// A comet of flame behind the pointer. It is a fire with no source that covers the window.

import { windowBox } from '../../dom/rects.js';
import { floatingHost } from '../../hosts/floating.js';
import type { Host } from '../../hosts/host.js';

export function trailHost(): Host {
  return { ...floatingHost('trail', windowBox), element: document.documentElement, backdrop: () => document.body };
}
