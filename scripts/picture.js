// Makes the manual's pictures: with the command, or from the built script where they show a page.

import gifenc from 'gifenc';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { HELD_CLOCK } from '../tests/browser/support/scripts.js';
import { launchChromium, openPage } from './browsers.js';
import { root, run } from './shell.js';
import { BRAND_COLORS } from './strip-scenes.js';

const [WIDTH, HEIGHT, FRAMES, FRAME_MS] = [880, 250, 52, 50];
/** The notes are whole until this frame. */
const BURN_FRAME = 6;
const EFFECTS = ['realistic', 'flame', 'particles', 'doom', 'firelink', 'terrain'];

const browser = await launchChromium();

/** Returns a page whose time stands still, and the function that moves it on by some frames and takes its picture. */
async function film(width, height, grid, body) {
  const page = await openPage(browser, { viewport: { width, height } });
  await page.evaluate(HELD_CLOCK);
  await page.setContent(`<!doctype html>
    <style>body { margin: 0; background: #000; display: grid; grid-template: ${grid}; column-gap: 6px }
    fire-canvas { height: 100% }</style>${body}`);
  await page.addScriptTag({ path: join(root, 'pkg/particlefire.min.js') });
  async function shoot(frames) {
    await page.evaluate((milliseconds) => {
      for (const fire of FireCanvas.instances) if (!fire.running) fire.advance(milliseconds);
    }, frames * FRAME_MS);
    await page.evaluate((milliseconds) => clock.run(milliseconds), frames * FRAME_MS);
    return page.screenshot();
  }
  return { page, shoot };
}

const command = (name, ...flags) =>
  run(process.execPath, ['pkg/render/command.js', ...flags, '--output', `docs/pictures/${name}`]);
for (const effect of EFFECTS) {
  const look = effect === 'terrain' ? ['--seed', '7', '--noise-scale', '7'] : ['--seed', '1'];
  command(`${effect}.png`, '--effect', effect, '--width', '220', '--height', '120', ...look);
}
command('hot.gif', '--text', 'HOT', '--width', '320', '--height', '130', '--seed', '1', '--max-bytes', '400k');

const postcard = (name, sky, land, light) => {
  const shapes = `<linearGradient id="sky" x2="0" y2="1"><stop stop-color="${sky[0]}"/><stop offset="1" stop-color="${sky[1]}"/></linearGradient>
    <rect width="48" height="34" fill="url(#sky)"/><circle cx="35" cy="10" r="4" fill="${light}"/><path d="M0 26 13 13l10 10 7-5 18 11v5H0z" fill="${land}"/>`;
  writeFileSync(join(root, 'build', name), `<svg viewBox="0 0 48 34">${shapes}</svg>`);
  return `build/${name}`;
};
const day = postcard('day.svg', ['#58a6e0', '#d9eefb'], '#4d7c4a', '#fff3b0');
const night = postcard('night.svg', ['#0b1233', '#33407a'], '#0d1a1c', '#e8ecf5');
command(
  'burn.gif',
  '--action',
  'burn',
  '--fuel',
  day,
  '--under',
  night,
  ...'--width 480 --duration 1400 --seed 3 --max-bytes 500k'.split(' '),
  '--from',
  '0% 100%',
);

const swatches = (background) =>
  `<div style="display: flex; background: ${background}">${BRAND_COLORS.map(
    (color) => `<fire-canvas autoplay="off" effect="realistic" transparent seed="3" palette="${color}"
      style="width: 88px; height: 94px; border-bottom: 6px solid ${color}"></fire-canvas>`,
  ).join('')}</div>`;
const brands = await film(WIDTH, 200, '100px 100px / 100%', swatches('#000') + swatches('#fff'));
writeFileSync(join(root, 'docs/pictures/brands.png'), await brands.shoot(4));

const title = `<fire-canvas autoplay="off" effect="realistic" seed="3" text="particlefire" loop="${FRAMES * FRAME_MS}"></fire-canvas>`;
const notes = ['Bills', 'Spam', 'Taxes', 'Bugs', 'Queues', 'Mondays'].map(
  (word) => `<p style="margin: 0; border-radius: 4px; background: #f3e7cd; color: #33200f;
    font: italic 19px/66px Georgia, serif; text-align: center">${word}</p>`,
);
const wall = `<div id="wall" style="display: grid; grid-template-columns: 1fr 1fr 1fr; gap: 12px; align-content: end;
  padding: 0 18px 18px 6px">${notes.join('')}</div>`;
const { page, shoot } = await film(WIDTH, HEIGHT, '100vh / 3fr 2fr', title + wall);
const burnWall = () =>
  void FireCanvas.burn(globalThis.wall.children, { seed: 2, from: { x: 560, y: 220 }, duration: 2000 });
const frames = [];
for (let frame = 0; frame < FRAMES; frame++) {
  if (frame === BURN_FRAME) await page.evaluate(burnWall);
  frames.push(new Uint8Array(PNG.sync.read(await shoot(frame ? 1 : 8)).data));
}
const gif = gifenc.GIFEncoder();
const palette = gifenc.quantize(frames[3 * BURN_FRAME], 128);
for (const [frame, data] of frames.entries()) {
  gif.writeFrame(gifenc.applyPalette(data, palette), WIDTH, HEIGHT, {
    palette: frame ? undefined : palette,
    delay: FRAME_MS,
  });
}
gif.finish();
writeFileSync(join(root, 'docs/fire.gif'), gif.bytes());
await browser.close();
