// What the playground hands over as files.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { root } from '../../../scripts/shell.js';
import { visit } from '../support/chromium.js';
import { DESKTOP, HOME, choose, linkTo } from '../support/playground.js';

/** A blue letter, in the middle of whose stem lies the pixel at 100, 70. */
const LETTER = { options: { effect: 'flame', text: 'I', textColor: '#0000ff', transparent: true }, size: [200, 100] };

async function download(page, name, meanwhile) {
  const [file] = await Promise.all([
    page.waitForEvent('download', { timeout: 90_000 }),
    page.getByText(name).click().then(meanwhile),
  ]);
  return readFileSync(await file.path());
}

/** Runs in the page. Gives a clip's width and seconds, and two pixels from late in it. */
async function inspect([type, bytes]) {
  const data = new Uint8Array(bytes);
  let image, width, seconds;
  if (type === 'GIF') {
    const decoder = new ImageDecoder({ data, type: 'image/gif' });
    await decoder.tracks.ready;
    const { frameCount } = decoder.tracks.selectedTrack;
    ({ image } = await decoder.decode({ frameIndex: frameCount - 1 }));
    [width, seconds] = [image.displayWidth, (frameCount * image.duration) / 1e6];
  } else {
    image = Object.assign(document.createElement('video'), {
      src: URL.createObjectURL(new Blob([data])),
      currentTime: 4.5,
    });
    await new Promise((resolve) => (image.onseeked = resolve));
    [width, seconds] = [image.videoWidth, image.duration];
  }
  const context = new OffscreenCanvas(200, 100).getContext('2d');
  context.drawImage(image, 0, 0);
  const at = (x, y) => [...context.getImageData(x, y, 1, 1).data].map((value) => Math.round(value / 255));
  return { width, seconds: Math.round(seconds), corner: at(2, 2), letter: at(100, 70) };
}

test('the script downloads, and a PNG keeps the transparency', async () => {
  const page = await visit(linkTo(LETTER), DESKTOP);
  assert.deepEqual(await download(page, 'Download particlefire'), readFileSync(`${root}/pkg/particlefire.min.js`));
  const { data, width } = PNG.sync.read(await download(page, 'Export PNG'));
  assert.deepEqual(
    [width, data[3], [...data.subarray((70 * 200 + 100) * 4).subarray(0, 4)]],
    [200, 0, [0, 0, 255, 255]],
  );
});

for (const [type, seconds] of Object.entries({ GIF: 3, WebM: 5 })) {
  for (const [ground, corner] of Object.entries({ light: [1, 1, 1, 1], checkered: [0, 0, 0, 0] })) {
    test(`a ${type} on the ${ground} ground is of the look that it began with`, async () => {
      const page = await visit(linkTo({ ...LETTER, ground }), DESKTOP);
      const fires = await page.evaluate(() => FireCanvas.instances.length);
      const bytes = await download(page, `Export ${type}`, () => choose(page, 'Wildfire'));
      assert.deepEqual(await page.evaluate(inspect, [type, [...bytes]]), {
        width: 200,
        seconds,
        corner,
        letter: [0, 0, 1, 1],
      });
      assert.deepEqual(await page.evaluate(() => FireCanvas.instances.length), fires);
    });
  }
}

test('the licences of the bundled libraries are a click away', async () => {
  const page = await visit(HOME, DESKTOP);
  await page.getByText('licences of their own').click();
  assert.match(await page.locator('pre').textContent(), /gifenc[^]*MIT[^]*mediabunny[^]*Mozilla Public License/);
});

test('the focus stays on the button through an export', async () => {
  const page = await visit(linkTo(LETTER), DESKTOP);
  await Promise.all([page.waitForEvent('download', { timeout: 90_000 }), page.getByText('Export GIF').press('Enter')]);
  assert.equal(await page.evaluate(() => document.activeElement.textContent), 'Export GIF');
});
