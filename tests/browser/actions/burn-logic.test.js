// What an app relies on around a burn: lists, inert, keepBurnt, points, saved markup, pauses and failures.

/* global list items view other wall */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ACTION_HELPERS, CARD } from '../support/actions.js';
import { HELD, inPage, open, ours, screen } from '../support/chromium.js';

const WALL = `${ACTION_HELPERS}<div id="wall" style="display:grid;grid-template-columns:repeat(3,150px);gap:30px;padding:60px">
  ${'<div style="height:110px;background:#00f"></div>'.repeat(9)}</div>`;

test('fire spreads from a click through a list, upward first, in one fire and one duration', async () => {
  const { starts, fires, outcome, shares } = await inPage(WALL, async () => {
    clock.hold();
    const cards = [...wall.children];
    const done = FireCanvas.burn(wall.children, { from: { clientX: 315, clientY: 255 }, duration: 2500, seed: 1 });
    const starts = cards.map(() => null);
    for (let time = 0; time < 2500; time += 100) {
      await clock.step(time && 100);
      cards.forEach((card, index) => card.getAnimations().length && (starts[index] ??= time));
    }
    return {
      starts,
      fires: FireCanvas.instances.length,
      outcome: await settled(done),
      shares: cards.map(fractionLeft),
    };
  });
  const [above, beside, middle, below] = [starts[1], starts[3], starts[4], starts[7]];
  assert.ok(middle === 0 && above > 0 && above < below && above <= beside && starts[8] > beside, String(starts));
  assert.deepEqual([fires, outcome, shares], [1, true, Array(9).fill(0)]);
});

test('a list is true only if all reach their end, and may be any list', async () => {
  const results = await inPage(WALL, async () => {
    clock.hold();
    const [first, second, third] = wall.children;
    const interrupted = FireCanvas.burn([first, second], { duration: 200 });
    await frames(1);
    second.remove();
    return [
      await settled(interrupted),
      first.inert,
      await FireCanvas.burn([]),
      await settled(FireCanvas.reveal(new Set([first, first]), { duration: 50 })),
      await FireCanvas.burn('#wall div', { duration: 0 }),
      third.inert,
      thrown(() => FireCanvas.burn([third, 5])),
      third.inert,
    ];
  });
  const error = 'TypeError: particlefire: expected an element, or its id or selector; got 5.';
  assert.deepEqual(results, [false, true, true, true, true, false, error, false]);
});

test('a reveal turns a spreading fire back, and leaves every element whole', async () => {
  const results = await inPage(WALL, async () => {
    clock.hold();
    const burning = FireCanvas.burn(wall.children, { duration: 60_000 });
    await clock.skip(35_000);
    await frames();
    const outcomes = [await settled(FireCanvas.reveal(wall.children, { duration: 300 })), await burning];
    await until(() => !leftovers().length);
    return [outcomes, [...wall.children].every((card) => fractionLeft(card) === 1)];
  });
  assert.deepEqual(results, [[true, false], true]);
});

test('fifty calls in a tick share one fire, and rows off screen get no canvas', async () => {
  const body = `${ACTION_HELPERS}<div id="list">${'<p style="margin:0;height:12px;background:#00f"></p>'.repeat(500)}</div>`;
  const counts = await inPage(body, async () => {
    const controller = new AbortController();
    const burns = [...list.children].map((row) =>
      FireCanvas.burn(row, { duration: 60_000, signal: controller.signal }),
    );
    await until(() => deep('canvas').length > 50).then(() => frames());
    const counts = [FireCanvas.instances.length, deep('canvas').length];
    controller.abort();
    return [...counts, (await Promise.all(burns)).filter(Boolean).length];
  });
  // Those off screen have ended before the abort.
  assert.deepEqual(counts, [1, 51, 450]);
});

const DELETABLE = `<div id="list"></div><script>
  const items = ['ash', 'birch', 'cedar'];
  function render() {
    list.innerHTML = items.map(() => '<p><button>Delete</button> <button>Other</button></p>').join('');
    [...list.children].forEach((row, index) => {
      row.lastChild.onclick = () => events.push('other');
      row.firstChild.onclick = async () => {
        await window.wait?.();
        if (await FireCanvas.burn(row, { from: 'right', duration: 900 })) render(items.splice(index, 1));
      };
    });
  }
  render();</script>`;
