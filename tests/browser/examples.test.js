import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { root } from '../../scripts/shell.js';
import { server, visit } from './support/chromium.js';
import { DESKTOP, MOVING } from './support/playground.js';

const EXAMPLES = readdirSync(`${root}/www/examples`).filter((name) => name.endsWith('.html'));
const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true };
const example = (name, options) => visit(`${server.origin}/www/examples/${name}.html`, options);

test('on a phone and under reduced motion every page burns, links to the others and has no sideways scroll', async () => {
  for (const path of ['index.html', ...EXAMPLES.map((name) => `www/examples/${name}`)]) {
    const page = await visit(`${server.origin}/${path}`, { ...PHONE, reducedMotion: 'reduce' });
    const state = await page.evaluate(() => [
      // The first is the one in the header.
      FireCanvas.instances.slice(1).some((fire) => fire.heat().some(Boolean)),
      document.documentElement.scrollWidth,
      document.querySelectorAll('#pages a').length,
      document.querySelector('#pages [aria-current]').pathname,
      [...document.querySelectorAll('figure')].every((demo) =>
        /FireCanvas|<fire-canvas|ParticleFire|FireLink/i.test(demo.querySelector('pre').textContent),
      ),
    ]);
    assert.deepEqual([state, page.messages], [[true, 360, EXAMPLES.length + 1, `/${path}`, true], []], path);
    await page.close();
  }
});

test('a button is alight only while it is hovered or focused', async () => {
  const page = await example('attach', MOVING);
  const burns = (wanted) => page.waitForFunction(`shyFire.heat().some(Boolean) === ${wanted}`);
  assert.equal(await page.evaluate('shyFire.heat().some(Boolean)'), false);
  await page.locator('#shy').hover();
  await burns(true);
  await page.mouse.move(0, 0);
  await burns(false);
  await page.locator('#buy').focus();
  await page.keyboard.press('Tab');
  await burns(true);
});

test('a finger and a key can douse and ignite', async () => {
  const page = await example('control', { ...PHONE, reducedMotion: 'reduce' });
  const heat = () => page.evaluate(() => fire.heat().reduce((total, cell) => total + cell, 0));
  await page.getByLabel('Douse').tap();
  const before = await heat();
  await page.locator('#hearth').tap({ position: { x: 160, y: 290 } });
  assert.ok((await heat()) < 0.8 * before);
  await page.getByRole('button', { name: 'Extinguish' }).press('Enter');
  assert.equal(await heat(), 0);
  await page.getByLabel('Ignite').tap();
  await page.locator('#hearth').press('Enter');
  assert.ok((await heat()) > 0);
});

test('the applet shows its second image on hover, and Pause stops the page', async () => {
  const page = await example('classic', MOVING);
  await page.getByRole('link', { name: 'Back to the playground' }).hover();
  await page.locator('img[src$="logo-hover.svg"]').waitFor();
  await page.getByRole('button', { name: 'Pause' }).click();
  assert.deepEqual(await page.evaluate(() => [...new Set(FireCanvas.instances.map((fire) => fire.running))]), [false]);
});

test('a note burns by touch or by key, feeds the streak and can be undone', async () => {
  for (const options of [PHONE, DESKTOP]) {
    const page = await example('actions', options);
    const use = (name) => {
      const button = page.getByRole('button', { name });
      return options.hasTouch ? button.tap() : button.press('Enter');
    };
    await page.getByLabel('New note').fill('<b>Sweep</b>');
    await use('Add');
    const note = page.locator('#notes li', { hasText: '<b>Sweep</b>' });
    await use('Done: <b>Sweep</b>');
    await note.waitFor({ state: 'hidden' });
    assert.equal(await page.locator('#count').textContent(), '1 done');
    assert.ok(await page.locator('#streak').evaluate(({ intensity }) => intensity > 0.2));
    await use('Undo');
    await note.waitFor();
    assert.deepEqual([await page.locator('#count').textContent(), page.messages], ['0 done', []]);
  }
});

/** In the page: makes the game's fire move only when it is stepped. */
function holdTime() {
  window.fire = FireCanvas.instances.at(-1);
  fire.set({ speed: 0 });
}

/** In the page: the point of the viewport where water would hit the most of the fire's front, after a few steps. */
function aimAtFront() {
  fire.step(2);
  const [tiles, { columns }] = [fire.tiles(), fire];
  const place = (index) => [index % columns, Math.floor(index / columns)];
  const cells = [...tiles.keys()].map(place);
  const within = (reach, [x, y], others) => others.filter(([left, top]) => Math.hypot(left - x, top - y) <= reach);
  const green = cells.filter((_, index) => tiles[index] >= 1 && tiles[index] <= 3);
  const front = cells.filter((cell, index) => tiles[index] === 4 && within(1.5, cell, green).length);
  const hits = cells.map((cell) => within(2.8, cell, front).length);
  const { x, y, width } = fire.canvas.getBoundingClientRect();
  const [column, row] = place(hits.indexOf(Math.max(...hits)));
  return front.length ? [x + ((column + 0.5) * width) / columns, y + ((row + 0.5) * width) / columns] : null;
}

test('each level of the game is lost by waiting, and can be won by a finger', async () => {
  const page = await example('firefighter', { ...PHONE, reducedMotion: 'reduce' });
  const press = (name) => page.getByRole('button', { name }).tap();
  await page.evaluate(holdTime);
  for (const level of [1, 2, 3, 4, 5]) {
    assert.equal(await page.locator('#level').textContent(), `${level} of 5`);
    await press('Start');
    await page.evaluate(() => fire.step(400));
    await press('Try again');
    await press('Start');
    for (let point; (point = await page.evaluate(aimAtFront));) await page.touchscreen.tap(...point);
    await page.evaluate(() => fire.step(400));
    await page.getByRole('status').getByText('You saved').waitFor();
    await press(level < 5 ? 'Next level' : 'Play again');
  }
});

test('the game waits for Start, is played by keys, and takes no water while it is held', async () => {
  const page = await example('firefighter', DESKTOP);
  const state = () =>
    page.evaluate(() => [fire.running, document.getElementById('loads').textContent, fire.tiles().includes(6)]);
  await page.evaluate(holdTime);
  assert.deepEqual(await state(), [false, '12', false]);
  await page.getByRole('button', { name: 'Start' }).press('Enter');
  for (let step = 0; step < 12; step++) await page.keyboard.press('ArrowRight');
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  assert.deepEqual([await state(), await page.locator('#aim').isVisible()], [[true, '11', true], true]);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  assert.deepEqual(await state(), [false, '11', true]);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('button', { name: 'Resume' }).waitFor();
});

test("turning a phone changes neither the game's map nor its score", async () => {
  const page = await example('firefighter', PHONE);
  await page.evaluate(holdTime);
  await page.getByRole('button', { name: 'Start' }).tap();
  const state = async () => [await page.evaluate(() => String(fire.tiles())), await page.locator('.scene').innerText()];
  const before = await state();
  await page.setViewportSize({ width: 700, height: 360 });
  await page.waitForFunction(
    () => Math.abs(fire.canvas.getBoundingClientRect().width - document.getElementById('frame').clientWidth) < 1,
  );
  assert.deepEqual(await state(), before);
});
