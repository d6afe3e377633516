import { createFuel } from './fuel.js';
import { createImage } from './image.js';
import { createLabel } from './label.js';
import { createLink } from './link.js';
import type { Part, PartContext } from './part.js';
import { createPointer } from './pointer.js';
import { createTheme } from './theme.js';
import { createTileset } from './tileset.js';
import { createWheel } from './wheel.js';

/** Their order does not matter. */
const PARTS = [
  createFuel,
  createImage,
  createLabel,
  createLink,
  createPointer,
  createTheme,
  createTileset,
  createWheel,
];

export function createParts(context: PartContext): Part[] {
  return PARTS.map((create) => create(context));
}
