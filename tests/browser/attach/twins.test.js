// Every element of a page of components is set alight in turn, and the page is compared with an untouched twin.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { compile } from 'tailwindcss';
import { root } from '../../../scripts/shell.js';
import { inEachEngine } from '../support/engines.js';
import { serve } from '../support/server.js';

const read = (path) => readFileSync(`${root}/${path}`, 'utf8');
const tailwind = read('tests/browser/pages/tailwind.html');
const utilities = (await compile(read('node_modules/tailwindcss/index.css'))).build(tailwind.split(/[\s"]+/));
const PAGES = {
  Bootstrap: read('tests/browser/pages/bootstrap.html'),
  Tailwind: tailwind.replace('<main', `<style>${utilities}</style><main`),
};
const HEAD = '<script src="/pkg/particlefire.min.js"></script><style>* { transition: none !important }</style>';

const server = await serve();
after(() => server.close());

/** Runs in the page that holds the two frames. */
function prepare() {
  const [burning, twin] = [...document.querySelectorAll('iframe')].map((frame) => frame.contentWindow);
  const elementsOf = ({ document }) => [document.body, ...document.body.querySelectorAll('*')];
  const ALLOWED = /^(isolation|text-shadow|--.*)$/;
  const names = [...twin.getComputedStyle(twin.document.body)].filter((name) => !ALLOWED.test(name));
  const looksOf = (view) =>
    elementsOf(view).map((element) => {
      const [style, { x, y, width, height }] = [view.getComputedStyle(element), element.getBoundingClientRect()];
      const boxes = [x, y, width, height, element.scrollWidth, element.scrollHeight, element.firstChild?.nodeName];
      // Chromium forgets the used value of an `auto` margin after any partial layout. The boxes show that value.
      const valueOf = (name) =>
        String((name.startsWith('margin') && element.computedStyleMap?.().get(name)) || style.getPropertyValue(name));
      return [String(boxes), ...names.map(valueOf)];
    });
  let expected = looksOf(twin);

  function differences() {
    const elements = elementsOf(burning);
    const markup = burning.document.body.innerHTML === twin.document.body.innerHTML ? [] : ['the markup'];
    return looksOf(burning)
      .flatMap((look, index) =>
        look.flatMap((value, at) =>
          value === expected[index][at] ? [] : `${elements[index].cloneNode().outerHTML} ${names[at - 1]}: ${value}`,
        ),
      )
      .concat(markup);
  }

  window.light = (index) => {
    const options = { autoplay: false, scale: 8, link: index % 5 ? null : '#' };
    const fire = burning.FireCanvas.attach(elementsOf(burning)[index], options);
    return fire.canvas.isConnected ? differences() : ['no layer'];
  };
  /** The place in its document of what has the focus in a frame, or -1 once the focus has left that. */
  window.focused = (frame) => {
    const view = [burning, twin][frame];
    return document.activeElement === view.frameElement ? elementsOf(view).indexOf(view.document.activeElement) : -1;
  };
  window.dropLinks = () => burning.FireCanvas.instances.forEach((fire) => fire.set({ link: null }));
  window.change = () => {
    for (const { document } of [burning, twin]) {
      for (const box of document.querySelectorAll('[type=checkbox]')) box.checked = !box.checked;
      for (const list of document.querySelectorAll('[data-grows]')) {
        list.prepend(list.lastElementChild.cloneNode(true));
        list.append(list.firstElementChild.cloneNode(true));
      }
    }
    expected = looksOf(twin);
    return differences();
  };
  return expected.length;
}

inEachEngine((page) => {
  /** Presses Tab from an input, and returns what `read` gives after each press. */
  async function tabFrom(id, presses, read, argument) {
    await page.evaluate((id) => document.getElementById(id).focus(), id);
    const stops = [];
    while (stops.length < presses && stops.at(-1) !== -1) {
      await page.press('Tab');
      stops.push(await page.evaluate(read, argument));
    }
    return stops;
  }

  for (const [name, [attribute, change]] of Object.entries({
    'has from the start': ['tabindex="-1"', () => undefined],
    'is given by a router later': [
      '',
      () => document.querySelectorAll('main,body').forEach((host) => (host.tabIndex = -1)),
    ],
  })) {
    test(`a negative tabindex that an ancestor ${name} takes nothing out of the tab order`, async () => {
      const body = `<input id="first"><main ${attribute}><input id="buy"><input id="cancel"></main><input id="last">`;
      await page.goto(server.add(`<!doctype html>${HEAD}${body}<script>fire = FireCanvas.attach(buy)</script>`));
      await page.evaluate(change);
      const order = () => tabFrom('first', 3, () => document.activeElement.id);
      assert.deepEqual(await order(), ['buy', 'cancel', 'last']);
      await page.evaluate(() => fire.destroy());
      assert.deepEqual(await order(), ['buy', 'cancel', 'last']);
      const isFocused = await page.evaluate(() => {
        const main = document.querySelector('main');
        main.focus();
        return document.activeElement === main;
      });
      await page.press('Tab');
      assert.deepEqual([isFocused, await page.evaluate(() => document.activeElement.id)], [true, 'buy']);
    });
  }

  test('a positive tabindex keeps its place in the order', async () => {
    const body = `<input id="first" tabindex="1"><input id="last"><div><input id="buy" tabindex="2"></div>`;
    await page.goto(server.add(`<!doctype html>${HEAD}${body}<script>FireCanvas.attach(buy)</script>`));
    assert.deepEqual(await tabFrom('first', 2, () => document.activeElement.id), ['buy', 'last']);
  });

  for (const [name, html] of Object.entries(PAGES)) {
    test(`layers change no style, box, markup or tab order of a ${name} page, now or after it changes`, async () => {
      const frame = `<iframe src="${server.add(html.replace('/>', '/>' + HEAD))}" width="700" height="300"></iframe>`;
      await page.goto(server.add(`<!doctype html><input id="a">${frame}<input id="b">${frame}<input>`));
      const count = await page.evaluate(prepare);
      assert.ok(count > 20);
      for (let index = count - 1; index >= 0; index--) {
        assert.deepEqual(await page.evaluate((index) => window.light(index), index), [], `element ${index}`);
      }
      assert.deepEqual(await page.evaluate(() => window.change()), []);
      await page.evaluate(() => window.dropLinks());
      const focused = (frame) => window.focused(frame);
      const [withFires, without] = [await tabFrom('a', 60, focused, 0), await tabFrom('b', 60, focused, 1)];
      assert.deepEqual(withFires, without);
      assert.ok(without.length > 3);
    });
  }
});
