import { startBurn, startBurst } from '../actions/class-actions.js';
import { trailHost } from '../actions/engine/trail.js';
import { attachedHost } from '../hosts/attached.js';
import { createFuel } from '../parts/fuel.js';
import { createImage } from '../parts/image.js';
import { createLabel } from '../parts/label.js';
import { createLink } from '../parts/link.js';
import { createPointer } from '../parts/pointer.js';
import { createTheme } from '../parts/theme.js';
import { createTileset } from '../parts/tileset.js';
import { createWheel } from '../parts/wheel.js';
import { decodeSavedGame, encodeSavedGame } from '../wasm/saved-game.js';
import type { Features } from './features.js';

export const features: Features = {
  parts: [createFuel, createImage, createLabel, createLink, createPointer, createTheme, createTileset, createWheel],
  attach: attachedHost,
  burn: startBurn,
  burst: startBurst,
  terrain: { decodeSavedGame, encodeSavedGame },
  trail: trailHost,
};