const isBurning = (page) => page.evaluate(() => until(() => list.firstChild.getAnimations().length));
const REPEATS = {
  async 'a double click'(page) {
    await page.getByText('Delete').first().hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await isBurning(page);
    }
  },
  async 'a held Enter'(page) {
    await page.keyboard.press('Tab');
    for (let count = 0; count < 3; count++) await page.keyboard.down('Enter').then(() => isBurning(page));
  },
};
for (const [name, repeat] of Object.entries(REPEATS)) {
  for (const isLate of [false, true]) {
    test(`${name} deletes one item${isLate ? ', also if the handler waits first' : ''}`, async () => {
      const page = await open(DELETABLE, HELD);
      if (isLate)
        await page.evaluate(() => void (window.wait = () => new Promise((resolve) => resolve(scheduler.yield()))));
      await repeat(page);
      await page.evaluate(() => list.querySelector('button + button').click());
      await page.evaluate(() => until(() => items.length < 3).then(() => clock.run(1000, 100)));
      assert.deepEqual(await page.evaluate(() => [items, events.filter((event) => event === 'other')]), [
        ['birch', 'cedar'],
        ['other'],
      ]);
    });
  }
}

test("with inert, the element takes no click or focus from the call on, and keeps the author's inert", async () => {
  const page = await open(CARD);
  await page.locator('#inside').focus();
  await page.evaluate(() => {
    inside.onclick = () => events.push('click');
    void FireCanvas.burn(card, { inert: 'true', duration: 60_000 });
  });
  await page.mouse.click(110, 210);
  await page.keyboard.press('Tab');
  assert.deepEqual((await screen(page))(250, 220), [0, 0, 255]);
  const results = await page.evaluate(async () => {
    const results = [events.length, document.activeElement.localName];
    await FireCanvas.reveal(card, { duration: 0 });
    results.push(card.inert);
    card.inert = true;
    await FireCanvas.burn(card, { inert: true, duration: 50 });
    await FireCanvas.reveal(card, { duration: 50 });
    return [...results, card.getAttribute('inert'), thrown(() => FireCanvas.burn(card, { collapse: 'maybe' }))];
  });
  assert.deepEqual(results, [
    0,
    'body',
    false,
    '',
    'TypeError: particlefire: collapse must be true or false (or yes/no, on/off, 1/0); got "maybe".',
  ]);
});

test('without keepBurnt, the element is hidden for the callbacks and whole before the next paint', async () => {
  const results = await inPage(CARD, async () => {
    const results = [];
    for (const options of [{ duration: 100 }, { duration: 0 }, { duration: 100, collapse: true }]) {
      results.push(await FireCanvas.burn(card, { ...options, 'keep-burnt': false }), fractionLeft(card));
      await frames(1);
      results.push(fractionLeft(card));
    }
    const cached = card;
    await FireCanvas.burn(card, { duration: 100, keepBurnt: false });
    const parent = cached.parentNode;
    cached.remove();
    await frames();
    parent.append(cached);
    return [...results, fractionLeft(card)];
  });
  assert.deepEqual(results, [true, 0, 1, true, 0, 1, true, 0, 1, 1]);
});

test('markup that was saved in or after a burn comes back hidden, and a reveal makes it usable', async () => {
  const results = await inPage(`<div id="view">${CARD}</div>`, async () => {
    const results = [];
    for (const isOver of [true, false]) {
      const done = FireCanvas.burn(card, { duration: 100, inert: true });
      if (isOver) await done;
      view.replaceChildren(...view.cloneNode(true).childNodes);
      results.push(
        getComputedStyle(card).clipPath,
        await FireCanvas.reveal(card, { duration: 50 }),
        fractionLeft(card),
      );
    }
    return results;
  });
  assert.deepEqual(results, ['inset(50%)', true, 1, 'inset(50%)', true, 1]);
});

test('a call that reverses a burn has its own duration', async () => {
  const results = await inPage(CARD, async () => {
    clock.hold();
    const results = [];
    for (const duration of [0, 200]) {
      void FireCanvas.burn(card, { duration: 60_000 });
      await clock.skip(30_000);
      await frames();
      let outcome;
      void FireCanvas.reveal(card, { duration }).then((given) => (outcome = given));
      await clock.run(duration);
      results.push(outcome, fractionLeft(card));
    }
    return results;
  });
  assert.deepEqual(results, [true, 1, true, 1]);
});

test('a burn starts at the control for a click that comes from a key', async () => {
  const page = await open(CARD.replace('display:block', 'display:block;margin-left:auto'), HELD);
  await page.evaluate(() => {
    inside.onclick = (from) => FireCanvas.burn(card, { from, duration: 60_000, seed: 1 });
  });
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const isLeft = await page.evaluate(() =>
    clock.skip(20_000).then(() => [110, 360].map((x) => card.contains(document.elementFromPoint(x, 215)))),
  );
  assert.deepEqual(isLeft, [true, false]);
});

