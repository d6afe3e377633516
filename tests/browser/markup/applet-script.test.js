// The applets' script carries nothing of the rest, names the full script for that, and gets on with it in one page.
// engines.test.js holds it to the legacy pages and the goldens.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { root } from '../../../scripts/shell.js';
import { CANVAS, HELPERS, SCRIPT, ours, server, visit } from '../support/chromium.js';

const APPLET_SCRIPT = '<script src="/pkg/particlefire.applet.min.js"></script>';
const APPLET =
  '<applet code="ParticleFire.class" width="60" height="40"><param name="sinus" value="3">No Java</applet>';
const PORT = '<canvas id="game" width="50" height="50"></canvas><script>var PARTICLEFIRE_CFG = { sinus: 4 }</script>';
const open = (html) => visit(server.add(`<!doctype html>${HELPERS}<body>${html}`));

test('it has no source of the actions, of attaching or of the element', () => {
  const { sources } = JSON.parse(readFileSync(`${root}/pkg/particlefire.applet.min.js.map`));
  assert.deepEqual(
    sources.filter((path) => /actions\/|attached|silhouette|define-element|tileset/.test(path)),
    [],
  );
});

test('whatever it lacks gives a message that names the full script', async () => {
  const page = await open(
    `${APPLET_SCRIPT}${CANVAS}<fire-canvas></fire-canvas>${APPLET.replace('sinus" value="3', 'effect" value="flame')}`,
  );
  const errors = await page.evaluate(() => {
    const fire = new FireCanvas(c, { effect: 'doom' });
    const calls = ['attach', 'burn', 'reveal', 'burst', 'trail'].map((name) => () => FireCanvas[name](c));
    return [...calls, () => fire.set({ effect: 'realistic' }), () => fire.tiles(), () => fire.load('')].map(thrown);
  });
  assert.equal(ours(page).length, 2);
  for (const message of [...errors, ...ours(page)]) assert.match(message, /Load particlefire\.min\.js/);
  assert.deepEqual(await page.evaluate(() => FireCanvas.instances.map((fire) => sum(fire.heat()) > 0)), [true, true]);
});

const CONTENT = `${APPLET}${PORT}<fire-canvas effect="realistic"></fire-canvas>`;
const ORDERS = {
  'before it': APPLET_SCRIPT + SCRIPT + CONTENT,
  'after it': SCRIPT + APPLET_SCRIPT + CONTENT,
  'before it, with the applet between them': `${APPLET_SCRIPT}${CONTENT}<p></p>${SCRIPT}`,
  'before it, with the full one deferred': APPLET_SCRIPT + SCRIPT.replace('<script', '<script defer') + CONTENT,
  'twice, and then the full one': APPLET_SCRIPT + CONTENT + APPLET_SCRIPT + SCRIPT,
};
for (const [order, html] of Object.entries(ORDERS)) {
  test(`with the full script too, each fire burns once if the applets' script comes ${order}`, async () => {
    const page = await open(html);
    const result = await page.evaluate(async (applet) => {
      document.body.append(document.createRange().createContextualFragment(applet));
      await frames();
      const burning = FireCanvas.instances.filter((fire) => sum(fire.heat()));
      return [
        burning.length,
        deep('canvas').length,
        document.body.innerText.trim(),
        await FireCanvas.burn('game', { duration: 50 }),
      ];
    }, APPLET);
    assert.deepEqual([result, page.messages], [[4, 4, '', true], []]);
  });
}

test('a parameter with no value counts as present', async () => {
  const page = await open(APPLET_SCRIPT + APPLET.replace('name="sinus" value="3"', 'name="transparent"'));
  assert.deepEqual(await page.evaluate(() => FireCanvas.instances[0].options), { transparent: true });
});
