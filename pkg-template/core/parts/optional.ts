import { createTileset } from './tileset.js';

/** The parts that the applets' script leaves out. */
export const OPTIONAL_PARTS = [createTileset];