test('a burst at an element that is not shown shows nothing', async () => {
  const left = await inPage(`${CARD}<p id="other" hidden></p>`, async () => {
    const bursts = [other, document.createElement('p')].map((element) => FireCanvas.burst(element));
    await frames(1);
    return [leftovers(), await Promise.all(bursts)];
  });
  assert.deepEqual(left, [[], [undefined, undefined]]);
});

test("a burst below the end of a dark body has the dark page's colours", async () => {
  const backdrop = await inPage('<style>body { background: #0b0b10 }</style>', async () => {
    void FireCanvas.burst({ x: 200, y: 300 });
    return (await until(() => FireCanvas.instances[0])).resolved.backdrop;
  });
  assert.equal(backdrop, 'dark');
});

test('a trail shows over an element in full screen', async () => {
  const page = await open('<div style="height:300px;background:#000" onclick="this.requestFullscreen()"></div>');
  await page.evaluate(() => void FireCanvas.trail({ speed: 0.05 }));
  await page.mouse.click(100, 100);
  await page.evaluate(() => until(() => document.fullscreenElement).then(() => frames()));
  await page.mouse.move(400, 100, { steps: 5 });
  await page.evaluate(() => until(() => heatAt(FireCanvas.instances[0], 250, 98) > 20).then(() => frames()));
  assert.ok((await screen(page))(250, 98)[0] > 60);
});

const PAUSES = {
  stopped: (fire) => fire.stop(),
  'given no speed': (fire) => fire.set({ speed: 0 }),
};
for (const [name, pause] of Object.entries(PAUSES)) {
  test(`actions that are ${name} go dark, and keep their promises`, async () => {
    const page = await open(CARD, HELD);
    await page.evaluate(async () => {
      const trail = FireCanvas.trail();
      window.done = Promise.all([FireCanvas.burn(card, { duration: 1200 }), FireCanvas.burst(card, { speed: 0.3 })]);
      await until(() => (trail.ignite(600, 300), FireCanvas.instances.filter((fire) => sum(fire.heat())).length === 3));
    });
    await page.evaluate(`FireCanvas.instances.forEach(${pause})`);
    const results = await page.evaluate(async () => {
      await frames(5);
      const isClear = ({ canvas }) =>
        !canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
      return [FireCanvas.instances.every(isClear), await settled(window.done)];
    });
    assert.deepEqual(results, [true, [true, undefined]]);
  });
}

test('with no memory left, a burn and a reveal reach their end', async () => {
  const page = await open(`${ACTION_HELPERS}<div id="card" style="height:80vh;background:tan"></div>`, {
    before: () => {
      WebAssembly.Instance = class extends WebAssembly.Instance {
        constructor(...values) {
          super(...values);
          window.memory = this.exports.memory;
        }
      };
    },
  });
  const results = await page.evaluate(async () => {
    new FireCanvas(document.createElement('canvas'), { autoplay: false });
    for (let pages = 32768; pages; pages >>= 1) thrown(() => memory.grow(pages));
    const outcomes = [
      await FireCanvas.burn(card),
      fractionLeft(card),
      await FireCanvas.reveal(card),
      fractionLeft(card),
    ];
    await FireCanvas.burst();
    return [...outcomes, deep('particlefire-layer').length];
  });
  assert.deepEqual(results, [true, 0, true, 1, 0]);
  assert.match(ours(page)[0], /memory/);
});

test('in a test DOM, the actions reach their end at once and say nothing', async () => {
  const page = await open('<p id="card">A note</p>');
  const results = await page.evaluate(async () => {
    delete window.DOMMatrix;
    delete window.Path2D;
    delete Element.prototype.animate;
    HTMLCanvasElement.prototype.getContext = () => null;
    const state = () => [getComputedStyle(card).visibility, getComputedStyle(card).display];
    const burnt = [await FireCanvas.burn(card, { collapse: true }), ...state()];
    return [burnt, await FireCanvas.reveal(card), card.outerHTML, await FireCanvas.burst(card)];
  });
  assert.deepEqual(
    [results, page.messages],
    [[[true, 'hidden', 'none'], true, '<p id="card">A note</p>', undefined], []],
  );
});

test('a crowd of attached fires is set up over several frames, and one that is called on at once', async () => {
  const body = `<style>button { width: 48px; height: 22px; margin: 8px }</style>${'<button></button>'.repeat(150)}`;
  const [atFirst, calledOn] = await inPage(body, async () => {
    clock.hold();
    clock.costOfReading = 0.2;
    const fires = [...document.querySelectorAll('button')].map((button) => FireCanvas.attach(button));
    await until(() => deep('canvas').length);
    const counts = [deep('canvas').length, sum(fires.at(-1).heat())];
    await until(() => deep('canvas').length === 150);
    return counts;
  });
  assert.ok(atFirst < 100 && calledOn > 0, `${atFirst}, ${calledOn}`);
});
