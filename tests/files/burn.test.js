// A burn as a file, and videos, which a real ffmpeg writes and reads.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { render } from '../../pkg/render/index.js';
import { which } from '../../scripts/setup.js';
import { AS_TERMINAL, COMMAND, decode, difference, input, photo, rawFrames, split, useFolder } from './support.js';

const folder = useFolder();
const [WIDTH, HEIGHT] = [160, 100];
const [fuel, under] = await Promise.all([0, 2].map((hue) => photo(WIDTH, HEIGHT, hue).png().toBuffer()));
const [FIRST, LAST] = await Promise.all([0, 2].map((hue) => photo(WIDTH, HEIGHT, hue).ensureAlpha().raw().toBuffer()));
const QUICK = { seed: 1, duration: 600, hold: 0, fps: 20 };
const SMALL = ['--width', '160', '--height', '100', '--seed', '1', '--duration', '500', '--hold', '0', '--fps', '12'];
const NEEDS_FFMPEG = { skip: !which('ffmpeg') && !process.env.CI && 'ffmpeg is not installed' };

const ffmpeg = (...args) => execFileSync('ffmpeg', ['-v', 'error', ...args], { cwd: folder.path, maxBuffer: 1e8 });
const RAW = ['-f', 'rawvideo', '-pix_fmt', 'rgba', '-'];
/** Only libvpx reads a WebM's alpha. */
const reading = (name) => [...(name.endsWith('.webm') ? ['-c:v', 'libvpx-vp9'] : []), '-i', name];
const isSameAt = (one, other, x, y) =>
  [0, 1, 2].every(
    (channel) => Math.abs(one[4 * (y * WIDTH + x) + channel] - other[4 * (y * WIDTH + x) + channel]) < 12,
  );

test('a burn goes from exactly its picture to exactly what is beneath, and a reveal the other way', async () => {
  for (const [action, ends] of Object.entries({ burn: [FIRST, LAST], reveal: [LAST, FIRST] })) {
    const frames = await rawFrames({ ...QUICK, action, fuel, under });
    assert.deepEqual([frames[0], frames.at(-1)].map(Buffer.from), ends, action);
    assert.ok(difference(frames.at(-2), ends[1]) < 0.05, 'the flames are out by then');
    assert.ok(
      frames[6].some((red, at, frame) => at % 4 === 0 && red > 245 && frame[at + 1] > 120 && frame[at + 2] < 90),
    );
  }
});

test('it starts where from says', async () => {
  for (const [from, gone, whole] of [
    ['left', [8, 90], [155, 90]],
    ['90% 80%', [144, 80], [4, 95]],
  ]) {
    const frame = (await rawFrames({ ...QUICK, action: 'burn', fuel, under, from, intensity: 0, sparks: 0 }))[5];
    assert.ok(isSameAt(frame, LAST, ...gone) && isSameAt(frame, FIRST, ...whole), from);
  }
});

test('a transparent title has no fringe, and space for its flames', async () => {
  const frames = await rawFrames({
    ...QUICK,
    action: 'reveal',
    text: '2027',
    textColor: '#3080f0',
    transparent: true,
    width: 240,
  });
  const last = frames.at(-1);
  assert.equal(last.length, 4 * 240 * 120);
  const soft = [...last.keys()].filter((at) => at % 4 === 0 && last[at + 3] > 40 && last[at + 3] < 215);
  assert.ok(
    soft.length > 100 && soft.every((at) => Math.abs(last[at] - 0x30) < 9 && Math.abs(last[at + 2] - 0xf0) < 9),
  );
  assert.ok(frames[0].every((value) => !value));
  assert.ok(
    frames.every((frame) => frame.subarray(0, 4 * 240).filter((alpha, at) => at % 4 === 3 && alpha > 60).length < 6),
  );
});

test('a GIF of a photograph is close to it, holds it in one frame, stores only changes and can play once', async () => {
  const result = await render({ ...QUICK, hold: 400, action: 'burn', fuel, under, repeat: false });
  const { info, frames } = await decode(result);
  assert.ok(difference(frames[0], FIRST) < 6 && difference(frames.at(-1), LAST) < 6);
  assert.deepEqual(
    { loop: info.loop, length: info.delay.reduce((sum, delay) => sum + delay) },
    { loop: 1, length: 2300 },
  );
  assert.ok(info.delay[0] >= 400 && info.delay.at(-1) >= 400);
  const still = await render({ action: 'burn', fuel, fps: 1, duration: 100, hold: 0 });
  assert.ok(result.data.length < (still.data.length * result.frames) / 2);
  const maxBytes = Math.round(0.6 * result.data.length);
  assert.ok((await render({ ...QUICK, action: 'burn', fuel, under, maxBytes })).data.length <= maxBytes);
  assert.equal(
    (await decode(await render({ ...QUICK, action: 'burn', fuel, format: 'webp', repeat: 'no' }))).info.loop,
    1,
  );
});

