// Makes the manual's pictures from the built script.

import gifenc from 'gifenc';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { launchChromium } from './browsers.js';
import { root } from './shell.js';

const [WIDTH, HEIGHT, FRAMES, FRAME_MS] = [720, 270, 34, 50];
/** The card is whole until this frame. */
const BURN_FRAME = 6;
/** Steps a frame, to run each effect at about its own speed. */
const STEPS = { realistic: 3, flame: 3, particles: 3, doom: 2, firelink: 2, terrain: 1 };
/** What an effect needs to show well in a small box. */
const ATTRIBUTES = { terrain: 'seed="7" noise-scale="7"' };

const tag = (effect, attributes = ATTRIBUTES[effect] ?? 'seed="1"') =>
  `<fire-canvas autoplay="off" effect="${effect}" ${attributes}></fire-canvas>`;

const browser = await launchChromium();

/** Returns a page whose time stands still, and the function that moves it on by some frames and takes its picture. */
async function film(width, height, grid, body) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.setContent(`<!doctype html>
    <style>body { margin: 0; background: #000; display: grid; grid-template: ${grid}; column-gap: 6px }
    fire-canvas { height: 100% }</style>${body}`);
  await page.addScriptTag({ path: join(root, 'pkg/particlefire.min.js') });
  async function shoot(frames) {
    await page.evaluate(
      ([steps, frames]) => {
        for (const fire of FireCanvas.instances) if (!fire.running) fire.step(frames * steps[fire.resolved.effect]);
      },
      [STEPS, frames],
    );
    await page.clock.runFor(frames * FRAME_MS);
    return page.screenshot();
  }
  return { page, shoot };
}

for (const effect of Object.keys(STEPS)) {
  const { shoot } = await film(220, 120, '120px / 220px', tag(effect));
  writeFileSync(join(root, `docs/pictures/${effect}.png`), await shoot(12));
}

const title = tag('realistic', 'seed="3" text="particlefire" style="grid-column: span 3"');
const card = `<p id="card" style="margin: 74px 18px 14px 0; border-radius: 8px; background: #f3e7cd; color: #33200f;
  font: italic 21px/102px Georgia, serif; text-align: center">burn(card)</p>`;
const others = ['flame', 'particles', 'doom', 'terrain'].map((effect) => tag(effect)).join('');
const { page, shoot } = await film(WIDTH, HEIGHT, '190px 80px / repeat(4, 1fr)', title + card + others);
const frames = [];
for (let frame = 0; frame < FRAMES; frame++) {
  if (frame === BURN_FRAME) await page.evaluate(() => void FireCanvas.burn('card', { seed: 2 }));
  frames.push(new Uint8Array(PNG.sync.read(await shoot(frame ? 1 : 8)).data));
}
const gif = gifenc.GIFEncoder();
const palette = gifenc.quantize(frames[2 * BURN_FRAME], 128);
for (const [frame, data] of frames.entries()) {
  gif.writeFrame(gifenc.applyPalette(data, palette), WIDTH, HEIGHT, {
    palette: frame ? undefined : palette,
    delay: FRAME_MS,
  });
}
gif.finish();
writeFileSync(join(root, 'docs/fire.gif'), gif.bytes());
await browser.close();
