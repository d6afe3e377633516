import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../../../scripts/shell.js';
import { CANVAS, EFFECTS, OPTION_TABLE, SCRIPT, inPage, open, ours, server, visit } from '../support/chromium.js';

const script = readFileSync(`${root}/pkg/particlefire.min.js`);

test('the script is printable ASCII, and safe to inline', () => {
  assert.doesNotMatch(script.toString('latin1'), /[^\n -~]|<\/script|<!--/i);
});

test('each file has a source map that leads to the source, and none holds a path of this machine', () => {
  const built = (name) => readFileSync(`${root}/pkg/${name}`, 'utf8');
  const scripts = readdirSync(`${root}/pkg`).filter((name) => name.endsWith('.js'));
  assert.ok(scripts.length >= 5);
  for (const name of scripts) assert.ok(built(name).endsWith(`//# sourceMappingURL=${name}.map\n`), name);

  const lines = built('particlefire.min.js').split('\n');
  const line = lines.findIndex((text) => text.includes('already has a WebGL'));
  const map = new SourceMap(JSON.parse(built('particlefire.min.js.map')));
  const { originalSource, originalLine } = map.findEntry(line, lines[line].indexOf('already has a WebGL'));
  assert.match(
    readFileSync(join(root, 'pkg', originalSource), 'utf8').split('\n')[originalLine],
    /already has a WebGL/,
  );

  const wasm = readFileSync(`${root}/build/wasm/optimised.wasm`, 'latin1');
  assert.match(wasm, /src.sim.fire\.rs/);
  for (const text of [wasm, ...scripts.map((name) => built(`${name}.map`))]) {
    assert.ok(![root, join(homedir(), '.cargo'), join(homedir(), '.rustup')].some((path) => text.includes(path)));
  }
});

test("the port's page burns from file:// and answers the wheel", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'particlefire-'));
  t.after(() => rmSync(folder, { recursive: true }));
  copyFileSync(`${root}/pkg/particlefire.min.js`, join(folder, 'particlefire.min.js'));
  writeFileSync(
    join(folder, 'index.html'),
    `<canvas id="game" width="100" height="120"></canvas>
    <script>var PARTICLEFIRE_CFG = { particles: 512, sinus: 16 };</script><script src="particlefire.min.js"></script>`,
  );
  const page = await visit(pathToFileURL(join(folder, 'index.html')).href);
  await page.mouse.move(50, 50);
  await page.mouse.wheel(0, -120);
  await page.waitForFunction(() => FireCanvas.instances[0].resolved.particles === 560);
  assert.ok(
    await page.evaluate(() =>
      game
        .getContext('2d')
        .getImageData(0, 115, 100, 1)
        .data.some((byte, at) => at % 4 === 0 && byte > 200),
    ),
  );
  assert.deepEqual(page.messages, []);
});

test('PARTICLEFIRE_CFG works however it and the script are written, and is needed', async () => {
  const game = '<canvas id="game"></canvas><canvas id="other"></canvas>';
  const lit = async (html) =>
    (await visit(server.add(html))).evaluate(() => FireCanvas.instances.map((fire) => fire.canvas.id));
  const config = (text) => `<script>${text}</script>`;
  assert.deepEqual(await lit(game + SCRIPT), []);
  assert.deepEqual(await lit(SCRIPT + SCRIPT + game + config('const PARTICLEFIRE_CFG = {}') + SCRIPT), ['game']);
  for (const timing of ['defer', 'async']) {
    const html = SCRIPT.replace(' ', ` ${timing} `) + game + config('let PARTICLEFIRE_CFG = { canvas: "#other" }');
    assert.deepEqual(await lit(html), ['other']);
  }
});

test('bad values in PARTICLEFIRE_CFG warn once each, and the fire burns', async () => {
  const page = await open(
    '<canvas id="game"></canvas><script>var PARTICLEFIRE_CFG = { sinus: "lots", partciles: 5, wind: 0.5 }</script>',
  );
  assert.deepEqual(await page.evaluate(() => FireCanvas.instances[0].options), { wind: 0.5 });
  assert.deepEqual(page.messages, [
    'particlefire: sinus must be a number from 0 to 1000; got "lots". Using the default.',
    'particlefire: unknown option "partciles". Did you mean "particles"?',
  ]);
});

