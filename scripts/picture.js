// Makes the README's animated picture from the built script.

import gifenc from 'gifenc';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { launchChromium } from './browsers.js';
import { root } from './shell.js';

const [WIDTH, HEIGHT, FRAMES, FRAME_MS] = [720, 270, 28, 50];
/** Steps a frame, to run each effect at about its own speed. */
const STEPS = { flame: 3, particles: 3, doom: 2, terrain: 1 };

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
await page.setContent(`<!doctype html>
  <style>
    body { margin: 0; background: #000; display: grid; grid-template: 180px 90px / repeat(3, 236px); column-gap: 6px }
    fire-canvas { height: 100% }
  </style>
  <fire-canvas autoplay="off" seed="3" effect="flame" text="particlefire" style="grid-column: span 3"></fire-canvas>
  <fire-canvas autoplay="off" seed="1"></fire-canvas>
  <fire-canvas autoplay="off" seed="1" effect="doom"></fire-canvas>
  <fire-canvas autoplay="off" seed="7" effect="terrain" noise-scale="7"></fire-canvas>`);
await page.addScriptTag({ path: join(root, 'pkg/particlefire.min.js') });

const gif = gifenc.GIFEncoder();
let palette;
for (let frame = -8; frame < FRAMES; frame++) {
  await page.evaluate((steps) => FireCanvas.instances.forEach((fire) => fire.step(steps[fire.resolved.effect])), STEPS);
  if (frame < 0) continue;
  const data = new Uint8Array(PNG.sync.read(await page.screenshot()).data);
  palette ??= gifenc.quantize(data, 96);
  gif.writeFrame(gifenc.applyPalette(data, palette), WIDTH, HEIGHT, {
    palette: frame ? undefined : palette,
    delay: FRAME_MS,
  });
}
gif.finish();
writeFileSync(join(root, 'docs/fire.gif'), gif.bytes());
await browser.close();
