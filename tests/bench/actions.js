// What the actions cost Chromium's main thread, from the call to the end: set-up, style and clipping included.

import { longestTask, median, timeBaseline } from './baseline-frames.js';
import { SCRIPT, openTimed } from './pages.js';

const ROUNDS = 3;
const CARD = `<div class="card shadow m-1" style="width:300px;height:160px"><div class="card-body">
  <h5>Shopping list</h5><p>Eggs, flour and a box of matches.</p><a class="btn btn-primary">Go</a></div></div>`;
const CARDS = `<main class="d-flex flex-wrap vh-100">${CARD.repeat(36)}</main>`;
const PHONE_CARDS = `<meta name="viewport" content="width=device-width">${CARDS}`;
const rows = (count, height) =>
  `<ul class="list-group list-group-flush" style="width:800px;columns:${Math.ceil(count / 50)}">
  ${`<li class="list-group-item py-0" style="height:${height}px;font-size:${height * 0.6}px">A row</li>`.repeat(count)}</ul>`;
const DESKTOP = { viewport: { width: 1920, height: 1080 } };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, slowdown: 4 };

async function moveTrail(page) {
  await page.evaluate(() => void FireCanvas.trail());
  for (let move = 0; move < 120; move++) {
    await page.mouse.move(960 + 600 * Math.cos(move / 25), 540 + 300 * Math.sin(move / 12));
  }
}

async function burstThirty() {
  const bursts = [];
  for (let index = 0; index < 30; index++) {
    bursts.push(FireCanvas.burst({ x: 100 + 58 * index, y: 400 + 150 * (index % 3) }));
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  await Promise.all(bursts);
}

const burnEach = () => Promise.all([...document.querySelectorAll('li')].map((row) => FireCanvas.burn(row)));

async function attachAll() {
  for (const button of document.querySelectorAll('button')) FireCanvas.attach(button, { autoplay: false });
  await until(() => FireCanvas.instances.at(-1) && deep('particlefire-layer').length >= 300);
}

async function scrub() {
  const burn = FireCanvas.createBurn('.card:nth-child(15)');
  for (let frame = 0; frame < 120; frame++) {
    burn.progress = 0.5 - 0.45 * Math.cos(frame / 12);
    await new Promise(requestAnimationFrame);
  }
}

const switchTheme = () =>
  FireCanvas.transition(() => (document.documentElement.dataset.bsTheme = 'dark'), { from: { x: 300, y: 40 } });

const inPage = (action) => (page) => page.evaluate(action);

const burnOnPhone = inPage(() => FireCanvas.burn('.card:nth-child(3)'));

/** The page, what is done to it, and the device. */
export const ACTIONS = {
  'a 300x160 card': [CARDS, inPage(() => FireCanvas.burn('.card:nth-child(15)'))],
  'a scrubbed card': [CARDS, inPage(scrub)],
  'a transition': [CARDS, inPage(switchTheme)],
  'the whole page': [CARDS, inPage(() => FireCanvas.burn(document.body))],
  '36 cards, spreading': [CARDS, inPage(() => FireCanvas.burn(document.querySelectorAll('.card')))],
  'thirty bursts, 50 ms apart': [CARDS, inPage(burstThirty)],
  'a moving trail': [CARDS, moveTrail],
  '50 rows, 50 calls': [rows(50, 21), inPage(burnEach)],
  '50 rows, one call': [rows(50, 21), inPage(() => FireCanvas.burn(document.querySelectorAll('li')))],
  '200 rows, 200 calls': [rows(200, 5), inPage(burnEach)],
  '100,000 characters': [
    `<p style="font-size:8px;line-height:1">${'smoke and cinders '.repeat(5556)}`,
    inPage(() => FireCanvas.burn('p')),
  ],
  '300 attachments, set-up': [
    '<button style="width:48px;height:22px;margin:20px 12px"></button>'.repeat(300),
    inPage(attachAll),
  ],
  'a card on a phone': [PHONE_CARDS, burnOnPhone, PHONE],
  'the first burn on a phone': [PHONE_CARDS, burnOnPhone, { ...PHONE, isFirst: true }],
  'a transition on a phone': [PHONE_CARDS, inPage(switchTheme), PHONE],
};

const WATCH_MEMORY = `<script>WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...values) { super(...values); window.memory = this.exports.memory; } }</script>`;

function countFrames() {
  window.frameCount = 0;
  window.started = performance.now();
  requestAnimationFrame(function count() {
    window.frameCount++;
    requestAnimationFrame(count);
  });
}

/** Tracing slows every frame down, so a run measures either the frames or the longest task. */
async function measure(browser, server, [body, act, { slowdown = 1, isFirst, ...device } = DESKTOP], isTraced) {
  const { page, now, tools } = await openTimed(browser, server, WATCH_MEMORY + SCRIPT + body, device);
  // A visitor's first click comes after the page has been idle. A burst also runs much of the code once.
  await page.evaluate(isFirst ? () => until(() => window.memory) : () => FireCanvas.burst(null, { speed: 3 }));
  const yardstick = await page.evaluate(timeBaseline);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  if (isTraced) await browser.startTracing(page, { categories: ['toplevel'] });
  await page.evaluate(countFrames);
  const start = await now();
  await act(page);
  const spent = (await now()) - start;
  const [count, elapsed, bytes] = await page.evaluate(() => [
    window.frameCount,
    performance.now() - window.started,
    memory.buffer.byteLength,
  ]);
  const task = isTraced && longestTask(await browser.stopTracing()) / yardstick;
  await page.close();
  return { frame: spent / count / yardstick, task, rate: (1000 * count) / elapsed, megabytes: bytes / 1e6, yardstick };
}

export async function reportActionCosts(browser, server, names = Object.keys(ACTIONS)) {
  const table = {};
  for (const name of names) {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push(await measure(browser, server, ACTIONS[name], false));
    const middle = (figure) => median(rounds.map((round) => round[figure]));
    const { task } = await measure(browser, server, ACTIONS[name], true);
    table[name] = {
      'a frame': Number(middle('frame').toPrecision(2)),
      'longest task': Number(task.toPrecision(2)),
      'frames a second': Math.round(middle('rate')),
      'wasm MB': Math.round(middle('megabytes')),
      'baseline ms': Number(middle('yardstick').toPrecision(2)),
    };
  }
  console.log("The actions, in frames of the baseline's 1920x1080 particles");
  console.table(table);
}