test('options are canonical copies that round-trip', async () => {
  const [given, again, resolved] = await inPage(CANVAS, () => {
    const input = {
      BG_Colour: 'navy',
      href: 'a.html',
      link: '\u00a0b.html',
      midColor: 0xff8800,
      upColor: 'oklch(1 0 0)',
      thresholds: '0 1 2',
      wind: undefined,
    };
    const fire = new FireCanvas('#c', Object.assign(Object.create({ sinus: 3 }), input));
    fire.options.thresholds.pop();
    return [
      fire.options,
      new FireCanvas(c, fire.options).options,
      new FireCanvas(c, FireCanvas.instances[0].resolved).resolved,
    ];
  });
  assert.deepEqual(given, {
    backColor: '#000080',
    link: 'b.html',
    midColor: '#ff8800',
    upColor: '#ffffff',
    thresholds: [0, 1, 2],
  });
  assert.deepEqual(again, given);
  assert.deepEqual(
    [resolved.particles, resolved.sinus, resolved.scrollStep, resolved.text, resolved.targetWindow],
    [512, 16, 16, null, '_self'],
  );
  assert.deepEqual(
    Object.keys(resolved),
    OPTION_TABLE.map((row) => row.name),
  );
});

test('set is all or nothing, and null restores a default', async () => {
  const result = await inPage(CANVAS, () => {
    const fire = new FireCanvas(c, { wind: 0.5, effect: 'doom' });
    const errors = [{ wind: 0.1, particles: -1 }, { midColor: 'rgb(0 0 0 / 50%)' }, { midColor: 'var(--x' }].map(
      (bad) => thrown(() => fire.set(bad)),
    );
    const kept = [fire.options, fire.resolved.palette, c.style.imageRendering];
    fire.set({ effect: null });
    return { errors, kept, restored: [fire.options, fire.resolved.palette, c.style.imageRendering] };
  });
  assert.equal(
    result.errors[0],
    'RangeError: particlefire: particles must be a whole number from 0 to 1000000; got -1.',
  );
  for (const error of result.errors.slice(1))
    assert.match(error, /^TypeError.*midColor must be an opaque colour.*no alpha/);
  assert.deepEqual(result.kept, [{ wind: 0.5, effect: 'doom' }, 'doom', 'pixelated']);
  assert.deepEqual(result.restored, [{ wind: 0.5 }, 'fire', '']);
});

test('fires are independent, listed oldest first, and replace each other on one canvas', async () => {
  const result = await inPage(CANVAS + CANVAS.replace('"c"', '"d"'), () => {
    const [first, second] = [new FireCanvas(c), new FireCanvas('d')];
    const differ = first.resolved.seed !== second.resolved.seed && sum(first.heat()) !== sum(second.heat());
    const third = new FireCanvas(c, { seed: second.resolved.seed });
    return [
      differ,
      FireCanvas.instances.map((fire) => fire.canvas.id),
      first.running,
      String(third.heat()) === String(second.heat()),
    ];
  });
  assert.deepEqual(result, [true, ['d', 'c'], false, true]);
});

test('points are CSS pixels from the content corner', async () => {
  const result = await inPage(
    '<canvas id="c" width="100" height="50" style="width:300px;height:100px;padding:9px;border:4px solid"></canvas>',
    () => {
      const fire = new FireCanvas(c, { particles: 0, autoplay: false });
      fire.ignite(240, 20);
      return [
        [
          [0, 0],
          [3, 2],
          [299.9, 99.9],
          [300, 5],
          [-0.1, 5],
        ].map((point) => fire.cellAt(...point)),
        fire.heat()[10 * 100 + 80] > 100,
      ];
    },
  );
  assert.deepEqual(result, [[{ column: 0, row: 0 }, { column: 1, row: 1 }, { column: 99, row: 49 }, null, null], true]);
});

test('cellAt draws nothing', async () => {
  const draws = await inPage(CANVAS, () => {
    const fire = new FireCanvas(c, { autoplay: false });
    let draws = 0;
    c.getContext('2d').putImageData = () => draws++;
    fire.cellAt(5, 5);
    const asking = draws;
    fire.step();
    return [asking, draws];
  });
  assert.deepEqual(draws, [0, 1]);
});

