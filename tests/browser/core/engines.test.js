// What must hold in all three engines.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { PNG } from 'pngjs';
import { root } from '../../../scripts/shell.js';
import { inEachEngine } from '../support/engines.js';
import { HELPERS, SCRIPT } from '../support/scripts.js';
import { serve } from '../support/server.js';

const SCRIPTS = HELPERS + SCRIPT;
const APPLET_SCRIPTS = SCRIPTS.replace('particlefire.min', 'particlefire.applet.min');
const file = (path) => readFileSync(`${root}/tests/${path}`);
const cases = (path) =>
  String(file(path))
    .trim()
    .split('\n')
    .map((line) => line.split(/ (.*)/));
const legacy = JSON.parse(file('legacy/expected.json')).pages;

const server = await serve();
after(() => server.close());

/** The scene of tests/native/goldens.rs. */
function play(fields) {
  const [width, height, steps, ...pairs] = fields.split(' ');
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const fire = new FireCanvas(document.body.appendChild(canvas), {
    ...Object.fromEntries(pairs.map((pair) => pair.split('='))),
    autoplay: false,
  });
  fire.step(steps);
  fire.ignite(Math.floor(width / 4), Math.floor(height / 4));
  fire.douse(Math.floor((width * 3) / 4), Math.floor((height * 7) / 8), 6);
  fire.step(3);
  const result = {
    png: canvas.toDataURL(),
    checksum: fire.heat().reduce((sum, heat) => Math.imul(sum ^ heat, 16777619) >>> 0, 1),
  };
  fire.destroy();
  canvas.remove();
  return result;
}

async function describeLegacyPage() {
  await frames();
  return {
    quirks: document.compatMode === 'BackCompat',
    text: document.body.innerText,
    others: [...document.querySelectorAll('applet,object,embed')].filter((tag) => tag.checkVisibility() && !tag.start)
      .length,
    fires: FireCanvas.instances.map((fire) => {
      const { canvas, options } = fire;
      const { float, marginLeft, marginRight, marginTop, marginBottom, verticalAlign } = getComputedStyle(canvas);
      const css = { float, marginLeft, marginRight, marginTop, marginBottom, verticalAlign };
      const [width, height, alt] = [canvas.clientWidth, canvas.clientHeight, canvas.getAttribute('aria-label')];
      return { width, height, options, css, alt, id: canvas.id, burns: sum(fire.heat()) > 0 };
    }),
  };
}

