import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { root } from '../../scripts/shell.js';
import { EFFECTS, server, visit } from './support/chromium.js';
import { firstFire, htmlPage, reactPage } from './support/snippets.js';

const HOME = `${server.origin}/index.html`;
const DESKTOP = { viewport: { width: 1200, height: 800 }, reducedMotion: 'reduce' };
/** A link as format 1 wrote it. It must open in every later release. */
const FORMAT_1 =
  '#v=1&look=%7B%22target%22%3A%22canvas%22%2C%22ground%22%3A%22light%22%2C%22options%22%3A%7B%22effect%22%3A%22flame%22%2C%22wind%22%3A0.25%2C%22text%22%3A%22Hi%20%F0%9F%94%A5%22%7D%2C%22size%22%3A%5B300%2C200%5D%7D';

const previewed = (page) => page.evaluateHandle(() => FireCanvas.instances.at(-1));
const optionsOf = async (page) => (await previewed(page)).evaluate((fire) => fire.options);
const code = (page) => page.locator('#code').textContent();
const linkTo = (look) =>
  `${HOME}#v=1&look=${encodeURIComponent(JSON.stringify({ target: 'canvas', ground: 'dark', ...look }))}`;

async function type(page, name, value) {
  await page.locator(`#option-${name}`).fill(value);
  await page.keyboard.press('Tab');
}

test('every preset burns, and together they cover every effect', async () => {
  const page = await visit(HOME, DESKTOP);
  const effects = new Set();
  for (const preset of await page.locator('#gallery button').all()) {
    await preset.click();
    const [effect, burns] = await (
      await previewed(page)
    ).evaluate((fire) => [fire.resolved.effect, fire.heat().some(Boolean)]);
    assert.ok(burns, await preset.textContent());
    effects.add(effect);
  }
  assert.deepEqual([effects.size, page.messages], [EFFECTS.length, []]);
});

test('controls show what applies, work by keyboard, and keep defaults out of the code', async () => {
  const page = await visit(HOME, DESKTOP);
  await page.getByRole('button', { name: 'ParticleFire 1996' }).press('Enter');
  await type(page, 'sinus', '30');
  await page.getByLabel('wind slider').press('ArrowRight');
  await type(page, 'intensity', '70%');
  assert.match(await code(page), /"fire", \{ wind: 0.02, sinus: 30 \}/);
  await page.locator('#option-effect').selectOption('terrain');
  assert.deepEqual(
    await Promise.all(['sinus', 'noiseScale'].map((name) => page.locator(`#option-${name}`).isVisible())),
    [false, true],
  );
  await page.getByLabel('Reset wind', { exact: true }).click();
  assert.match(await code(page), /"fire", \{ effect: "terrain" \}/);
  await type(page, 'contrast', '99');
  assert.match(await page.getByRole('alert').textContent(), /contrast must be a number from 0 to 10/);
});

test('copied code runs, and gives the same fire in every form', async () => {
  const looks = [
    {
      options: {
        effect: 'flame',
        seed: 5,
        text: 'A "b"\n</script> & \\{c}',
        transparent: true,
        midColor: '#00ff00',
        mouse: false,
      },
    },
    { options: { effect: 'terrain', seed: 5, thresholds: [-0.2, 0, 0.3] }, size: [200, 100] },
    { target: 'button', options: { seed: 5, palette: 'ice' } },
  ];
  const fingerprint = (fire) => (
    fire.step(5),
    [fire.resolved, fire.columns, fire.rows, fire.heat().reduce((sum, heat) => (sum * 31 + heat) >>> 0, 0)]
  );
  for (const look of looks) {
    const page = await visit(linkTo(look), { ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] });
    const expected = await (await previewed(page)).evaluate(fingerprint);
    const width = await page.locator('#stage').evaluate((stage) => stage.clientWidth);
    for (const form of ['Script tag', 'Element', 'Module', 'React']) {
      await page.bringToFront();
      await page.locator('#forms label', { hasText: form }).click();
      await page.locator('#copy-code').click();
      const copied = await page.evaluate(() => navigator.clipboard.readText());
      const copy = await visit(form === 'React' ? await reactPage(copied) : htmlPage(copied), {
        ...DESKTOP,
        viewport: { width, height: 800 },
      });
      assert.deepEqual(await (await copy.evaluateHandle(firstFire)).evaluate(fingerprint), expected, copied);
    }
  }
});

test('a share link restores the look, and opens a bare overlay', async () => {
  const page = await visit(HOME + FORMAT_1, DESKTOP);
  const options = { effect: 'flame', wind: 0.25, text: 'Hi 🔥' };
  assert.deepEqual([await optionsOf(page), await page.locator('#share').inputValue()], [options, HOME + FORMAT_1]);
  assert.ok(await page.getByLabel('Light').first().isChecked());
  const overlay = await visit(await page.locator('#overlay').getAttribute('href'), DESKTOP);
  const { data } = PNG.sync.read(await overlay.screenshot({ omitBackground: true }));
  assert.deepEqual([data[3], data.includes(255), await overlay.locator('body').innerText()], [0, true, '']);
  assert.deepEqual(await overlay.locator('#stage > canvas').boundingBox(), { x: 0, y: 0, width: 1200, height: 800 });
});

