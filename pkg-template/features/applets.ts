import { createFuel } from '../parts/fuel.js';
import { createImage } from '../parts/image.js';
import { createLabel } from '../parts/label.js';
import { createLink } from '../parts/link.js';
import { createPointer } from '../parts/pointer.js';
import { createTheme } from '../parts/theme.js';
import { createWheel } from '../parts/wheel.js';
import type { Features } from './features.js';

export const features: Features = {
  parts: [createFuel, createImage, createLabel, createLink, createPointer, createTheme, createWheel],
};
