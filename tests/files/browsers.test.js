// `particlefire/render` in Chromium, and its layout against a page's.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { render, renderFrames } from '../../pkg/render/index.js';
import { open } from '../browser/support/chromium.js';

const OPTIONS = { text: 'Жар', width: 120, height: 80, seed: 1, frames: 5, transparent: true, palette: 'teal' };

test('Chromium plays every frame of an APNG, each equally long and with nothing of the last one left', async () => {
  const { data } = await render({ ...OPTIONS, format: 'apng', loop: 1000 });
  const played = await (
    await open('')
  ).evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: 'image/png' });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const context = new OffscreenCanvas(120, 80).getContext('2d');
        context.drawImage(image, 0, 0);
        frames.push({
          duration: image.duration,
          alpha: sum([...context.getImageData(0, 0, 120, 80).data].filter((_, at) => at % 4 === 3)),
        });
      }
      return { frames, loopsForEver: decoder.tracks.selectedTrack.repetitionCount === Infinity };
    },
    [...data],
  );
  assert.deepEqual(
    { ...played, frames: played.frames.map(({ duration }) => duration) },
    { loopsForEver: true, frames: Array(5).fill(200_000) },
  );
  const alphas = played.frames.map(({ alpha }) => alpha);
  assert.ok(new Set(alphas).size === 5 && alphas[4] < 1.2 * alphas[0], String(alphas));
});

test('a page cuts a logo out, unless it is told not to', async () => {
  const page = await open('<div id="box"><canvas id="c" style="width:200px;height:150px"></canvas></div>');
  const counts = await page.evaluate(async () => {
    const fire = new FireCanvas(c, { fuel: '/tests/files/inputs/on-white.png' });
    const picture = await until(() => box.shadowRoot && deep('canvas', box.shadowRoot)[0]);
    const white = () =>
      new Uint32Array(picture.getContext('2d').getImageData(0, 0, 200, 150).data.buffer).filter(
        (pixel) => pixel === 0xffffffff,
      ).length;
    return [white(), (fire.set({ cutout: false }), white())];
  });
  assert.ok(counts[0] === 0 && counts[1] > 3000, String(counts));
});

test('text is wrapped and placed as on a page with the same font', async () => {
  const [text, width, height] = ['All that burns is not gold', 300, 200];
  const page = await open(`<style>@font-face { font-family: Inter; font-weight: 800;
    src: url(/node_modules/@expo-google-fonts/inter/800ExtraBold/Inter_800ExtraBold.ttf) }</style>
    <div id="box"><canvas id="c" style="width:${width}px;height:${height}px"></canvas></div>`);
  const onPage = await page.evaluate(async (text) => {
    await document.fonts.load('800 9px Inter');
    new FireCanvas(c, { text, font: '800 Inter', textColor: 'blue' });
    const [letters] = deep('canvas', box.shadowRoot);
    return [...letters.getContext('2d').getImageData(0, 0, letters.width, letters.height).data];
  }, text);
  const frames = renderFrames({ text, width, height, textColor: 'blue' });
  const { data } = (await frames.next()).value;
  await frames.return();
  const isBlue = (pixels, at) => pixels[at + 2] > 150 && pixels[at] < 100 && pixels[at + 3] > 150;
  const letters = [...data.keys()].filter((at) => at % 4 === 0 && isBlue(data, at));
  const shared = letters.filter((at) => isBlue(onPage, at)).length / letters.length;
  assert.ok(letters.length > 1500 && shared > 0.85, `${shared} of ${letters.length} pixels`);
});
