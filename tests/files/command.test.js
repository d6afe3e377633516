// The `particlefire` command. tests/package runs it through npx.

import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, test } from 'node:test';
import sharp from 'sharp';
import { render } from '../../pkg/render/index.js';
import { root } from '../../scripts/shell.js';

const COMMAND = `${root}/pkg/render/command.js`;
const SMALL = ['--width', '60', '--height', '40', '--seed', '1', '--frames', '4'];
const small = async (options) =>
  Buffer.from((await render({ width: 60, height: 40, seed: 1, frames: 4, ...options })).data);

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'particlefire-'))));
afterEach(() => rmSync(folder, { recursive: true }));

function command(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], { cwd: folder });
  return { status, bytes: stdout, stdout: String(stdout), stderr: String(stderr) };
}
const read = (name) => readFileSync(join(folder, name));

test('it has help with examples, and a version', () => {
  assert.match(command('--help').stdout, /Examples:\n {2}particlefire --text HOT[^]*--max-bytes[^]*--mid-color/);
  assert.equal(command('--version').stdout.trim(), JSON.parse(readFileSync(`${root}/package.json`)).version);
});

test('flags are the options, and the last line has the name and the size', async () => {
  const { status, stdout, stderr } = command(
    ...SMALL,
    '--text=-5°',
    '--wind',
    '-0.5',
    '--transparent',
    '--no-smooth',
    '--Mid-Colour',
    'teal',
    '-o',
    'a b.WEBP',
  );
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
  assert.match(stdout, /^Wrote a b.WEBP \([\d.]+ kB, 60x40, 4 frames\)\n$/);
  assert.deepEqual(
    read('a b.WEBP'),
    await small({ text: '-5°', wind: -0.5, transparent: true, smooth: false, midColor: 'teal', format: 'webp' }),
  );
  assert.deepEqual(command(...SMALL, '--transparent', 'false', '--output', '-').bytes, await small());
});

test('a sheet gets its atlas beside it, and a link is written through', () => {
  mkdirSync(join(folder, 'art'));
  writeFileSync(join(folder, 'real.png'), 'old');
  symlinkSync('../real.png', join(folder, 'art/torch.png'));
  command(...SMALL, '--format', 'sheet', '--output', 'art/torch.png');
  assert.equal(JSON.parse(read('art/torch.json')).meta.image, 'torch.png');
  assert.ok(lstatSync(join(folder, 'art/torch.png')).isSymbolicLink() && read('real.png').includes('IHDR'));
});

test("a share link gives the playground's look, with its logo, and flags override it", async () => {
  const logo = sharp({ create: { width: 9, height: 9, channels: 3, background: 'blue' } });
  const fuel = `data:image/webp;base64,${(await logo.clone().webp({ lossless: true }).toBuffer()).toString('base64')}`;
  const look = {
    target: 'canvas',
    ground: 'dark',
    options: { palette: 'ice', wind: 1, mouse: false, fuel },
    size: [300, 200],
  };
  const link = `https://example.com/#v=1&look=${encodeURIComponent(JSON.stringify(look))}`;
  const { bytes } = command('--share-link', link, ...SMALL, '--wind', '0.2', '--output', '-');
  assert.deepEqual(
    bytes,
    await small({ effect: 'particles', palette: 'ice', wind: 0.2, fuel: await logo.png().toBuffer() }),
  );
});

test('a mistake gives one line that names it, and leaves the files as they were', () => {
  writeFileSync(join(folder, 'a.gif'), 'old');
  const cases = [
    [['--txet', 'a'], /unknown flag --txet. Did you mean --text\?/],
    [['--effect', 'flmae'], /--effect must be one of .* Did you mean flame\?/],
    [['--palette', 'ise'], /Did you mean ice\?/],
    [['--max-bytes', 'big'], /--max-bytes must be a size/],
    [['--max-bytes', '10'], /does not fit in --max-bytes/],
    [['--mid-color', 'blurple'], /--mid-color must be an opaque colour/],
    [['--text', '--transparent'], /--text needs a value/],
    [['--text', 'hot', 'stuff'], /"stuff" follows no flag/],
    [['--text', '🔥'], /no "🔥".*--font/],
    [['--fuel', 'none.png'], /cannot read --fuel "none.png": no such file/],
    [['--fuel', 'a.gif'], /--fuel must be a PNG/],
    [['--format', 'webp'], /does not fit a .gif file/],
    [['--share-link', 'https://example.com/#v=1'], /cut short/],
    [['--output', 'a.gfi'], /Did you mean .gif\?/],
    [['--output', 'none/a.gif'], /cannot write "none\/a.gif": no such file/],
    [['--output', '.'], /it is a folder/],
  ];
  for (const [args, message] of cases) {
    const { status, stdout, stderr } = command(...SMALL, '--output', 'a.gif', ...args);
    assert.deepEqual(
      { status, stdout, files: readdirSync(folder), old: String(read('a.gif')) },
      { status: 1, stdout: '', files: ['a.gif'], old: 'old' },
    );
    assert.match(stderr, /^particlefire: .*\n$/);
    assert.match(stderr, message);
  }
  assert.match(command('--text', 'a').stderr, /--output is missing/);
});

test('Ctrl-C leaves no partial file, and the existing one whole', async () => {
  writeFileSync(join(folder, 'a.webp'), 'old');
  // The progress bar, which only a terminal gets, tells that the work has begun.
  const asTerminal = ['--import', 'data:text/javascript,process.stderr.isTTY = true'];
  const flags = ['--width', '640', '--height', '360', '--loop', '15000', '-o', 'a.webp'];
  const child = spawn(process.execPath, [...asTerminal, COMMAND, ...flags], { cwd: folder });
  let stderr = '';
  child.stderr.on('data', (piece) => (stderr += piece));
  while (!/ [1-9]\d*%/.test(stderr)) await once(child.stderr, 'data');
  child.kill('SIGINT');
  const [status, signal] = await once(child, 'close');
  assert.match(stderr, /particlefire: stopped\. No file was written\.\n$/);
  assert.deepEqual(
    { status, signal, files: readdirSync(folder), old: String(read('a.webp')) },
    { status: 130, signal: null, files: ['a.webp'], old: 'old' },
  );
});

test('a terminal gets a progress bar', { skip: process.platform !== 'linux' }, () => {
  const { stdout } = spawnSync('script', ['-qec', `node ${COMMAND} ${SMALL.join(' ')} -o a.gif`, '/dev/null'], {
    cwd: folder,
    encoding: 'utf8',
  });
  assert.match(stdout, /\[#+\.+\] \d+%[^]*Wrote a.gif/);
});
