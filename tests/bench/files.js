// The command's time from the start of its process, and the sizes of its files.

import { spawnSync } from 'node:child_process';
import { render } from '../../pkg/render/index.js';
import { root } from '../../scripts/shell.js';
import { median, timeBaseline } from './baseline-frames.js';

const COMMANDS = {
  '"HOT", 400x160, GIF': '--text HOT --width 400 --height 160 --format gif',
  'Icon, 128x128, WebP': '--source icon --width 128 --height 128 --transparent --format webp',
  'Torch, 128x128, WebP': '--source point --width 128 --height 128 --transparent --format webp',
};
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
  const { status, stderr } = spawnSync(
    program,
    [...args, `${root}/pkg/render/command.js`, ...flags.split(' '), '-o', '-'],
    { maxBuffer: 1e8 },
  );
  if (status !== 0) throw new Error(String(stderr));
  return performance.now() - start;
}

export async function reportFileCosts(browser, server) {
  const times = {};
  for (const [name, flags] of Object.entries(COMMANDS)) {
    const page = await browser.newPage();
    await page.goto(server.add('<!doctype html><body>'));
    const baseline = await page.evaluate(timeBaseline);
    await page.close();
    const time = median(Array.from({ length: 5 }, () => timeCommand(flags)));
    times[name] = { ms: Math.round(time), 'baseline frames': Math.round(time / baseline) };
  }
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
