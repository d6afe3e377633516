// Makes the manual's pictures from the built script.

import gifenc from 'gifenc';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { launchChromium } from './browsers.js';
import { root } from './shell.js';

const [WIDTH, HEIGHT, FRAMES, FRAME_MS] = [720, 270, 28, 50];
/** Steps a frame, to run each effect at about its own speed. */
const STEPS = { realistic: 3, flame: 3, particles: 3, doom: 2, terrain: 1 };
/** What an effect needs to show well in a small box. */
const ATTRIBUTES = { terrain: 'seed="7" noise-scale="7"' };

const tag = (effect, attributes = ATTRIBUTES[effect] ?? 'seed="1"') =>
  `<fire-canvas autoplay="off" effect="${effect}" ${attributes}></fire-canvas>`;

const browser = await launchChromium();

/** Returns the function that moves a page's fires on by some frames and takes its picture. */
async function film(width, height, grid, body) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<!doctype html>
    <style>body { margin: 0; background: #000; display: grid; grid-template: ${grid}; column-gap: 6px }
    fire-canvas { height: 100% }</style>${body}`);
  await page.addScriptTag({ path: join(root, 'pkg/particlefire.min.js') });
  return async (frames) => {
    await page.evaluate(
      ([steps, frames]) => FireCanvas.instances.forEach((fire) => fire.step(frames * steps[fire.resolved.effect])),
      [STEPS, frames],
    );
    return page.screenshot();
  };
}

for (const effect of Object.keys(STEPS)) {
  const shoot = await film(220, 120, '120px / 220px', tag(effect));
  writeFileSync(join(root, `docs/pictures/${effect}.png`), await shoot(12));
}

const title = tag('realistic', 'seed="3" text="particlefire" style="grid-column: span 4"');
const others = ['flame', 'particles', 'doom', 'terrain'].map((effect) => tag(effect)).join('');
const shoot = await film(WIDTH, HEIGHT, '190px 80px / repeat(4, 1fr)', title + others);
const gif = gifenc.GIFEncoder();
let palette;
for (let frame = 0; frame < FRAMES; frame++) {
  const data = new Uint8Array(PNG.sync.read(await shoot(frame ? 1 : 8)).data);
  palette ??= gifenc.quantize(data, 128);
  gif.writeFrame(gifenc.applyPalette(data, palette), WIDTH, HEIGHT, {
    palette: frame ? undefined : palette,
    delay: FRAME_MS,
  });
}
gif.finish();
writeFileSync(join(root, 'docs/fire.gif'), gif.bytes());
await browser.close();
