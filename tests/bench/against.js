// npm run bench:against -- <script>: times the built script beside another one, such as the last release's.

import { readFileSync } from 'node:fs';
import { launchChromium } from '../../scripts/browsers.js';
import { fail, root } from '../../scripts/shell.js';
import { ISOLATED, serve } from '../browser/support/server.js';
import { median } from './baseline-frames.js';

/** One page can be a quarter off, so each figure is the median of this many. */
const PAGES = 7;
const CASES = [
  ['particles', 100, 120],
  ['particles', 1920, 1080],
  ['doom', 100, 120],
  ['doom', 1920, 1080],
  ['flame', 640, 360],
  ['firelink', 640, 360],
  ['realistic', 24, 24],
  ['realistic', 640, 320],
  ['realistic', 1920, 600],
];

const other = readFileSync(process.argv[2] ?? fail('name the script to compare with.'));
const server = await serve(root, ISOLATED);
const frame = (script) =>
  `<iframe width="1920" height="1080" src="${server.add(`<body><script src="${script}"></script>`)}"></iframe>`;
const frames = ['/pkg/particlefire.min.js', server.add(other, { headers: { 'content-type': 'text/javascript' } })];
// Each script is first in half of the pages.
const urls = [frames, frames.toReversed()].map((scripts) =>
  server.add(`<!doctype html><script src="/tests/bench/measure.js"></script>${scripts.map(frame).join('')}`),
);

const browser = await launchChromium();
const table = {};
for (const [effect, width, height] of CASES) {
  const pairs = [];
  for (let run = 0; run < PAGES; run++) {
    const page = await browser.newPage();
    await page.goto(urls[run % 2]);
    const times = Object.values(await page.evaluate(`measure.frames('${effect}', ${width}, ${height})`));
    pairs.push(run % 2 ? times.toReversed() : times);
    await page.close();
  }
  const middle = (figure) => Number(median(pairs.map(figure)).toPrecision(3));
  table[`${effect} ${width}x${height}`] = {
    'ms a step': middle(([ours]) => ours),
    other: middle(([, theirs]) => theirs),
    ratio: middle(([ours, theirs]) => ours / theirs),
  };
}
console.table(table);
await browser.close();
server.close();
