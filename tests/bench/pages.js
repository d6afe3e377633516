// What fires cost a real page, as the CPU time of Chromium's main thread: script, style, layout and painting.

import { HELPERS, SCRIPT } from '../browser/support/scripts.js';

export { SCRIPT };

const ROUNDS = 5;
const HEAD = `<!doctype html><link rel="stylesheet" href="/node_modules/bootstrap/dist/css/bootstrap.min.css">
  ${HELPERS}`;
const BUTTON = '<button class="btn btn-primary" style="width:120px;height:40px;margin:80px 3px 0">Buy now</button>';
const buttons = (count) => `${SCRIPT}<main class="container-fluid">${BUTTON.repeat(count)}</main>`;

const attachAll = () => document.querySelectorAll('button').forEach((button) => FireCanvas.attach(button));

/** Puts, in place of each fire, a canvas of its size that is only given the same pixels on every frame. */
function attachFloors() {
  const floors = [...document.querySelectorAll('button')].map((button) => {
    const fire = FireCanvas.attach(button);
    const [x, y, width, height] = rect(fire.canvas);
    const canvas = Object.assign(document.createElement('canvas'), { width: fire.columns, height: fire.rows });
    const image = fire.canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    canvas.style.cssText = `position:absolute;left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
    fire.destroy();
    return [document.body.appendChild(canvas).getContext('2d'), image];
  });
  requestAnimationFrame(function draw() {
    for (const [context, image] of floors) context.putImageData(image, 0, 0);
    requestAnimationFrame(draw);
  });
}

function restAll() {
  for (const row of document.querySelectorAll('p')) FireCanvas.createBurn(row, { from: 'left', progress: 0.5 });
}

async function scrollDown() {
  for (let frame = 0; frame < 120; frame++)
    await new Promise(requestAnimationFrame).then(() => scrollBy({ top: 1, behavior: 'instant' }));
}

async function insertRows() {
  const box = document.body.appendChild(Object.assign(document.createElement('div'), { hidden: true }));
  for (let index = 0; index < 50_000; index++) {
    const row = document.createElement('div');
    row.append(document.createElement('span'), 'x');
    box.append(row);
    await 0;
  }
}

/** A new Bootstrap page, and the function that reads the milliseconds of its main thread. */
export async function openTimed(browser, server, body, device = { viewport: { width: 1280, height: 720 } }) {
  const page = await browser.newPage(device);
  await page.goto(server.add(HEAD + body));
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable');
  const now = async () =>
    1000 * (await tools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;
  return { page, now, tools };
}

export async function reportPageCosts(browser, server) {
  /** The milliseconds that the actions take, and the frames that follow them, in a new page. */
  async function cost(body, { prepare, action, frameCount }) {
    const { page, now } = await openTimed(browser, server, body);
    if (prepare) await page.evaluate(prepare).then(() => page.evaluate(() => frames(90)));
    const start = await now();
    if (action) await page.evaluate(action);
    await page.evaluate((count) => frames(count), frameCount);
    const spent = (await now()) - start;
    await page.close();
    return spent;
  }

  async function compare(name, ...contenders) {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++)
      rounds.push([await cost(...contenders[0]), await cost(...contenders[1])]);
    const [ours, other] = rounds.sort((left, right) => left[0] / left[1] - right[0] / right[1])[ROUNDS >> 1];
    console.log(`${name}: ${(ours / other).toFixed(2)}x (${ours.toFixed(0)} ms and ${other.toFixed(0)} ms)`);
  }

  const setUp = { action: attachAll, frameCount: 3 };
  await compare('Attaching 1,000 buttons, over 100', [buttons(1000), setUp], [buttons(100), setUp]);
  await compare(
    '120 frames of fifty attached buttons, over fifty canvases that only call putImageData',
    [buttons(50), { prepare: attachAll, frameCount: 120 }],
    [buttons(50), { prepare: attachFloors, frameCount: 120 }],
  );
  const rows = (count, top) =>
    `${SCRIPT}<main style="padding:${top}px 0 3000px">${'<p class="bg-info m-2">A row'.repeat(count)}`;
  const scroll = { action: scrollDown, frameCount: 1 };
  for (const [name, body] of [
    ['twenty resting burns in sight', rows(20, 120)],
    ['200 resting burns off screen', rows(200, 3000)],
  ]) {
    await compare(
      `Scrolling with ${name}, over none`,
      [body, { ...scroll, prepare: restAll }],
      [body, { ...scroll, prepare: () => 0 }],
    );
  }
  const churn = { action: insertRows, frameCount: 1 };
  await compare(
    'Awaiting between 50,000 insertions, over the same without the script',
    [SCRIPT + '<body>', churn],
    ['<body>', churn],
  );
}
