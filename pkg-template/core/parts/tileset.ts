// Gives terrain the user's sprites.

import { readPixels, scratchContext } from '../../dom/canvas.js';
import { trackChanges } from '../../dom/changes.js';
import { ImageLoader } from './image-loader.js';
import type { Part, FireContext } from '../host.js';

const MAX_SPRITE_PIXELS = 64;

export function createTileset(fire: FireContext): Part {
  const loader = new ImageLoader(fire, true, () => fire.refresh());
  const isNewImage = trackChanges(undefined);

  function readSprites(image: HTMLImageElement, size: number): Uint8Array | undefined {
    const count = Math.min(
      Math.round(image.width / image.height) || 1,
      fire.simulation.invoke((core) => core.tileKinds()) ?? 1,
    );
    const strip = scratchContext(size * count, size, image.ownerDocument);
    strip.drawImage(image, 0, 0, (image.width * size) / image.height, size);
    const rgba = readPixels(strip);
    if (!rgba) loader.reportUnreadable();
    return rgba;
  }

  return {
    update(options, isRebuilt) {
      loader.load(fire.simulation.reads('tileset') ? options.tileset : null);
      const { image } = loader;
      if (!isNewImage(image) && !(isRebuilt && image)) return;
      const size = Math.min(image?.height ?? 0, MAX_SPRITE_PIXELS);
      const rgba = image && size ? readSprites(image, size) : undefined;
      fire.simulation.invoke((core) => core.setTileset(rgba, size));
    },
    destroy: () => loader.load(null),
  };
}
