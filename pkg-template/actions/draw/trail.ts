// A comet of flame behind the pointer. It is a fire with no source that covers the window.

import { windowBox } from '../../dom/rects.js';
import { topLayerHost } from './top-layer.js';
import type { FireHost } from '../../core/host.js';

export function trailHost(): FireHost {
  return { ...topLayerHost('trail', windowBox), element: document.documentElement };
}