test('a getter tells the size that the canvas has now, and neither starts nor draws the fire', async () => {
  const result = await inPage('<canvas id="c" style="width:0;height:60px"></canvas>', async () => {
    const fire = new FireCanvas(c, { scale: 1 });
    c.style.width = '100px';
    const told = [fire.columns, fire.rows, fire.resolved.particles, drawsOf(() => fire.columns), c.width];
    await until(() => c.width === 100);
    return told;
  });
  assert.deepEqual(result, [100, 60, 512, 0, 300]);
});

test('a moving fire shows calls in its next frame, and a stopped one draws only what they change', async () => {
  for (const effect of EFFECTS) {
    const page = await open('<canvas id="c" style="width:690px;height:440px"></canvas>');
    const [whileMoving, isShown, bitmaps, isWhole] = await page.evaluate(async (effect) => {
      const fire = new FireCanvas(c, { effect, seed: 7, speed: 0, thresholds: [-9, -8, 9] });
      fire.step(30);
      const before = c.toDataURL();
      const whileMoving = drawsOf(() => (fire.ignite(40, 40), fire.douse(300, 400), fire.flare()));
      await frames();
      const isShown = c.toDataURL() !== before;

      fire.stop();
      const context = c.getContext('2d');
      let pixels = 0;
      context.putImageData = (...args) => {
        pixels += args[5] * args[6];
        CanvasRenderingContext2D.prototype.putImageData.apply(context, args);
      };
      for (let call = 0; call < 100; call++) fire[call % 9 ? 'ignite' : 'douse']((call * 97) % 690, (call * 61) % 440);
      for (let call = 0; call < 100; call++) fire.flare();
      const [bitmaps, drawn] = [pixels / c.width / c.height, c.toDataURL()];
      c.dispatchEvent(new Event('contextrestored'));
      return [whileMoving, isShown, bitmaps, c.toDataURL() === drawn];
    }, effect);
    assert.deepEqual([whileMoving, isShown, isWhole], [0, true, true], effect);
    // A lit tile's flames and smoke spread over its neighbours, so a call on terrain redraws all tiles under that plume and
    // not one. Redrawing everything would be 200 bitmaps.
    assert.ok(bitmaps > 0 && bitmaps < (effect === 'terrain' ? 4 : 10), `${effect}: ${bitmaps} whole bitmaps`);
  }
});

test('a call that puts a moving fire out, or comes just before stop, is still shown', async () => {
  const result = await inPage(CANVAS, async () => {
    const fire = new FireCanvas(c, { particles: 0, speed: 0 });
    const isLit = () => c.getContext('2d').getImageData(50, 50, 1, 1).data[0] > 0;
    fire.ignite(50, 50);
    await until(isLit);
    fire.douse(50, 50, 99);
    const afterDousing = isLit();
    fire.ignite(50, 50);
    fire.stop();
    return [afterDousing, isLit()];
  });
  assert.deepEqual(result, [false, true]);
});

test('extinguish resolves when dark, relit, destroyed or paused, and fireout comes once', async () => {
  const result = await inPage(CANVAS, async () => {
    const fire = new FireCanvas(c, { speed: 5 });
    await fire.extinguish();
    await frames();
    const dark = [sum(fire.heat()), [...events], await drawsDuring(), fire.running];
    fire.relight();
    await until(() => sum(fire.heat()));
    await Promise.all([fire.extinguish(), fire.relight()]);

    fire.stop();
    let isDone = false;
    void fire.extinguish().then(() => (isDone = true));
    await frames();
    const waited = !isDone;
    fire.step(600);
    await until(() => isDone);

    fire.relight();
    fire.start();
    c.style.marginTop = '2000px';
    fire.step(50);
    await frames();
    const fading = fire.extinguish();
    const atOnce = sum(fire.heat());
    await fading;
    fire.relight();
    fire.stop();
    await Promise.all([fire.extinguish(), fire.destroy(), fire.extinguish()]);
    return [dark, waited, atOnce];
  });
  assert.deepEqual(result, [[0, [{ type: 'fireout', id: 'c', hasFire: true }], 0, true], true, 0]);
});

