// The same few real-input verbs for Chromium (Playwright), Firefox (Puppeteer) and WebKit (WebDriver).

import { spawn } from 'node:child_process';
import { after, before, describe } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { findBrowser, launchChromium, launchFirefox } from '../../../scripts/browsers.js';
import { serve } from './server.js';

async function drivePage(browser) {
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (action, argument) => page.evaluate(action, argument),
    move: (x, y) => page.mouse.move(x, y),
    down: () => page.mouse.down(),
    up: () => page.mouse.up(),
    press: (key) => page.keyboard.press(key),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

async function driveWebKit() {
  const free = await serve();
  free.close();
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x1024x24', findBrowser('webkit'), `--port=${new URL(free.origin).port}`],
    {
      detached: true,
      stdio: 'ignore',
    },
  );
  const stop = () => process.kill(-driver.pid);
  process.once('exit', stop);
  let session = '';
  async function send(path, body, method = 'POST') {
    const { value } = await (
      await fetch(`${free.origin}/session${session}${path}`, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  for (let tries = 0; tries < 100 && !(await fetch(`${free.origin}/status`).catch(() => false)); tries++)
    await sleep(200);
  session = `/${(await send('', { capabilities: {} })).sessionId}`;
  const mouse = (action) => send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions: [action] }] });
  const KEYS = { Tab: '\uE004', Enter: '\uE007' };
  return {
    goto: (url) => send('/url', { url }),
    evaluate: (action, argument) =>
      send('/execute/sync', { script: `return (${action})(arguments[0])`, args: [argument ?? null] }),
    move: (x, y) => mouse({ type: 'pointerMove', x, y, duration: 0 }),
    down: () => mouse({ type: 'pointerDown', button: 0 }),
    up: () => mouse({ type: 'pointerUp', button: 0 }),
    press: (key) =>
      send('/actions', {
        actions: [
          { type: 'key', id: 'keys', actions: ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] })) },
        ],
      }),
    screenshot: async () => Buffer.from(await send('/screenshot', undefined, 'GET'), 'base64'),
    async close() {
      await send('', undefined, 'DELETE');
      process.off('exit', stop);
      stop();
    },
  };
}

export const ENGINES = {
  chromium: async () => drivePage(await launchChromium()),
  firefox: async () => drivePage(await launchFirefox()),
  webkit: driveWebKit,
};

/** Why an engine's tests are skipped, if they are. CI skips none. */
export function missing(name) {
  return name !== 'chromium' && !findBrowser(name) && !process.env.CI && `${name} is not installed`;
}

/** Defines a suite for each engine. Its page has its verbs once the suite's tests run. */
export function inEachEngine(defineTests) {
  for (const [name, launch] of Object.entries(ENGINES)) {
    describe(name, { skip: missing(name) }, () => {
      const page = {};
      before(async () => Object.assign(page, await launch()));
      after(() => page.close());
      defineTests(page);
    });
  }
}