inEachEngine((page) => {
  const open = (body, scripts = SCRIPTS) =>
    page.goto(server.add(`<!doctype html>${scripts}<body style="margin:0">${body}`));
  const openLegacy = (path, added = SCRIPTS) => {
    const html = file(`legacy/${path}`)
      .toString('latin1')
      .replace(/<\/body>/i, (end) => added + end);
    return page.goto(
      server.add(Buffer.from(html, 'latin1'), {
        path: `/tests/legacy/${path}`,
        headers: { 'content-type': 'text/html' },
      }),
    );
  };
  /** Lets the button go, and waits until the page has had the click and has acted on it. */
  async function release() {
    await page.evaluate(() => {
      window.isClicked = false;
      addEventListener('click', () => setTimeout(() => (window.isClicked = true)), { capture: true, once: true });
    });
    await page.up();
    await page.evaluate(() => until(() => window.isClicked));
  }
  async function click(x, y) {
    await page.move(x, y);
    await page.down();
    await release();
  }
  const hash = () => page.evaluate(() => location.hash);

  async function compareGoldens(goldens) {
    for (const [golden, fields] of goldens) {
      const actual = PNG.sync.read(Buffer.from((await page.evaluate(play, fields)).png.split(',')[1], 'base64')).data;
      const expected = PNG.sync.read(file(`golden/${golden}.png`)).data;
      // A canvas stores colours multiplied by alpha, so a translucent one is rounded on the way in and out.
      const isSame = (byte, at) =>
        byte === actual[at] ||
        (at % 4 < 3 && expected[at | 3] < 255 && (Math.abs(byte - actual[at]) - 1) * expected[at | 3] <= 255);
      assert.ok(actual.length === expected.length && expected.every(isSame), golden);
    }
  }

  test('reproduces the golden pictures', async () => {
    await open('');
    await compareGoldens(cases('golden/cases.txt'));
  });

  test("the applets' script reproduces those of its effects", async () => {
    await open('', APPLET_SCRIPTS);
    await compareGoldens(cases('golden/cases.txt').filter(([name]) => /^(particles|doom|firelink)/.test(name)));
  });

  test('reproduces the scalar checksums', async () => {
    await open('');
    for (const [checksum, fields] of cases('golden/checksums.txt')) {
      assert.equal((await page.evaluate(play, fields)).checksum, Number(checksum), fields);
    }
  });

  const revivals = Object.entries(legacy).flatMap((entry) => [
    [...entry, 'full', SCRIPTS],
    [...entry, "applets'", APPLET_SCRIPTS],
  ]);
  for (const [path, expected, name, scripts] of revivals) {
    test(`the ${name} script revives ${path}`, async () => {
      await openLegacy(path, scripts);
      const actual = await page.evaluate(describeLegacyPage);
      assert.deepEqual(
        [actual.quirks, actual.others, actual.fires.length],
        [expected.quirks, expected.otherApplets, expected.fires.length],
      );
      expected.fires.forEach(({ width, height, options, css, alt = null, id = '' }, index) => {
        const fire = actual.fires[index];
        assert.deepEqual(fire, { width, height, options, css: { ...fire.css, ...css }, alt, id, burns: true });
      });
      for (const text of expected.textVisible ?? []) assert.ok(actual.text.includes(text), text);
      for (const text of expected.textHidden ?? []) assert.ok(!actual.text.includes(text), text);
      for (const { selector, fire, running } of expected.clicks ?? []) {
        const [x, y] = await page.evaluate((selector) => rect(document.querySelector(selector)), selector);
        await click(x + 8, y + 8);
        assert.equal(await page.evaluate((index) => FireCanvas.instances[index].running, fire), running, selector);
      }
    });
  }

  test('the pointer paints its whole path, under scaling, borders and padding', async () => {
    await open(`<canvas id="c" width="100" height="100"
        style="width:200px;height:200px;border:10px solid;padding:20px;transform:scale(1.5);transform-origin:0 0"></canvas>
        <script>fire = new FireCanvas(c, { particles: 0, speed: 0 })</script>`);
    await page.move(45 + 20 * 3, 45 + 50 * 3);
    await page.move(45 + 80 * 3, 45 + 50 * 3);
    const [bounds, row] = await page.evaluate(
      async () => (await frames(), [heatBounds(), [...fire.heat().slice(5021, 5079)]]),
    );
    for (const [side, cell] of Object.entries({ left: 20, right: 80, top: 50, bottom: 50 })) {
      assert.ok(Math.abs(bounds[side] - cell) <= 3, JSON.stringify(bounds));
    }
    assert.ok(row.every((heat) => heat > 0));
  });

  test('a link follows a click and Enter, but not a painting drag', async () => {
    await open(`<canvas id="c" width="200" height="120"></canvas><script>new FireCanvas(c, { link: '#hot' })</script>`);
    await page.move(20, 20);
    await page.down();
    await page.move(90, 30);
    await page.move(150, 40);
    await release();
    assert.equal(await hash(), '');
    await click(50, 50);
    assert.equal(await hash(), '#hot');
    await open(`<input autofocus><canvas id="c"></canvas><script>new FireCanvas(c, { link: '#key' })</script>`);
    await click(20, 145);
    await page.press('Tab');
    await page.press('Enter');
    assert.equal(await page.evaluate(() => until(() => location.hash)), '#key');
  });

  test('<fire-canvas> has live attributes, follows CSS, survives a move and is freed on removal', async () => {
    await open(
      '<div style="width:400px"><fire-canvas id="f" effect="doom" Back-Colour="navy" scale="2"><b>Hi</b></fire-canvas></div>',
    );
    const result = await page.evaluate(async () => {
      const element = document.getElementById('f');
      const { fire } = element;
      const first = [rect(element), fire.columns, fire.options, document.elementFromPoint(5, 8).localName];
      element.style.height = '50px';
      element.setAttribute('wind', '50%');
      element.removeAttribute('effect');
      document.body.append(element);
      await frames();
      const second = [element.fire === fire, fire.rows, fire.resolved.wind, fire.resolved.effect];
      element.remove();
      await frames();
      return [first, second, element.fire, FireCanvas.instances.length];
    });
    assert.deepEqual(result, [
      [[0, 0, 400, 200], 200, { effect: 'doom', backColor: '#000080', scale: 2 }, 'b'],
      [true, 25, 0.5, 'particles'],
      null,
      0,
    ]);
  });

  test('the bitmap never drives layout', async () => {
    const styles = [
      '',
      'width:50%',
      'height:90px',
      'max-width:100px',
      'width:200px;aspect-ratio:1',
      'flex:1;padding:5px;box-sizing:border-box',
    ];
    await open(
      styles
        .flatMap((style) =>
          ['block', 'flex', 'grid'].map(
            (display) => `<div style="display:${display}"><canvas style="${style}"></canvas></div>`,
          ),
        )
        .join(''),
    );
    const [start, burning, end] = await page.evaluate(async () => {
      const canvases = [...document.querySelectorAll('canvas')];
      const start = [canvases.map(rect), document.body.innerHTML];
      const fires = canvases.map(
        (canvas, index) => new FireCanvas(canvas, { scale: index % 2 ? 0.5 : 7, autoplay: false }),
      );
      await frames(6);
      const burning = canvases.map(rect);
      fires.forEach((fire) => fire.destroy());
      return [start, burning, [canvases.map(rect), document.body.innerHTML]];
    });
    assert.deepEqual([burning, end], [start[0], start]);
  });

  test('attach makes no scrollbars and takes no clicks', async () => {
    await open(
      '<button id="b" style="position:absolute;right:0;bottom:0;width:90px;height:40px" onclick="location.hash=\'b\'">Go</button>',
    );
    const [overflow, [x, y]] = await page.evaluate(async () => {
      FireCanvas.attach('b');
      await frames();
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
      return [[scrollWidth - clientWidth, scrollHeight - clientHeight], rect(document.getElementById('b'))];
    });
    await click(x + 20, y + 20);
    assert.deepEqual([overflow, await hash()], [[0, 0], '#b']);
  });
});
