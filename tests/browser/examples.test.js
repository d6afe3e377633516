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
