// npm run bench [-- --firefox]: times the built script beside baseline.js, in one page.

import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { launchChromium, launchFirefox } from '../../scripts/browsers.js';
import { root } from '../../scripts/shell.js';
import { ISOLATED, serve } from '../browser/support/server.js';
import { reportActionCosts } from './actions.js';
import { reportFileCosts } from './files.js';
import { reportFrameworkCosts } from './frameworks.js';
import { reportPageCosts } from './pages.js';
import { reportStartUp } from './start-up.js';

const script = readFileSync(`${root}/pkg/particlefire.min.js`, 'utf8');
const ms = (time) => `${time.toPrecision(3)} ms`;
const times = (ratio) => `${ratio.toFixed(2)}x`;

const server = await serve(root, ISOLATED);
const launch = process.argv.includes('--firefox') ? launchFirefox : launchChromium;
const browser = await launch();
const url = server.add(`<!doctype html><body><script src="/pkg/particlefire.min.js"></script>
  <script src="/tests/bench/baseline.js"></script><script src="/tests/bench/measure.js"></script>`);

/** A fresh page each time: the baseline is at its fastest while it has seen only one size. */
async function measure(call) {
  const page = await browser.newPage();
  await page.goto(url);
  const result = await page.evaluate(`measure.${call}`);
  await page.close();
  return result;
}

console.log(`${await browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`);

const speed = {};
for (const [width, height] of [
  [100, 120],
  [640, 360],
  [1920, 1080],
]) {
  const result = await measure(`effects(${width}, ${height})`);
  // Flame has no baseline of its own. Its yardstick is the particle one at 640x360.
  for (const effect of ['particles', 'doom', ...(width === 640 ? ['flame'] : [])]) {
    const yardstick = result[`${effect}Baseline`] ?? result.particlesBaseline;
    speed[`${effect} ${width}x${height}`] = {
      step: ms(result[effect]),
      baseline: ms(yardstick),
      'speed over baseline': times(yardstick / result[effect]),
      'cost over floor': times(result[effect] / result.floor),
    };
  }
}
console.table(speed);

const { yardstick: frame, ...boxes } = await measure('realistic([[1920, 600], [640, 320], [24, 24], [3840, 2160]])');
console.log("Realistic, in shares of the baseline's 1920x1080 particle frame");
console.table(
  Object.fromEntries(
    Object.entries(boxes).map(([box, time]) => [box, { step: ms(time), share: Number((time / frame).toPrecision(2)) }]),
  ),
);
if (launch === launchChromium) await reportActionCosts(browser, server);

const SIZES = [
  [640, 360],
  [1920, 1080],
  [3840, 2160],
];
const perCell = {};
for (const effect of ['particles', 'doom', 'flame', 'firelink', 'floor']) {
  const result = await measure(`sizes('${effect}', ${JSON.stringify(SIZES)})`);
  const costs = SIZES.map(([width, height]) => (result[`${width}x${height}`] * 1e6) / width / height);
  perCell[effect] = Object.fromEntries(SIZES.map((size, index) => [size.join('x'), Number(costs[index].toFixed(2))]));
  perCell[effect]['dearest over cheapest'] = times(Math.max(...costs) / Math.min(...costs));
}
console.log('Nanoseconds a cell');
console.table(perCell);

const terrain = await measure('terrain()');
for (const [size, { ms: time, burning, characters, save, load }] of Object.entries(terrain)) {
  console.log(`Terrain ${size}x${size}: ${ms(time)} a step, ending with ${burning} tiles alight`);
  console.log(`  Saved in ${ms(save)} as ${characters} characters, and loaded in ${ms(load)}`);
}
console.log(`16 times the area costs ${times(terrain[512].ms / terrain[128].ms)}`);
if (launch === launchChromium) {
  await reportPageCosts(browser, server);
  await reportFrameworkCosts(browser, server);
  await reportFileCosts(browser, server);
}
await browser.close();
if (launch === launchChromium) await reportStartUp(server);

// Each run gets a new browser, so that nothing compiled is left from the one before.
const firstFrames = {
  'particles, 100x120': ['width="100" height="120"', '{}'],
  'flame, 1920x600 banner': ['style="width:1920px;height:600px"', '{ effect: "flame" }'],
  'realistic, 1920x600 banner': ['style="width:1920px;height:600px"', '{ effect: "realistic" }'],
  'flame, 4096x4096 cells': ['width="4096" height="4096"', '{ effect: "flame" }'],
  'particles, 4096x4096 cells, a million particles': ['width="4096" height="4096"', '{ particles: 1e6 }'],
  'terrain, 4096x4096 tiles': ['width="4096" height="4096"', '{ effect: "terrain", scale: 1 }'],
};
for (const [name, [attributes, options]] of Object.entries(firstFrames)) {
  const url =
    server.add(`<!doctype html><canvas id="c" ${attributes}></canvas><script type="text/plain" id="s">${script}</script>
    <script>function run() {
      const tag = Object.assign(document.createElement('script'), { text: s.text });
      const start = performance.now();
      document.body.append(tag);
      new FireCanvas('c', ${options});
      return performance.now() - start;
    }</script>`);
  const runs = [];
  for (let run = 0; run < (name.includes('4096') ? 1 : 5); run++) {
    const fresh = await launch();
    const tab = await fresh.newPage();
    await tab.goto(url);
    // The browser's own start-up would compete for the cores.
    await new Promise((resolve) => setTimeout(resolve, 1000));
    runs.push(await tab.evaluate('run()'));
    await fresh.close();
  }
  console.log(
    `Script start to first frame, ${name}: ${ms(runs.sort((left, right) => left - right)[runs.length >> 1])}`,
  );
}
server.close();
