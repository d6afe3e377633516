// A burnt element's state is ordinary markup, and a reveal gives back exactly what the author had.

/* global later */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inPage, open } from '../support/chromium.js';

const STYLES = [
  '',
  'style="COLOR : red;display:flex"',
  'style="visibility: visible !important; clip-path: inset(1px); transition: all 5s" inert="inert"',
];

test('saved markup is hidden in a document without the script, and a reveal restores the element or its copy', async () => {
  const page = await open('<div id="box"></div><iframe id="later"></iframe>');
  for (const style of STYLES) {
    for (const options of [{}, { collapse: true }, { inert: true, collapse: true }]) {
      const result = await page.evaluate(
        async ([style, options]) => {
          box.innerHTML = `<p ${style}>A note</p>`;
          const before = box.innerHTML;
          await FireCanvas.burn(box.firstChild, { ...options, duration: 30 });
          const saved = (later.contentDocument.body.innerHTML = box.innerHTML);
          const copy = later.contentDocument.querySelector('p');
          const inCopy = { isShown: copy.checkVisibility({ visibilityProperty: true }), hasSpace: !!copy.offsetHeight };
          const restored = [];
          for (const markup of [undefined, saved]) {
            if (markup) box.innerHTML = markup;
            await FireCanvas.reveal(box.firstChild, { duration: 30 });
            restored.push(
              box.firstChild.isEqualNode(new DOMParser().parseFromString(before, 'text/html').body.firstChild),
            );
          }
          return { ...inCopy, restored };
        },
        [style, options],
      );
      assert.deepEqual(result, { isShown: false, hasSpace: !options.collapse, restored: [true, true] }, style);
    }
  }
});

test('the gap stays closed under !important utilities, and when a modal helper toggles inert', async () => {
  const body = '<style>@layer a { p { display: flex !important } }</style><p id="it">A note</p>';
  const result = await inPage(body, async () => {
    await FireCanvas.burn(it, { collapse: true, duration: 30 });
    const wasInert = it.inert;
    it.inert = true;
    it.inert = wasInert;
    const height = it.offsetHeight;
    await FireCanvas.reveal(it, { duration: 30 });
    return { height, markup: it.outerHTML };
  });
  assert.deepEqual(result, { height: 0, markup: '<p id="it">A note</p>' });
});

test('styles that the page sets on a burnt element are kept', async () => {
  const style = await inPage('<p id="it" style="color: red">A note</p>', async () => {
    await FireCanvas.burn(it, { collapse: true, duration: 30 });
    Object.assign(it.style, { display: 'none', color: 'blue' });
    await FireCanvas.reveal(it, { duration: 0 });
    return it.style.cssText;
  });
  assert.equal(style, 'color: blue; display: none;');
});

test('an element with transition: all is revealed with flames', async () => {
  const fires = await inPage('<p id="it" style="transition: all 0.1s; background: tan">A note</p>', async () => {
    await FireCanvas.burn(it, { duration: 0 });
    await until(() => getComputedStyle(it).visibility === 'hidden' && !it.getAnimations().length);
    void FireCanvas.reveal(it, { duration: 60_000 });
    await frames();
    return FireCanvas.instances.length;
  });
  assert.equal(fires, 1);
});

test('a repeated call can turn keepBurnt off', async () => {
  const markup = await inPage('<p id="it">A note</p>', async () => {
    void FireCanvas.burn(it, { duration: 100 });
    await FireCanvas.burn(it, { keepBurnt: false });
    await frames();
    return it.outerHTML;
  });
  assert.equal(markup, '<p id="it">A note</p>');
});

test('a burnt element does not come back when its data-fire-reveal is scrolled to', async () => {
  const isInert = await inPage('<p id="it" data-fire-reveal style="margin-top:2000px">A note</p>', async () => {
    await FireCanvas.burn(it);
    it.scrollIntoView();
    await until(() => getComputedStyle(it).opacity === '1');
    await frames();
    return it.inert;
  });
  assert.equal(isInert, true);
});
