// What the lazy entries do while their engine is late, and after its download has failed.

/* global actions set */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compile } from 'svelte/compiler';
import { addApp } from '../support/apps.js';
import { HELD, HELPERS, ours, server, visit } from '../support/chromium.js';

const LIST = compile(
  `<script>
    import { burn } from 'particlefire/svelte';
    let rows = $state([1, 2]);
    window.set = (next) => (rows = next);
  </script>
  {#each rows as row (row)}<li transition:burn>{row}</li>{/each}`,
  { name: 'List' },
).js.code;
const APP = `${LIST}
  import { mount } from 'svelte';
  import * as actions from 'particlefire/actions';
  mount(List, { target: document.getElementById('root') });
  window.actions = actions;`;
const url = server.add(
  `<!doctype html>${HELPERS}<p id="it" style="height:99px;background:tan"></p>${await addApp(server, APP)}`,
);

/** `answer` gets each request for the engine. */
async function openApp(answer) {
  const page = await visit('about:blank', HELD);
  await page.route(/engine-/, answer);
  await page.goto(url);
  return page;
}
const clip = (page) => page.evaluate(() => frames().then(() => getComputedStyle(it).clipPath.split('(')[0]));

test('a trail and a control wait for an engine that is late, and a transition does not', async () => {
  let arrive;
  const route = new Promise((resolve) => (arrive = resolve));
  const page = await openApp(arrive);
  const updates = await page.evaluate(async () => {
    window.trail = actions.trail();
    actions.createBurn(it, { progress: 0.5 });
    let updates = 0;
    void actions.transition(() => updates++);
    await clock.run(2000, 100);
    return updates;
  });
  assert.deepEqual({ updates, clip: await clip(page) }, { updates: 1, clip: 'inset' });
  await (await route).continue();
  assert.equal(await page.evaluate(async () => (await window.trail).running), true);
  assert.equal(await clip(page), 'polygon');
});

for (const [name, tryAgain] of Object.entries({
  'at a later call': () => clock.idle(5000).then(() => void actions.burst()),
  'when the browser comes online': () => void dispatchEvent(new Event('online')),
})) {
  test(`a failed download is tried again ${name}, and not at every call`, async () => {
    let [requests, isOnline] = [0, false];
    const page = await openApp((route) => (requests++, isOnline ? route.continue() : route.abort()));
    assert.equal(await page.evaluate(() => (actions.createBurn(it, { progress: 0.5 }), actions.trail())), null);
    const rows = await page.evaluate(async () => {
      for (let call = 0; call < 20; call++) await actions.burst();
      set([1]);
      await frames(2);
      return document.querySelectorAll('li').length;
    });
    assert.deepEqual({ requests, rows }, { requests: 1, rows: 1 });
    isOnline = true;
    await page.evaluate(tryAgain);
    await page.evaluate(() => until(() => getComputedStyle(it).clipPath.startsWith('polygon')));
    assert.equal(ours(page).length, 1);
  });
}
