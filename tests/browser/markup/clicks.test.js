// What the attributes do under a real mouse and keyboard, and the pause control.

/* global form sent */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HELD, inPage, open, ours } from '../support/chromium.js';

const burntCount = (page) => page.evaluate(() => nextTask().then(() => document.querySelectorAll('[inert]').length));

test('under reduced motion, a double click dismisses one of two stacked alerts', async () => {
  const alert = '<p><button data-fire-burn="p" data-fire-collapse onclick="events.push(1)">Dismiss</button></p>';
  const page = await open(alert.repeat(2), { reducedMotion: 'reduce' });
  await page.mouse.move(30, 25);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await page.evaluate(() => frames());
  }
  assert.deepEqual(
    { burnt: await burntCount(page), clicks: await page.evaluate(() => events.length) },
    { burnt: 1, clicks: 1 },
  );
});

test('a submit carries the fields that its own click burns, the next does not, and a reveal brings them back', async () => {
  const page = await open(
    `<form id="form" onsubmit="sent.push([...new FormData(this).keys()].join()); return false">
      <p id="it"><input name="a"><input name="b" form="form"><button data-fire-burn="p">Send</button></p>
      <input name="c"></form><script>sent = []</script>`,
    HELD,
  );
  const before = await page.evaluate(() => form.innerHTML);
  await page.getByRole('button').click();
  const result = await page.evaluate(async () => {
    await until(() => it.inert);
    form.requestSubmit();
    await settled(FireCanvas.reveal(it));
    await settled(FireCanvas.burn(it));
    form.requestSubmit();
    await settled(FireCanvas.reveal(it));
    return { sent, markup: form.innerHTML };
  });
  assert.deepEqual(result, { sent: ['a,b,c', 'c', 'a,b,c'], markup: before });
});

test('a burn runs no blur or change handler, and the next Tab goes on from its place', async () => {
  const page = await open(
    `<button>Before</button><p id="it"><input onblur="events.push('blur')" onchange="events.push('change')"></p><button>After</button>`,
  );
  await page.getByRole('textbox').pressSequentially('a');
  await page.evaluate(() => FireCanvas.burn(it, { duration: 0, collapse: true }));
  await page.keyboard.press('Tab');
  assert.deepEqual(await page.evaluate(() => [...events, document.activeElement.textContent]), ['After']);
});

test('a dialog or popover inside what burns is closed, and is whole when it is next shown', async () => {
  const result = await inPage(
    '<div id="it">Cart<dialog id="d">Sure?</dialog><p id="e" popover="manual">Tip</p></div>',
    async () => {
      d.showModal();
      e.showPopover();
      await FireCanvas.burn(it, { duration: 50, collapse: true });
      const stillOpen = document.querySelectorAll(':modal,:popover-open').length;
      d.showModal();
      await frames(1);
      return { stillOpen, isShown: d.checkVisibility({ visibilityProperty: true }) };
    },
  );
  assert.deepEqual(result, { stillOpen: 0, isShown: true });
});

test('a bad value on a burst warns once, however often it is clicked', async () => {
  const page = await open('<button data-fire-burst="big" data-fire-size="huge">Go</button>');
  for (let click = 0; click < 3; click++) await page.getByRole('button').click();
  assert.equal(ours(page).length, 2);
});

test('data-fire="hover" gives no shadow root until it is lit, and goes out after a click', async () => {
  const page = await open(
    '<div id="box" style="padding:100px"><button data-fire="hover" data-fire-speed="5">Go</button></div>',
    HELD,
  );
  assert.equal(await page.evaluate(() => clock.run(300).then(() => box.shadowRoot)), null);
  await page.getByRole('button').click();
  await page.evaluate(() => until(() => !!box.shadowRoot?.querySelector('particlefire-layer')));
  await page.mouse.move(600, 500);
  await page.evaluate(() => until(() => !sum(FireCanvas.instances[0].heat())));
});

test('a scroll reveal waits while only its edge shows', async () => {
  const page = await open('<p id="it" data-fire-reveal style="margin:592px 0 900px;height:300px">A note</p>', HELD);
  assert.equal(await page.evaluate(() => clock.run(600).then(() => getComputedStyle(it).opacity)), '0');
  await page.mouse.wheel(0, 200);
  await page.evaluate(() => until(() => getComputedStyle(it).opacity === '1'));
});

test('an attached fire keeps paused animations paused, and replays none in a web component', async () => {
  const style = '<style>@keyframes a { from { opacity: 0 } } b { animation: a 9s } i { animation: a 10ms }</style>';
  const body = `<div id="box">${style}<b id="e">Paused</b><span id="host"><template shadowrootmode="open">${style}<i>Done</i></template></span><button id="it">Go</button></div>`;
  const result = await inPage(body, async () => {
    await until(() => !host.shadowRoot.getAnimations().length).then(() => frames());
    e.getAnimations()[0].pause();
    host.shadowRoot.addEventListener('animationend', () => events.push('end'));
    FireCanvas.attach(it).heat();
    await frames();
    await until(() => !host.shadowRoot.getAnimations().length).then(() => frames());
    return { hasRoot: !!box.shadowRoot, state: e.getAnimations()[0].playState, events };
  });
  assert.deepEqual(result, { hasRoot: true, state: 'paused', events: [] });
});

test('data-fire-pause stops present and later fires, ends the actions, and keeps all its controls in step', async () => {
  const page = await open(`<fire-canvas></fire-canvas><p id="it">A note</p><canvas id="c"></canvas>
    <button data-fire-pause>Pause</button><label><input type="checkbox" data-fire-pause>Still</label>`);
  const state = () =>
    page.evaluate(async () => ({
      paused: FireCanvas.paused,
      pressed: document.querySelector('button').getAttribute('aria-pressed'),
      checked: document.querySelector('input').checked,
      moves: (await frames(), await drawsDuring()) > 0,
    }));
  await page.evaluate(
    () =>
      void (window.done = Promise.all([
        FireCanvas.burn(it, { duration: 60_000 }),
        FireCanvas.burst(null, { speed: 0.01 }),
      ])),
  );
  assert.deepEqual(await state(), { paused: false, pressed: 'false', checked: false, moves: true });
  await page.getByRole('button').press('Enter');
  const outcomes = await page.evaluate(async () => [
    (await window.done)[0],
    await FireCanvas.reveal(it, { duration: 60_000 }),
    new FireCanvas(c).running,
  ]);
  assert.deepEqual(outcomes, [true, true, true]);
  assert.deepEqual(await state(), { paused: true, pressed: 'true', checked: true, moves: false });
  await page.getByText('Still').click();
  assert.deepEqual(await state(), { paused: false, pressed: 'false', checked: false, moves: true });
  assert.deepEqual(page.messages, []);
});

test('a control that is on in the markup pauses the page from the start', async () => {
  const body = '<fire-canvas></fire-canvas><input type="checkbox" checked data-fire-pause>';
  assert.equal(await inPage(body, () => FireCanvas.paused), true);
});
