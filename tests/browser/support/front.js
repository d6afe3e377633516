// Judges a burn of something blue on a white page, from screenshots.

import { PNG } from 'pngjs';

export async function picture(page) {
  await page.evaluate(() => clock.draw().then(clock.draw));
  const { width, height, data } = PNG.sync.read(await page.screenshot());
  const at = (x, y) => data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3);
  return {
    at,
    isBlue: (x, y) => at(x, y)[2] > 235 && at(x, y)[0] < 20,
    isWhite: (x, y) => at(x, y).every((value) => value > 245),
    isDark: (x, y) => at(x, y).every((value) => value < 70),
    /** The number of pixels that pass a test, apart from those at the window's edges. */
    count(test) {
      let count = 0;
      for (let y = 2; y < height - 2; y++) for (let x = 2; x < width - 2; x++) count += test(x, y) ? 1 : 0;
      return count;
    },
  };
}

/** Runs in the page. The flames are taken away so that the char can be seen. */
export async function hideFlames() {
  await frames();
  for (const { canvas } of FireCanvas.instances) canvas.style.visibility = 'hidden';
}

/** Runs in the page. */
function hideChar() {
  for (const canvas of deep('canvas')) canvas.style.visibility = 'hidden';
}

const NEIGHBOURS = [
  [2, 0],
  [-2, 0],
  [0, 2],
  [0, -2],
];

/** `whole` is a picture from before the burn. Gives the fraction that is left, and the fraction of the cut that has no char. */
export async function measureFront(page, whole) {
  await page.evaluate(hideFlames);
  const charred = await picture(page);
  await page.evaluate(hideChar);
  const clipped = await picture(page);
  const isGone = (x, y) => whole.isBlue(x, y) && clipped.isWhite(x, y);
  const isCut = (x, y) => clipped.isBlue(x, y) && NEIGHBOURS.some(([right, down]) => isGone(x + right, y + down));
  return {
    left: clipped.count(clipped.isBlue) / whole.count(whole.isBlue),
    bare: clipped.count((x, y) => isCut(x, y) && charred.at(x, y)[2] > 150) / clipped.count(isCut),
  };
}
