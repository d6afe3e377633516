// The longest task while a page with a 1920x600 banner loads, each time in a newly started browser.

import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../../scripts/browsers.js';
import { addApp } from '../browser/support/apps.js';
import { longestTask, median, timeBaseline } from './baseline-frames.js';
import { SCRIPT } from './pages.js';

const ROUNDS = 3;
const BOX = 'width:1920px;height:600px';
const REACT_BANNER = `import { Fire } from 'particlefire/react';
  import { createRoot } from 'react-dom/client';
  createRoot(document.getElementById('root')).render(<Fire effect="realistic" style={{ width: 1920, height: 600 }} />);`;

async function measure(url) {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  // The browser's own start-up would compete for the cores.
  await sleep(1000);
  await browser.startTracing(page, { categories: ['toplevel'] });
  await page.goto(url);
  await sleep(1000);
  const task = longestTask(await browser.stopTracing());
  const baseline = await page.evaluate(timeBaseline);
  await browser.close();
  return task / baseline;
}

export async function reportStartUp(server) {
  const pages = {
    '<fire-canvas>': `<fire-canvas effect="realistic" style="${BOX}"></fire-canvas>${SCRIPT}`,
    'data-fire': `<div data-fire style="${BOX};margin-top:200px;background:tan"></div>${SCRIPT}`,
    'an applet': `<applet code="ParticleFire" style="${BOX}"><param name="effect" value="realistic"></applet>${SCRIPT}`,
    "React's <Fire>": await addApp(server, REACT_BANNER),
    'new FireCanvas, which is ready at once': `<canvas id="c" style="${BOX}"></canvas>${SCRIPT}
      <script>new FireCanvas(c, { effect: 'realistic' })</script>`,
  };
  const table = {};
  for (const [name, body] of Object.entries(pages)) {
    const url = server.add(`<!doctype html><body style="margin:0">${body}`);
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push(await measure(url));
    table[name] = { 'longest task': Number(median(rounds).toPrecision(2)) };
  }
  console.log('Start-up of a realistic 1920x600 banner, in baseline frames');
  console.table(table);
}
