// The command's time from the start of its process, and the sizes of its files.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { render, renderFrames } from '../../pkg/render/index.js';
import { root } from '../../scripts/shell.js';
import { photo } from '../files/support.js';
import { median, timeBaseline } from './baseline-frames.js';

const PHOTO = 'build/photo.jpg';
const COMMANDS = {
  '"HOT", 400x160, GIF': '--text HOT --width 400 --height 160 --format gif',
  'Icon, 128x128, WebP': '--source icon --width 128 --height 128 --transparent --format webp',
  'A 640x480 photograph burns, GIF': `--action burn --fuel ${PHOTO} --format gif`,
  'A 1920x1080 stinger, WebM': '--action stinger --format webm',
};
/** Tells the most memory that the command itself has had. */
const TELL_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error("kB",process.resourceUsage().maxRSS))';
const LOOKS = {
  'Icon, 128x128': { source: 'icon', width: 128, height: 128 },
  'Torch, 128x128': { source: 'point', width: 128, height: 128 },
  '"HOT", 400x160': { text: 'HOT', width: 400, height: 160 },
  'Bed, 640x320': { width: 640, height: 320 },
};

function timeCommand(flags) {
  // Only Linux can hold a process to one core.
  const [program, ...args] = [...(process.platform === 'linux' ? ['taskset', '-c', '0'] : []), process.execPath];
  const start = performance.now();
  const command = ['--import', TELL_MEMORY, 'pkg/render/command.js', ...flags.split(' '), '-o', '-'];
  const { status, stdout, stderr } = spawnSync(program, [...args, ...command], { cwd: root, maxBuffer: 1e8 });
  if (status !== 0) throw new Error(String(stderr));
  return { time: performance.now() - start, bytes: stdout.length, memory: Number(/kB (\d+)/.exec(stderr)[1]) };
}

/** The milliseconds for which a frame is drawn, while the front is on its way. */
async function timeFrame(options) {
  const frames = renderFrames({ ...options, width: 1920, height: 1080, fps: 60, duration: 1000, hold: 0 });
  await frames.next();
  const start = performance.now();
  for (let count = 0; count < 60; count++) await frames.next();
  await frames.return();
  return (performance.now() - start) / 60;
}

export async function reportFileCosts(browser, server) {
  const times = {};
  await photo(640, 480).toFile(`${root}/${PHOTO}`);
  const page = await browser.newPage();
  await page.goto(server.add('<!doctype html><body>'));
  const baseline = await page.evaluate(timeBaseline);
  await page.close();
  const row = (time) => ({ ms: Math.round(time), 'baseline frames': Math.round(time / baseline) });
  for (const [name, flags] of Object.entries(COMMANDS)) {
    const runs = Array.from({ length: flags.includes('--action') ? 1 : 5 }, () => timeCommand(flags));
    const [{ bytes, memory }] = runs;
    times[name] = {
      ...row(median(runs.map(({ time }) => time))),
      kB: Math.round(bytes / 1000),
      'peak MB': Math.round(memory / 1000),
    };
  }
  times['A frame of a burn at 1920x1080'] = row(
    await timeFrame({ action: 'burn', fuel: readFileSync(`${root}/${PHOTO}`) }),
  );
  times['A frame of a stinger'] = row(await timeFrame({ action: 'stinger' }));
  console.table(times);
  const sizes = {};
  for (const [name, look] of Object.entries(LOOKS)) {
    sizes[name] = {};
    for (const format of ['webp', 'gif', 'apng']) {
      sizes[name][format] = Math.round(
        (await render({ ...look, format, transparent: true, seed: 1 })).data.length / 1000,
      );
    }
  }
  console.log('Transparent files of 50 frames, in kB');
  console.table(sizes);
}
