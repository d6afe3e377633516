// npm run bench:against -- <script>: times the built script beside another one, such as the last release's.

import { readFileSync } from 'node:fs';
import { launchChromium } from '../../scripts/browsers.js';
import { fail, root } from '../../scripts/shell.js';
import { ISOLATED, serve } from '../browser/support/server.js';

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
const url = server.add(`<!doctype html><script src="/tests/bench/measure.js"></script>${frames.map(frame).join('')}`);

const browser = await launchChromium();
const table = {};
for (const [effect, width, height] of CASES) {
  const page = await browser.newPage();
  await page.goto(url);
  const [ours, theirs] = Object.values(await page.evaluate(`measure.frames('${effect}', ${width}, ${height})`));
  const round = (number) => Number(number.toPrecision(3));
  table[`${effect} ${width}x${height}`] = {
    'ms a step': round(ours),
    other: round(theirs),
    ratio: round(ours / theirs),
  };
  await page.close();
}
console.table(table);
await browser.close();
server.close();
