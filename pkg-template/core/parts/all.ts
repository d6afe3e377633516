import type { FireContext, Part } from '../host.js';
import { createFuel } from './fuel.js';
import { createImage } from './image.js';
import { createLabel } from './label.js';
import { createLink } from './link.js';
import { OPTIONAL_PARTS } from './optional.js';
import { createPointer } from './pointer.js';
import { createTheme } from './theme.js';
import { createWheel } from './wheel.js';

/** Their order does not matter. */
export const PARTS: readonly ((fire: FireContext) => Part)[] = [
  createFuel,
  createImage,
  createLabel,
  createLink,
  createPointer,
  createTheme,
  createWheel,
  ...OPTIONAL_PARTS,
];
