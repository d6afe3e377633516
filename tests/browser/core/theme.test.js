import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CANVAS, FIRES, inPage, open, ours } from '../support/chromium.js';

/** In the page: which backdrop gives the picture that `fire` shows. */
const BACKDROP = `<script>
  const LOOK = { effect: 'flame', transparent: true, seed: 1, autoplay: false };
  const backdropOf = ({ canvas }) => ['dark', 'light'].find((backdrop) => {
    const twin = new FireCanvas(canvas.cloneNode(), { ...LOOK, backdrop });
    return twin.canvas.toDataURL() === canvas.toDataURL();
  });
</script>`;

test('backdrop auto reads the nearest background, however the page writes it', async () => {
  const inside = (style) => `<div style="${style}"><p>${CANVAS}</p></div>`;
  const cases = {
    [CANVAS]: 'light',
    [inside('background:#123')]: 'dark',
    [inside('background:oklch(0.2 0.02 260)')]: 'dark',
    [inside('background:color(srgb 0.95 0.95 0.9)')]: 'light',
    [inside('background:linear-gradient(#102, #000)')]: 'dark',
    [`<style>html { background: #000 }</style>${inside('background:rgb(255 255 255 / 10%)')}`]: 'dark',
    [`<style>html { background: #000 }</style>${inside('background:#fff')}`]: 'light',
    [`<style>html { color-scheme: dark }</style>${CANVAS}`]: 'dark',
    [`<div><template shadowrootmode="open"><p style="background:#000"><slot></slot></p></template>${CANVAS}</div>`]:
      'dark',
  };
  for (const [body, expected] of Object.entries(cases)) {
    assert.equal(await inPage(BACKDROP + body, 'backdropOf(new FireCanvas(c, LOOK))'), expected, body);
  }
});

test('backdrop follows a theme switch by class and by the system, even while the fire stands still', async () => {
  const page = await open(`<style>
      .night { background: #111 } @media (prefers-color-scheme: dark) { html { background: #000 } }
    </style>${BACKDROP}<main id="box">${CANVAS}</main><script>fire = new FireCanvas(c, LOOK)</script>`);
  const becomes = (backdrop) => page.waitForFunction(`backdropOf(fire) === '${backdrop}'`);
  await page.evaluate(() => box.classList.add('night'));
  await becomes('dark');
  await page.evaluate(() => box.classList.remove('night'));
  await becomes('light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await becomes('dark');
});

test('var() colours are resolved on the element, in every effect, and follow the theme', async () => {
  const page = await open(`<style>
      main { --ground: #000080; --rgb: 0, 255, 0; --both: light-dark(red, #ff00ff); background: light-dark(#fff, #000) }
      .night { --ground: #008000; color-scheme: dark }
    </style><main id="box">${CANVAS}</main>`);
  for (const effect of FIRES) {
    const [given, day, night, mutations] = await page.evaluate(async (effect) => {
      box.className = '';
      const colors = {
        backColor: 'var(--ground)',
        lowColor: 'rgb(var(--rgb))',
        midColor: 'var(--no, teal)',
        upColor: 'var(--both)',
      };
      const fire = new FireCanvas(c, { effect, intensity: 0, autoplay: false, ...colors });
      const look = () => [
        ...Object.keys(colors).map((name) => fire.resolved[name]),
        c.getContext('2d').getImageData(0, 0, 1, 1).data[1],
      ];
      const day = look();
      box.className = 'night';
      let mutations = 0;
      new MutationObserver(() => mutations++).observe(c, { attributeFilter: ['style'] });
      await until(() => fire.resolved.backColor !== day[0]);
      return [fire.options.backColor, day, look(), mutations + document.getAnimations().length];
    }, effect);
    assert.deepEqual(
      [given, day, night, mutations],
      [
        'var(--ground)',
        ['#000080', '#00ff00', '#008080', '#ff0000', 0],
        ['#008000', '#00ff00', '#008080', '#ff00ff', 128],
        0,
      ],
    );
  }
  assert.deepEqual(ours(page), []);
});

test('text takes a var() colour, and one that is no colour warns once and gives the default', async () => {
  const page = await open(
    `<fire-canvas id="f" style="--ink:#00f;--gap:3px" text="I" text-color="var(--ink)" mid-color="var(--gap)"></fire-canvas>`,
  );
  const result = await page.evaluate(async () => {
    const ink = () => [...deep('canvas')[1].getContext('2d').getImageData(400, 140, 1, 1).data];
    const first = [ink(), f.fire.resolved.midColor];
    f.style.setProperty('--ink', '#0f0');
    return [first, await until(() => ink()[1] && ink())];
  });
  assert.deepEqual(result, [
    [[0, 0, 255, 255], '#ff6a00'],
    [0, 255, 0, 255],
  ]);
  assert.deepEqual(ours(page), [
    'particlefire: midColor is var(--gap), which gives no opaque colour here. Using the default.',
  ]);
});

test('lit starts a fire dark, and changing it fades or grows the flames from the source', async () => {
  for (const effect of FIRES) {
    const result = await inPage(
      `${CANVAS}<script>fire = new FireCanvas(c, { effect: '${effect}', lit: false })</script>`,
      async () => {
        await frames();
        const dark = [sum(fire.heat()), await drawsDuring(4), events.length];
        fire.stop();
        fire.set({ lit: true });
        fire.step(6);
        const young = heatBounds().top;
        fire.step(200);
        const grown = heatBounds().top;
        fire.set({ lit: false });
        const isFading = sum(fire.heat()) > 0;
        fire.step(600);
        await frames();
        return [dark, young > grown + 10, isFading, sum(fire.heat()), events.map(({ type }) => type)];
      },
    );
    assert.deepEqual(result, [[0, 0, 0], true, true, 0, ['fireout']], effect);
  }
});