test('a broken link says so, and the playground still works', async () => {
  const cases = {
    [HOME + FORMAT_1.slice(0, -20)]: /cut short/,
    [HOME + FORMAT_1.replace('v=1', 'v=2')]: /format 2/,
    [linkTo({ options: { link: 'javascript:alert(1)' } })]: /link must be/,
    [linkTo({ target: '<img src=x onerror=alert(1)>' })]: /target must be/,
    [linkTo({ size: ['1px;color:red', 1] })]: /size must be/,
  };
  for (const [url, reason] of Object.entries(cases)) {
    const page = await visit(url, DESKTOP);
    assert.match(await page.getByRole('alert').textContent(), new RegExp(`share link is broken.*${reason.source}`));
    assert.equal((await optionsOf(page)).text, 'FIRE');
  }
});

test('pasted markup burns and gives modern code, and nothing in it runs', async () => {
  const page = await visit(HOME, DESKTOP);
  await page.locator('#applet').fill(`<script>ran = 1</script><img src=x onerror="ran = 1">
    <APPLET CODE=ParticleFire WIDTH=160 HEIGHT=90 onmouseover="ran = 1"><PARAM NAME=SINUS VALUE=4><param name=link value="javascript:ran = 1">`);
  await page.locator('#stage > canvas').click();
  assert.match(await code(page), /width: 160px; height: 90px[^]*\{ sinus: 4, scale: 1 \}/);
  assert.match(await page.locator('#applet-report').textContent(), /link must be/);
  assert.deepEqual([await page.evaluate(() => window.ran), page.messages], [undefined, []]);
  await page.locator('#applet').fill('<p>Hello');
  assert.match(await page.locator('#applet-report').textContent(), /no ParticleFire applet/);
});

test('a logo becomes the fuel, and another file gets a message', async () => {
  const page = await visit(HOME, DESKTOP);
  await page.locator('#logo').setInputFiles(`${root}/tests/golden/flame-transparent.png`);
  await page.waitForFunction(() => /^data:image/.test(FireCanvas.instances.at(-1).options.fuel));
  await page.locator('#logo').setInputFiles(`${root}/LICENSE`);
  await page.getByText('LICENSE is not an image').waitFor();
});

test('the script downloads, and the exports are real pictures and clips', async () => {
  const page = await visit(
    linkTo({ options: { effect: 'flame', text: 'I', textColor: '#0000ff', transparent: true }, size: [200, 100] }),
    DESKTOP,
  );
  async function download(name) {
    const [file] = await Promise.all([
      page.waitForEvent('download', { timeout: 60_000 }),
      page.getByText(name).click(),
    ]);
    return readFileSync(await file.path());
  }
  assert.deepEqual(await download('Download particlefire'), readFileSync(`${root}/pkg/particlefire.min.js`));
  const { data, width } = PNG.sync.read(await download('Export PNG'));
  assert.deepEqual(
    [width, data[3], [...data.subarray((70 * 200 + 100) * 4).subarray(0, 4)]],
    [200, 0, [0, 0, 255, 255]],
  );

  const frames = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: 'image/gif' });
      await decoder.tracks.ready;
      return decoder.tracks.selectedTrack.frameCount;
    },
    [...(await download('Export GIF'))],
  );
  assert.deepEqual([frames, await page.locator('#progress').evaluate((bar) => bar.value)], [60, 1]);

  const clip = await page.evaluate(
    async (bytes) => {
      const video = Object.assign(document.createElement('video'), {
        src: URL.createObjectURL(new Blob([new Uint8Array(bytes)])),
      });
      await new Promise((resolve) => (video.onloadeddata = resolve));
      return [video.videoWidth, Math.round(video.duration)];
    },
    [...(await download('Export WebM'))],
  );
  assert.deepEqual(clip, [200, 5]);
});

test('the playground and every example burn on a phone, with no sideways scroll', async () => {
  const examples = readdirSync(`${root}/www/examples`).filter((name) => name.endsWith('.html'));
  for (const path of ['index.html', ...examples.map((name) => `www/examples/${name}`)]) {
    const page = await visit(`${server.origin}/${path}`, { viewport: { width: 360, height: 700 }, hasTouch: true });
    const state = await page.evaluate(() => [
      FireCanvas.instances.some((fire) => fire.heat().some(Boolean)),
      document.documentElement.scrollWidth,
    ]);
    assert.deepEqual([state, page.messages], [[true, 360], []], path);
  }
});

test('the firefighter game spends water, and ends with a score', async () => {
  const page = await visit(`${server.origin}/www/examples/firefighter.html`, {
    ...DESKTOP,
    before: () => (Math.random = () => 0.3),
  });
  await page.locator('#map').click({ position: { x: 5, y: 5 } });
  await page.keyboard.press('Space');
  await page.locator('#drops', { hasText: '10' }).waitFor();
  await page.evaluate(() => FireCanvas.instances[0].step(3000));
  await page.getByText(/You saved \d+% of the land/).waitFor();
  await page.getByText('New map').click();
  assert.equal(await page.locator('#drops').textContent(), '12');
});
