// Where the background is a picture, the flames and the rim go by the colour of the text.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HELD, open } from '../support/chromium.js';

const PHOTO = '/tests/golden/doom.png';
const FILL = 'position:absolute;inset:0;width:100%;height:100%';
const hero = (style, picture) => (content, color) =>
  `<section style="position:relative;padding:150px 20px;color:${color};${style}">${picture}<div style="position:relative">${content}</div></section>`;
const HEROES = {
  'a background image': hero(`background:url(${PHOTO})`, ''),
  'a background image over a colour': hero(`background:#eee url(${PHOTO}) center/cover`, ''),
  'an <img>': hero('', `<picture><img src="${PHOTO}" style="${FILL};pointer-events:none"></picture>`),
  'a video': hero('', `<div style="${FILL}"><video style="${FILL}"></video></div>`),
  'a canvas': hero('', `<canvas style="${FILL}"></canvas>`),
  'a box with a background image': hero('', `<div style="${FILL};background:url(${PHOTO})"></div>`),
};

/** In the page. The backdrop that gives the same pixels as `auto` does. */
function backdropOf(create) {
  const pictureFor = (backdrop) => {
    const fire = create({ backdrop, effect: 'realistic', transparent: true, seed: 1, autoplay: false, smoke: 0 });
    const picture = fire.canvas.toDataURL();
    fire.destroy();
    return picture;
  };
  return ['dark', 'light', 'mixed'].filter((backdrop) => pictureFor(backdrop) === pictureFor('auto')).join();
}

for (const [name, heroWith] of Object.entries(HEROES)) {
  test(`over ${name}, light text lies on dark and dark text on light, and with no hint it is mixed`, async () => {
    const found = {};
    for (const color of ['white', 'black']) {
      const page = await open(
        heroWith('<h1 id="it">Sale</h1><canvas id="c" width="60" height="60"></canvas><p id="e">A note</p>', color),
        HELD,
      );
      found[color] = {
        heading: await page.evaluate(`(${backdropOf})((options) => FireCanvas.attach(it, options))`),
        canvas: await page.evaluate(`(${backdropOf})((options) => new FireCanvas(c, options))`),
        ...(await page.evaluate(async () => {
          const backdropAfter = async (call) => (
            call(),
            await frames(2),
            FireCanvas.instances.at(-1).resolved.backdrop
          );
          return {
            burst: await backdropAfter(() => FireCanvas.burst(it)),
            burn: await backdropAfter(() => FireCanvas.burn(e)),
          };
        })),
      };
    }
    assert.deepEqual(found, {
      white: { heading: 'dark', canvas: 'dark', burst: 'dark', burn: 'dark' },
      black: { heading: 'light', canvas: 'mixed', burst: 'light', burn: 'light' },
    });
  });
}

test('the rim is dark over a photograph, follows a given backdrop, and is a filter on gradient text', async () => {
  const gradient = 'background:linear-gradient(#fd0,#f60);background-clip:text;color:transparent';
  const page = await open(
    HEROES['a background image'](`<h1 id="it">Sale</h1><h1 id="e" style="${gradient}">Sale</h1>`, 'white'),
  );
  const rims = await page.evaluate(() => {
    const colorIn = (value) => /rgb\(.*?\)/.exec(value)?.[0];
    const [fire, other] = [it, e].map((heading) => FireCanvas.attach(heading, { effect: 'realistic' }));
    [fire, other].forEach((each) => each.step());
    const rims = { auto: colorIn(getComputedStyle(it).textShadow), gradient: colorIn(getComputedStyle(e).filter) };
    fire.set({ backdrop: 'light' });
    other.destroy();
    return { ...rims, light: colorIn(getComputedStyle(it).textShadow), afterwards: getComputedStyle(e).filter };
  });
  assert.deepEqual(rims, {
    auto: 'rgb(34, 0, 0)',
    gradient: 'rgb(34, 0, 0)',
    light: 'rgb(255, 255, 255)',
    afterwards: 'none',
  });
});
