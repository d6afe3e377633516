// Makes strips of frames from the built script, to judge the look by: a row for each background, in build/strips.
// `npm run strips -- burn torch --ratio 2 --background dark` makes only some.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { PNG } from 'pngjs';
import { HELD_CLOCK } from '../tests/browser/support/scripts.js';
import { launchChromium, openPage } from './browsers.js';
import { root } from './shell.js';
import { SCENES } from './strip-scenes.js';

const FRAME_MS = 16;
/** The page, a card on it, and their text. */
const BACKGROUNDS = {
  dark: ['#17181c', '#3b424c', '#eee'],
  white: ['#fff', '#eef1f5', '#222'],
  colour: ['#2f7fb8', '#fff', '#123'],
};

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { ratio: { type: 'string', multiple: true }, background: { type: 'string', multiple: true } },
});

function choose(names, table, what) {
  const unknown = names?.find((name) => !(name in table));
  if (unknown) throw new Error(`There is no ${what} "${unknown}". Choose from ${Object.keys(table).join(', ')}.`);
  return names?.length ? names : Object.keys(table);
}

/** The page's clock stands still between frames, so the pictures are the same on any machine. */
async function film(
  browser,
  { size: [width, height], body, start, pointer, times, frameMs },
  [background, card, text],
  ratio,
) {
  const page = await openPage(browser, { viewport: { width, height }, deviceScaleFactor: ratio });
  page.on('console', (message) => console.log(message.text()));
  await page.evaluate(HELD_CLOCK);
  await page.setContent(`<!doctype html><style>
    :root { --next: ${text}; --next-text: ${background} }
    body { margin: 0; overflow: hidden; background: ${background}; color: ${text}; font: 16px sans-serif }
    .card { position: absolute; box-sizing: border-box; padding: 16px; border-radius: 8px; background: ${card} }
    </style>${body}`);
  // Scenes that name no seed get the same ones on every run.
  await page.evaluate(() => {
    let count = 0;
    globalThis.crypto.getRandomValues = (array) => array.fill(++count);
  });
  await page.addScriptTag({ path: join(root, 'pkg/particlefire.min.js') });
  if (start) await page.evaluate(start);
  // Observers report, and a transition takes its picture, when the browser draws. A screenshot would spoil that picture.
  await page.evaluate(() => clock.draw().then(clock.draw).then(clock.draw));
  const pictures = [];
  let now = 0;
  for (const time of times) {
    while (now < time) {
      const stride = pointer ? FRAME_MS : time - now;
      if (pointer) await page.mouse.move(...pointer(now));
      await page.evaluate((times) => clock.run(...times), [stride, frameMs ?? FRAME_MS]);
      now += stride;
    }
    pictures.push(PNG.sync.read(await page.screenshot()));
  }
  await page.close();
  return pictures;
}

function layOut(rows) {
  const { width, height } = rows[0][0];
  const sheet = new PNG({ width: width * rows[0].length, height: height * rows.length });
  rows.forEach((pictures, row) =>
    pictures.forEach((picture, column) =>
      PNG.bitblt(picture, sheet, 0, 0, width, height, column * width, row * height),
    ),
  );
  return PNG.sync.write(sheet);
}

const [scenes, backgrounds] = [
  choose(positionals, SCENES, 'scene'),
  choose(values.background, BACKGROUNDS, 'background'),
];
const browser = await launchChromium();
mkdirSync(join(root, 'build/strips'), { recursive: true });
for (const name of scenes) {
  for (const ratio of values.ratio ?? [1, 2]) {
    const rows = await Promise.all(
      backgrounds.map((background) => film(browser, SCENES[name], BACKGROUNDS[background], Number(ratio))),
    );
    const path = `build/strips/${name}@${ratio}x.png`;
    writeFileSync(join(root, path), layOut(rows));
    console.log(path);
  }
}
await browser.close();
