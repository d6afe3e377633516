import type { Drawing } from '../dom/box.js';
import { applyPlacement, placeLogo } from './fuel-layout.js';
import type { Picture } from './logo.js';

/** No applet had a logo that burns, so this script draws one as it is. */
export function logoDrawings(logo: Picture): Record<'shape' | 'picture', Drawing> {
  const draw: Drawing = (context, box) => {
    applyPlacement(context, box, placeLogo(box, logo));
    context.drawImage(logo.source, 0, 0, logo.width, logo.height);
  };
  return { shape: draw, picture: draw };
}