test("a frame has its picture's shape, and a picture on white is not cut out", async () => {
  const sizeOf = async (options) =>
    (({ width, height }) => [width, height])(await render({ action: 'burn', format: 'png', ...options }));
  assert.deepEqual(await sizeOf({ fuel: await photo(1500, 1000).jpeg().toBuffer() }), [640, 427]);
  assert.deepEqual(await sizeOf({ fuel, height: 50 }), [80, 50]);
  const [first] = await rawFrames({ action: 'burn', fuel: input('on-white.png'), fps: 1, duration: 100, hold: 0 });
  assert.deepEqual([first.length, ...first.subarray(0, 4)], [4 * 240 * 200, 255, 255, 255, 255]);
});

test('options that do not go together are refused by their flags', () => {
  const cases = [
    [['--action', 'burn', '-o', 'a.gif'], /--action burn needs --fuel or --text/],
    [['--action', 'burn', '--text', 'a', '--loop', '900', '-o', 'a.gif'], /--loop does not go with --action burn/],
    [['--action', 'burn', '--text', 'a', '--source', 'point', '-o', 'a.gif'], /--source does not go with an --action/],
    [['--action', 'burn', '--text', 'a', '--from', 'up', '-o', 'a.gif'], /--from must be one of bottom/],
    [['--action', 'stinger', '-o', 'a.mp4'], /--action stinger needs soft alpha, which --format mp4 lacks/],
    [['--hold', '5', '-o', 'a.gif'], /--hold needs an --action/],
    [['--transparent', '-o', 'a.mp4'], /--transparent does not go with --format mp4/],
    [['--width', '61', '-o', 'a.mp4'], /--width must be even for an mp4/],
  ];
  for (const [args, message] of cases) {
    const { status, stderr } = folder.run(args);
    assert.deepEqual([status, readdirSync(folder.path)], [1, []]);
    assert.match(stderr, message);
  }
});

test("a share link of a burn takes the visitor's picture", async () => {
  const look = { target: 'reveal', ground: 'dark', options: { from: 'left', palette: 'ice', collapse: true } };
  writeFileSync(folder.at('a.png'), fuel);
  const { bytes } = folder.run([
    '--share-link',
    `#v=1&look=${encodeURIComponent(JSON.stringify(look))}`,
    ...SMALL,
    '--fuel',
    'a.png',
    '-o',
    '-',
  ]);
  const { data } = await render({
    ...QUICK,
    duration: 500,
    fps: 12,
    action: 'reveal',
    from: 'left',
    palette: 'ice',
    fuel,
  });
  assert.deepEqual(bytes, Buffer.from(data));
});

test('each video shows the colours that were drawn, and says which they are', NEEDS_FFMPEG, () => {
  writeFileSync(folder.at('a.png'), fuel);
  writeFileSync(folder.at('b.png'), under);
  for (const [name, codec] of Object.entries({ '-a b.webm': 'vp9', 'a.mov': 'prores', 'a.mp4': 'h264' })) {
    assert.equal(
      folder.run([...SMALL, '--action', 'burn', '--fuel', 'a.png', '--under', 'b.png', `--output=${name}`]).stderr,
      '',
    );
    const fields = 'stream=codec_name,color_space,color_primaries,color_transfer';
    const facts = execFileSync('ffprobe', ['-v', 'error', '-show_entries', fields, '-of', 'csv=p=0', folder.at(name)]);
    assert.match(String(facts), new RegExp(`^${codec},bt709,iec61966-2-1,bt709`));
    const frames = split(ffmpeg(...reading(folder.at(name)), ...RAW), FIRST.length);
    assert.equal(frames.length, 17);
    assert.ok(difference(frames[0], FIRST) < 3 && difference(frames.at(-1), LAST) < 3, name);
  }
});

