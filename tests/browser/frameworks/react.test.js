// <Fire> and useFire before and after their engine has loaded. tests/package has the lists, and real bundlers.

/* global show ref ready */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { Fire } from '../../../pkg/react.js';
import { addApp } from '../support/apps.js';
import { HELPERS, ours, server, visit } from '../support/chromium.js';

const APP = `import { BurnPresence, Fire, useFire } from 'particlefire/react';
  import { Component, createRef, useRef } from 'react';
  import { flushSync } from 'react-dom';
  import { createRoot } from 'react-dom/client';
  class Boundary extends Component {
    state = {};
    static getDerivedStateFromError = (error) => ({ error });
    render() { return this.state.error?.message ?? this.props.children; }
  }
  const [root, ref, ready] = [createRoot(document.getElementById('root'), { onCaughtError() {} }), createRef(), []];
  const onFireReady = (fire) => ready.push({ isRef: fire === ref.current, options: fire.options });
  function Heading(options) {
    const heading = useRef(null);
    useFire(heading, { ...options, onFireReady });
    return <h1 ref={heading}>Hot</h1>;
  }
  const KINDS = {
    canvas: (props) => <Fire ref={ref} onFireReady={onFireReady} {...props} />,
    heading: Heading,
    list: ({ items }) => <BurnPresence duration={300}>{[...items].map((item) => <p key={item}>{item}</p>)}</BurnPresence>,
  };
  function show(kind, props) {
    const Kind = KINDS[kind];
    flushSync(() => root.render(<Boundary>{Kind && <Kind {...props} />}</Boundary>));
  }
  Object.assign(window, { show, ref, ready });`;
const url = server.add(`<!doctype html>${HELPERS}${await addApp(server, APP)}`);
const POSTER = '/www/logo.svg?a="b")';

/** The engine is held back until the page's `loadEngine` is called. */
async function openWithoutEngine() {
  const page = await visit('about:blank');
  const route = new Promise((resolve) => void page.route(/engine-/, resolve));
  await page.goto(url);
  return Object.assign(page, {
    loadEngine: async () => (await route).continue(),
    failEngine: async () => (await route).abort(),
  });
}

const state = (page) =>
  page.evaluate(() => ({
    hasRef: !!ref.current,
    hasPoster: getComputedStyle(document.querySelector('canvas')).backgroundImage.includes('logo.svg'),
    ready,
  }));

test('the server renders the text and the poster', () => {
  assert.equal(
    renderToString(createElement(Fire, { text: '<SALE>', poster: '/a.png', style: { height: 9 } })),
    '<canvas style="height:9px;background-image:url(&quot;/a.png&quot;);background-size:cover;' +
      'background-position:bottom">&lt;SALE&gt;</canvas>',
  );
});

test('the poster shows until the first frame, and the fire has the props of the latest render', async () => {
  const page = await openWithoutEngine();
  await page.evaluate((poster) => [1, -1].forEach((wind) => show('canvas', { poster, wind })), POSTER);
  assert.deepEqual(await state(page), { hasRef: false, hasPoster: true, ready: [] });
  await page.loadEngine();
  await page.waitForFunction(() => !document.querySelector('canvas').style.backgroundImage);
  const alpha = await page.evaluate(
    () => document.querySelector('canvas').getContext('2d').getImageData(0, 0, 1, 1).data[3],
  );
  assert.equal(alpha, 255);
  assert.deepEqual(await state(page), {
    hasRef: true,
    hasPoster: false,
    ready: [{ isRef: true, options: { wind: -1 } }],
  });
});

test('a component that unmounts before the engine has loaded gets no fire', async () => {
  const page = await openWithoutEngine();
  await page.evaluate(() => [show('canvas', { wind: 1 }), show('heading', { reach: 30 })]);
  await page.loadEngine();
  await page.waitForFunction(() => deep('particlefire-layer').length);
  assert.deepEqual(await page.evaluate(() => ready), [{ isRef: false, options: { reach: 30 } }]);
});

test('a bad option reaches the error boundary, whether or not the engine had loaded', async () => {
  const page = await openWithoutEngine();
  await page.evaluate(() => show('canvas', { wind: 9 }));
  await page.loadEngine();
  await page.getByText(/wind must be a number/).waitFor();
  await page.unrouteAll();
  await page.reload();
  await page.evaluate(() => show('canvas', {}));
  await page.evaluate(() => until(() => ref.current).then(() => show('heading', { reach: 'far' })));
  await page.getByText(/reach must be a number/).waitFor();
});

test('if the engine cannot be fetched, the poster stays and there is one warning', async () => {
  const page = await openWithoutEngine();
  await page.evaluate((poster) => show('canvas', { poster }), POSTER);
  await Promise.all([page.waitForEvent('console', (message) => message.type() === 'warning'), page.failEngine()]);
  assert.deepEqual(await state(page), { hasRef: false, hasPoster: true, ready: [] });
  assert.match(ours(page).join('|'), /^[^|]*could not be fetched[^|]*$/);
});

test('children that leave BurnPresence keep their places while they burn, and then go', async () => {
  const page = await visit(url);
  const texts = await page.evaluate(async () => {
    const text = () => document.getElementById('root').textContent;
    show('canvas', {});
    await until(() => ref.current);
    for (const items of ['abcde', 'dxb']) show('list', { items });
    const whileBurning = text();
    await until(() => deep('canvas').length);
    await until(() => text().length === 3);
    return { whileBurning, after: text() };
  });
  assert.deepEqual(texts, { whileBurning: 'adexbc', after: 'dxb' });
});
