// Runs every page, script and component of the manual. Each must give a burning fire and no warning.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { root } from '../../../scripts/shell.js';
import { HELD, server, visit } from '../support/chromium.js';
import { htmlPage, reactPage, sveltePage, vuePage } from '../support/snippets.js';

/** What the js snippets take for granted. */
const SCENE = '<canvas id="fire" width="320" height="168"></canvas><h1>Hot deals</h1><button>Buy now</button>';
for (const path of ['/tests/logo.svg', '/sale.png']) {
  server.add(readFileSync(`${root}/www/logo.svg`), { path, headers: { 'content-type': 'image/svg+xml' } });
}

const SHRINKING_LIST = `import { useEffect, useState } from 'react';
  export default function Example() {
    const [items, setItems] = useState([{ id: 1, name: 'Ash' }]);
    useEffect(() => void setInterval(() => setItems(([{ id, name }]) => [{ id: id + 1, name }]), 1000), []);
    return <List items={items} />;
  }`;

const PAGES = {
  html: htmlPage,
  js: (code) =>
    htmlPage(
      `${SCENE}${/^import/m.test(code) ? '' : '<script src="particlefire.min.js"></script>'}<script type="module">${code}</script>`,
    ),
  // A snippet that only defines a list is given one that keeps losing its item.
  jsx: (code) => reactPage(code.includes('export default') ? code : code + SHRINKING_LIST),
  vue: vuePage,
  svelte: sveltePage,
};

const press = (page, name) => page.getByRole('button', { name }).click();
const burning = (page) =>
  page.evaluate(async () => {
    const { FireCanvas } = window.FireCanvas ? window : await import('particlefire');
    await until(() => FireCanvas.instances.some((fire) => fire.heat().some(Boolean)));
  });

async function deleteAndUndo(page) {
  const note = page.getByText('Call the chimney sweep');
  const isWhole = () =>
    page.evaluate(() => until(() => !document.getAnimations().length && !FireCanvas.instances.length));
  await press(page, 'Undo');
  assert.equal(await page.evaluate(() => frames().then(() => document.getAnimations().length)), 0);
  await press(page, 'Delete');
  await burning(page);
  await press(page, 'Undo');
  await isWhole();
  await note.click();
  await press(page, 'Delete');
  await page.evaluate(() => until(() => !document.body.innerText.includes('chimney')));
  await press(page, 'Undo');
  await burning(page);
  await isWhole();
  await note.click();
}

async function dragLeft(page) {
  const { x, y, width } = await page.getByText('Your invoice').boundingBox();
  await page.mouse.move(x + width - 10, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 10);
  await page.mouse.up();
}

async function scrollSlowly(page) {
  for (let top = 20; top <= 400; top += 20) await page.evaluate((top) => (scrollTo(0, top), frames(1)), top);
}

async function slide(page) {
  for (const value of ['0.2', '0.25']) {
    await page.getByRole('slider').fill(value);
    await page.evaluate(() => frames(1));
  }
}

const showsImage = (page) => page.evaluate(() => until(() => document.images[0]?.naturalWidth === 400));

async function flickersInWebGl(page) {
  const flames = async () => {
    await page.evaluate(() => frames());
    const { data } = PNG.sync.read(await page.locator('canvas[data-engine]').screenshot());
    return data.filter((red, at) => at % 4 === 0 && red > 200 && data[at + 2] < 120).length;
  };
  const counts = new Set();
  for (let shot = 0; shot < 20 && counts.size < 3; shot++) counts.add(await flames());
  assert.ok(counts.size === 3 && Math.max(...counts) > 300, String([...counts]));
}

/** What a visitor does to light a snippet, by something that its code holds. */
const GESTURES = {
  'lit: false': (page) => page.locator('button').hover(),
  Undo: deleteAndUndo,
  'third pot': (page) => page.locator('#letter').click(),
  'Hold to delete': (page) =>
    page
      .getByRole('button')
      .focus()
      .then(() => page.keyboard.down('Space')),
  'Slide to burn': slide,
  'data-fire-scroll': scrollSlowly,
  "createBurn('#poster')": scrollSlowly,
  useBurn: dragLeft,
  'Switch the theme': (page) => press(page, 'Switch the theme'),
  'Next slide': (page) => press(page, 'Next slide'),
  Mondays: (page) => press(page, 'Mondays'),
  'Dialog.Root': (page) => press(page, 'Ask'),
  Firewood: (page) => page.getByRole('link', { name: 'Shop' }).click(),
  'Leave this page': (page) => page.getByRole('link').click(),
  'Chop firewood': (page) => page.getByRole('checkbox').check(),
  CanvasTexture: flickersInWebGl,
  contenteditable: (page) => page.locator('#editor').pressSequentially('Hot stuff'),
};

/** tests/browser/transitions and tests/package/routers.test.js run these, in sites of several pages. */
const NEEDS_A_SITE = /data-fire-transition|turbo:|next\/link|\$app\//;
/** These see the flames themselves, and end when those have gone. */
const CHECKS_ITSELF = [deleteAndUndo];

for (const path of [
  'README.md',
  ...readdirSync(`${root}/docs`)
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]) {
  const text = readFileSync(join(root, path), 'utf8');

  [...text.matchAll(/```(html|jsx|js|vue|svelte)\n([^]*?)```/g)].forEach(([, language, code], index) => {
    if (NEEDS_A_SITE.test(code)) return;
    test(`${path}, snippet ${index + 1}`, async () => {
      const page = await visit(await PAGES[language](code), HELD);
      const gesture = Object.entries(GESTURES).find(([sign]) => code.includes(sign))?.[1];
      await page.evaluate(() => frames());
      await gesture?.(page);
      if (!CHECKS_ITSELF.includes(gesture)) await (code.includes('particlefire/render') ? showsImage : burning)(page);
      // Without a GPU, Chromium remarks on its stand-in for one.
      assert.deepEqual(
        page.messages.filter((message) => !/GL Driver|software WebGL/.test(message)),
        [],
      );
    });
  });
}
