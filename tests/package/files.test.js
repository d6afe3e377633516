// The command and `particlefire/render`, installed from the tarball, and their sheets in real game engines.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import * as esbuild from 'esbuild';
import { PNG } from 'pngjs';
import webpack from 'webpack';
import { visit } from '../browser/support/chromium.js';
import { serve } from '../browser/support/server.js';
import { install, sh } from './install.js';

const [app] = install(['games'], ['pixi.js@8.23.0', 'phaser@4.3.0']);
const server = await serve(app);
after(() => server.close());
const size = ['--width', '72', '--height', '160'];
sh(
  app,
  'npx',
  '--no',
  '--',
  'particlefire',
  '--source',
  'point',
  '--transparent',
  ...size,
  '--format',
  'sheet',
  '--frames',
  '64',
  '--output',
  'torch.png',
);

for (const engine of ['pixi', 'phaser']) {
  test(`${engine} plays the command's sheet, unedited`, async () => {
    await esbuild.build({ entryPoints: [join(app, `${engine}.js`)], bundle: true, outdir: join(app, 'dist') });
    const page = await visit(
      server.add(`<!doctype html><body><script src="/dist/${engine}.js"></script>`, { path: `/${engine}.html` }),
    );
    assert.equal(await (await page.waitForFunction(() => window.frameCount)).jsonValue(), 64);
    const counts = new Set();
    for (let shot = 0; shot < 30 && counts.size < 3; shot++) {
      const { data } = PNG.sync.read(await page.locator('canvas').screenshot());
      counts.add(data.filter((red, at) => at % 4 === 0 && red > 200 && data[at + 2] < 120).length);
    }
    assert.ok(counts.size === 3 && Math.max(...counts) > 200, String([...counts]));
  });
}

test('render works in a webpack build, which needs no set-up for it', async () => {
  const config = {
    mode: 'development',
    devtool: false,
    context: app,
    entry: './render.js',
    output: { path: join(app, 'packed') },
  };
  const { compilation } = await new Promise((resolve, reject) =>
    webpack(config, (error, stats) => (error ? reject(error) : resolve(stats))),
  );
  assert.deepEqual([...compilation.errors, ...compilation.warnings].map(String), []);
  const page = await visit(server.add('<!doctype html><script src="/packed/main.js"></script>'));
  assert.equal(await page.evaluate(async () => (await window.rendered).type), 'image/webp');
});

test('it adds under 2.5 MB, with its notices, and nothing of it is in the other entries', () => {
  const pkg = join(app, '../node_modules/particlefire/pkg');
  const bytes = readdirSync(join(pkg, 'render')).reduce(
    (total, name) => total + statSync(join(pkg, 'render', name)).size,
    0,
  );
  assert.ok(bytes < 2.5e6, `${bytes} bytes`);
  const notices = readFileSync(join(pkg, 'render/licences.txt'), 'utf8');
  for (const words of ['SIL OPEN FONT LICENSE', 'Google Inc', 'gifenc', 'wasm-bindgen']) {
    assert.ok(notices.includes(words), words);
  }
  for (const name of readdirSync(pkg).filter((name) => name.endsWith('.js'))) {
    assert.doesNotMatch(readFileSync(join(pkg, name), 'utf8'), /render\/|napi-rs|GIF89a|maxBytes/, name);
  }
});
