// A child that a framework has removed acts as if it were gone, though it is still burning.

/* global set */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HELD, visit } from '../support/chromium.js';
import { recipe } from '../support/recipes.js';
import { reactPage, sveltePage, vuePage } from '../support/snippets.js';

/** An app whose `state` a test changes with `set`. */
async function openReact(jsx, state) {
  const url = await reactPage(`import { BurnPresence } from 'particlefire/react';
    import { Activity, useState } from 'react';
    import { flushSync } from 'react-dom';
    export default function Example() {
      const [state, setState] = useState(${JSON.stringify(state)});
      window.set = (changes) => flushSync(() => setState({ ...state, ...changes }));
      return ${jsx};
    }`);
  const page = await visit(url);
  await page.waitForFunction(() => window.set);
  return page;
}

const text = (page) => page.evaluate(() => document.getElementById('root').textContent);

test('React: an editor that Escape removes does not save on blur', async () => {
  const editor = `<input autoFocus onBlur={() => (window.isSaved = true)} onKeyDown={({ key }) => key === 'Escape' && set({ edits: false })} />`;
  const page = await openReact(`<BurnPresence duration={200}>{state.edits && ${editor}}</BurnPresence>`, {
    edits: true,
  });
  await page.keyboard.type('cancelled');
  await page.keyboard.press('Escape');
  await page.locator('input').waitFor({ state: 'detached' });
  assert.equal(await page.evaluate(() => window.isSaved), undefined);
});

test('React: a keyed field that is swapped is submitted once, also when it comes back', async () => {
  const field = '<input key={state.key} name="a" defaultValue={state.key} />';
  const page = await openReact(`<form><BurnPresence duration={9000}>${field}</BurnPresence></form>`, { key: 'old' });
  const submitted = await page.evaluate(() =>
    ['new', 'old'].map((key) => (set({ key }), new FormData(document.forms[0]).getAll('a').join())),
  );
  assert.deepEqual(submitted, ['new', 'old']);
});

test('React: an item that is removed before or while its Activity is hidden does not come back', async () => {
  const list =
    '<BurnPresence duration={9000}>{[...state.items].map((item) => <p key={item}>{item}</p>)}</BurnPresence>';
  const page = await openReact(`<Activity mode={state.mode}>${list}</Activity>`, { mode: 'visible', items: 'abc' });
  for (const changes of [{ items: 'bc' }, { mode: 'hidden' }, { items: 'c' }, { mode: 'visible' }]) {
    await page.evaluate((changes) => set(changes), changes);
  }
  assert.equal(await text(page), 'c');
  await page.evaluate(() => set({ mode: 'hidden' }));
  await page.evaluate(() => set({ mode: 'visible' }));
  await page.evaluate(() => set({ items: '' }));
  assert.equal(await text(page), 'c', 'a later removal burns');
});

test('React: with the Radix recipe, a field that is clicked during the burn keeps the focus', async () => {
  const page = await visit(await reactPage(recipe('react', 'Dialog.Root')), HELD);
  await page.evaluate(() => document.body.append(document.createElement('input')));
  await page.getByRole('button', { name: 'Ask' }).click();
  await page.evaluate(() =>
    until(() => document.activeElement.textContent === 'Close' && !document.getAnimations().length),
  );
  await page.keyboard.press('Escape');
  await page.locator('[role=dialog][inert]').waitFor();
  const { x, y } = await page.locator('input').boundingBox();
  await page.mouse.click(x + 5, y + 5);
  await page.evaluate(() => until(() => !document.querySelector('[role=dialog]')).then(() => clock.run(100)));
  await page.keyboard.type('a b');
  assert.equal(await page.locator('input').inputValue(), 'a b');
});

test('React: a keyed child that is swapped burns with its last content, beside the new one', async () => {
  const page = await openReact('<BurnPresence><h1 key={state.title}>{state.title}</h1></BurnPresence>', {
    title: 'Welcome',
  });
  await page.evaluate(() => (clock.hold(), set({ title: 'Firewood' })));
  assert.deepEqual(await page.locator('h1').allTextContents(), ['Welcome', 'Firewood']);
  await page.evaluate(() => until(() => !document.body.textContent.includes('Welcome')));
});

test('Svelte: an entering row stays hidden for its delay, and a leaving field is not submitted', async () => {
  const page = await visit(
    await sveltePage(`<script>
      import { burn } from 'particlefire/svelte';
      let rows = $state([0]);
      window.set = (next) => (rows = next);
    </script>
    <form>{#each rows as row (row)}<p transition:burn={{ delay: row * 60000, duration: 3000 }}><input name="a" value={row}></p>{/each}</form>`),
    HELD,
  );
  await page.evaluate(() => import('particlefire').then(() => frames()));
  await page.evaluate(() => set([1]));
  await page.evaluate(() => clock.run(400));
  const result = await page.evaluate(() => ({
    clip: getComputedStyle(document.querySelector('p:not([inert])')).clipPath,
    rows: document.querySelectorAll('p').length,
    submitted: new FormData(document.forms[0]).getAll('a'),
  }));
  assert.deepEqual(result, { clip: 'inset(50%)', rows: 2, submitted: ['1'] });
});

test("Vue: the manual's attached fire burns again when its KeepAlive view returns", async () => {
  const mount = `import { KeepAlive, h, shallowRef } from 'vue';
    const view = (window.view = shallowRef(true));
    createApp({ render: () => h(KeepAlive, () => (view.value ? h(App) : null)) }).mount('#root');`;
  const page = await visit(await vuePage(recipe('vue', 'FireCanvas.attach'), mount));
  for (const isShown of [true, false, true]) {
    await page.evaluate((isShown) => (window.view.value = isShown), isShown);
    await page.waitForFunction((count) => FireCanvas.instances.length === count, isShown ? 2 : 0);
  }
});
