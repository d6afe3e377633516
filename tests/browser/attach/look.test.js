// What an attached fire does to text, and a palette from one colour.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inPage } from '../support/chromium.js';

test('text gets an edge only where it would be lost in the flames, and never a dark one on a light page', async () => {
  const heading = (background, style) =>
    `<div style="background:${background};padding-top:40px"><h1 style="${style}">Sale</h1></div>`;
  const body = [
    heading('#111', 'color:#f59e0b'),
    heading('#fff', 'color:#f59e0b'),
    heading('#111', 'color:#3ae'),
    heading('#fff', 'color:#222'),
    heading('#111', 'color:#f59e0b;text-shadow:none'),
  ].join('');
  const [amberOnDark, amberOnWhite, ...others] = await inPage(body, () =>
    [...document.querySelectorAll('h1')].map(
      (h1) => (FireCanvas.attach(h1).heat(), getComputedStyle(h1).textShadow.split(/(?<=\)) /)[0]),
    ),
  );
  assert.deepEqual(
    { amberOnDark, amberOnWhite, others },
    { amberOnDark: 'rgb(34, 0, 0)', amberOnWhite: 'rgb(255, 255, 255)', others: ['none', 'none', 'none'] },
  );
});

test('flames lick along the lower half of large letters', async () => {
  const fraction = await inPage(
    '<h1 id="it" style="margin:150px;width:fit-content;font:900 120px/1 sans-serif">SALE</h1>',
    () => {
      const fire = FireCanvas.attach(it, { effect: 'realistic', seed: 1 });
      const { x, y, width, height } = it.getBoundingClientRect();
      return (
        Array.from({ length: 200 }, (_, index) => heatAt(fire, x + (width * index) / 200, y + 0.65 * height)).filter(
          Boolean,
        ).length / 200
      );
    },
  );
  assert.ok(fraction > 0.2, String(fraction));
});

test("a palette may be any CSS colour or a variable, and a palette's own name wins", async () => {
  const result = await inPage('<canvas id="c" style="--brand:rgb(29 185 84)"></canvas>', async () => {
    const fire = new FireCanvas(c);
    const middleOf = (palette) => (fire.set({ palette }), fire.resolved.midColor);
    const colors = { named: middleOf('dodgerblue'), gold: middleOf(' Gold '), variable: middleOf('var(--brand)') };
    c.style.setProperty('--brand', '#7c3aed');
    await until(() => fire.resolved.midColor === '#7c3aed');
    return { ...colors, given: fire.options.palette, error: thrown(() => middleOf('blurple')) };
  });
  assert.deepEqual(result, {
    named: '#1e90ff',
    gold: '#e69500',
    variable: '#1db954',
    given: 'var(--brand)',
    error:
      'RangeError: particlefire: palette must be one of fire, doom, ice, toxic, gas, violet, gold, rose, or an opaque colour; got "blurple".',
  });
});