test('destroy restores the DOM, and leaves a harmless handle', async () => {
  const page = await open('<p><canvas id="c" style="color:red"></canvas></p>');
  const [start, end, empty] = await page.evaluate(async () => {
    const start = document.body.innerHTML;
    const fire = new FireCanvas(c, {
      effect: 'doom',
      scale: 3,
      text: 'Hi',
      link: '#',
      image: '/tests/legacy/img/sign.gif',
    });
    await until(() => deep('img').length);
    fire.set({ scale: 2 });
    fire.destroy();
    for (const method of ['destroy', 'set', 'start', 'stop', 'step', 'ignite', 'douse', 'flare', 'relight'])
      fire[method](NaN);
    const { options, resolved, columns, rows, running } = fire;
    return [
      start,
      document.body.innerHTML,
      [options, resolved, columns, rows, running, fire.heat().length, fire.cellAt(1, 1), FireCanvas.instances],
    ];
  });
  assert.equal(end, start);
  assert.deepEqual(empty, [{}, {}, 0, 0, false, 0, null, []]);
  assert.deepEqual(ours(page), []);
});

test('a fire is decorative unless it has a label, text or link', async () => {
  const page = await open(CANVAS);
  const heard = async (options) => {
    await page.evaluate((options) => void new FireCanvas(c, options), options);
    return page.locator('body').ariaSnapshot();
  };
  assert.equal(await heard({}), '');
  assert.equal(await heard({ alt: 'A hearth' }), '- img "A hearth"');
  assert.equal(await heard({ text: '<b>Hot</b>' }), '- img "<b>Hot</b>"');
  assert.match(await heard({ link: 'a.html', label: 'Home' }), /^- link "Home"/);
});

test('a canvas that is painted in strips shows its heat exactly, down to the last ember', async () => {
  const mismatches = await inPage('<canvas id="c" width="2403" height="453"></canvas>', () => {
    const grey = { backColor: 0, lowColor: 0x202020, midColor: 0x404040, upColor: 0x606060, endColor: 0x7f7f7f };
    const fire = new FireCanvas(c, { effect: 'flame', seed: 1, autoplay: false, ...grey });
    return [
      () => 0,
      () => fire.ignite(600, 30),
      // Text leaves the last, partial band cold under warm ones.
      () => fire.set({ text: 'II' }),
      () => fire.extinguish(),
      () => fire.step(150),
    ].map((change) => {
      change();
      fire.step(30);
      const { data } = c.getContext('2d').getImageData(0, 0, 2403, 453);
      return fire.heat().filter((heat, index) => heat !== data[index * 4] || data[index * 4 + 3] < 255).length;
    });
  });
  assert.deepEqual(mismatches, [0, 0, 0, 0, 0]);
});

test('an option of another call gets a warning, and a default gets none', async () => {
  const page = await open(CANVAS);
  await page.evaluate(
    () => void new FireCanvas(c, new FireCanvas(c, { duration: 5 }).resolved).set({ duration: null }),
  );
  const warning = 'particlefire: duration is for FireCanvas.burn and FireCanvas.reveal, not for new FireCanvas.';
  assert.deepEqual(page.messages, [warning, warning]);
  await page.evaluate(() => void new FireCanvas(c, new FireCanvas(c).resolved));
  assert.equal(page.messages.length, 2);
});

test('readApplet describes a tag of any document, and lights nothing', async () => {
  const read = await inPage('', () => {
    const markup = `<applet code=FireLink.class codebase=java width=50% height=30><param name=MidColor value=navy>
      <param name=image value=a.gif></applet><applet code=Clock.class></applet>`;
    const tags = new DOMParser().parseFromString(markup, 'text/html').querySelectorAll('applet');
    const [{ options, width, height }, other] = [...tags].map((tag) => FireCanvas.readApplet(tag));
    return [FireCanvas.instances.length, options.effect, options.midcolor, options.image, width, height, other];
  });
  assert.deepEqual(read, [0, 'firelink', 'navy', 'java/a.gif', '50%', '30px', null]);
});