test('a transparent loop of odd size keeps its alpha, with no sooty fringe', NEEDS_FFMPEG, () => {
  for (const name of ['a.webm', 'a.mov']) {
    folder.run([
      '--width',
      '121',
      '--height',
      '81',
      '--transparent',
      '--smoke',
      '0',
      '--frames',
      '5',
      '--seed',
      '1',
      '-o',
      name,
    ]);
    const [frame] = split(ffmpeg(...reading(name), ...RAW), 4 * 121 * 81);
    const fringe = [...frame.keys()].filter((at) => at % 4 === 0 && frame[at + 3] > 25 && frame[at + 3] < 110);
    assert.ok(
      frame[3] < 3 && fringe.length > 100 && fringe.reduce((sum, at) => sum + frame[at], 0) > 180 * fringe.length,
      name,
    );
  }
});

test('a stinger, composited as in OBS, goes from the old scene to the new with no seam', NEEDS_FFMPEG, () => {
  const { stdout } = folder.run([...SMALL, '--action', 'stinger', '--width', '640', '--height', '360', '-o', 'a.webm']);
  assert.match(stdout, /1280x360[^]*Track Matte[^]*side-by-side/);
  const graph = [
    '[0]fps=12,tpad=stop=2:stop_mode=clone,format=rgba,split[left][right]; [left]crop=640:360:0:0[fire]; [right]crop=640:360:640:0,format=gray,format=gbrp[matte]',
    'color=blue:640x360:12,format=gbrp[old]; color=lime:640x360:12,format=gbrp[new]',
    '[old][new][matte]maskedmerge[scenes]; [scenes][fire]overlay=format=gbrp:shortest=1',
  ];
  const frames = split(ffmpeg(...reading('a.webm'), '-filter_complex', graph.join(';'), ...RAW), 4 * 640 * 360);
  const isOld = (frame, at) => frame[at + 2] > 235 && frame[at] + frame[at + 1] < 30;
  const isNew = (frame, at) => frame[at + 1] > 235 && frame[at] + frame[at + 2] < 30;
  const count = (frame, test) => frame.reduce((sum, _, at) => sum + (at % 4 === 0 && test(frame, at)), 0);
  assert.deepEqual([count(frames[0], isOld), count(frames.at(-1), isNew)], [640 * 360, 640 * 360]);
  assert.ok(count(frames[3], isOld) > 20_000 && count(frames[3], isNew) > 20_000);
  const touches = (frame, at) => isOld(frame, at) && [8, -8, 8 * 640, -8 * 640].some((step) => isNew(frame, at + step));
  assert.ok(frames.slice(1, 6).every((frame) => count(frame, touches) < 10));
});

test(
  'an ffmpeg that is missing, lacks the encoder or fails gives one line and no file',
  { skip: process.platform === 'win32' },
  () => {
    const cases = [
      [undefined, /needs ffmpeg, and there is none on the PATH/],
      [`echo "Unknown encoder 'libvpx-vp9'" >&2; exit 8`, /this ffmpeg has no libvpx-vp9 encoder/],
      [
        'for last; do :; done; echo half > "${last#file:}"; printf "Disk full\\nmore\\n" >&2; exit 1',
        /ffmpeg has failed: Disk full/,
      ],
    ];
    mkdirSync(folder.at('bin'));
    for (const [script, message] of cases) {
      if (script) writeFileSync(folder.at('bin/ffmpeg'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
      const { status, stderr } = folder.run(['-o', 'a.webm'], { env: { PATH: folder.at('bin') } });
      assert.deepEqual([status, readdirSync(folder.path), stderr.split('\n').length], [1, ['bin'], 2]);
      assert.match(stderr, message);
    }
  },
);

test(
  'Ctrl-C ends ffmpeg too, and leaves no file',
  { skip: NEEDS_FFMPEG.skip || process.platform === 'win32' },
  async () => {
    const child = spawn(process.execPath, [...AS_TERMINAL, COMMAND, '--loop', '20000', '-o', 'a.webm'], {
      cwd: folder.path,
      detached: true,
    });
    let stderr = '';
    child.stderr.on('data', (piece) => (stderr += piece));
    while (!/ [1-9]\d*%/.test(stderr)) await once(child.stderr, 'data');
    child.kill('SIGINT');
    assert.deepEqual([(await once(child, 'close'))[0], readdirSync(folder.path)], [130, []]);
    assert.throws(() => process.kill(-child.pid, 0), /ESRCH/);
  },
);
