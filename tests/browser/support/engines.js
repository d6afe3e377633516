// The same few real-input verbs for Chromium (Playwright), Firefox (Puppeteer) and WebKit (WebDriver).

import { after, before, describe } from 'node:test';
import { findBrowser, launchChromium, launchFirefox, openPage } from '../../../scripts/browsers.js';
import { driveWebKit } from './webkit.js';

/** A script that is sent while the page is being replaced may fail, so this asks until it is answered. */
async function arriveAt(url, evaluate) {
  const question = `location.href === ${JSON.stringify(url)} && document.readyState === 'complete'`;
  for (let tries = 0; tries < 2000; tries++) if (await evaluate(question).catch(() => false)) return;
  throw new Error(`The page never got to ${url}.`);
}

async function drivePage(browser, open) {
  const page = await open(browser);
  return {
    goto: (url) => page.goto(url),
    evaluate: (action, argument) => page.evaluate(action, argument),
    move: (x, y) => page.mouse.move(x, y),
    down: () => page.mouse.down(),
    up: () => page.mouse.up(),
    press: (key) => page.keyboard.press(key),
    // Playwright and Puppeteer differ in these.
    wheel: (deltaY) => (page.setViewportSize ? page.mouse.wheel(0, deltaY) : page.mouse.wheel({ deltaY })),
    resize: (width, height) => (page.setViewportSize ?? page.setViewport).call(page, { width, height }),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

const LAUNCHERS = {
  chromium: async () => drivePage(await launchChromium(), openPage),
  firefox: async () => drivePage(await launchFirefox(), (browser) => browser.newPage()),
  webkit: driveWebKit,
};

export const ENGINE_NAMES = Object.keys(LAUNCHERS);
/** `npm test` runs in Chromium, and `npm run test:engines` sets this to the other two. */
const CHOSEN = (process.env.ENGINES ?? 'chromium').split(',');

export const isChosen = (name) => CHOSEN.includes(name);

/** Why an engine's tests are skipped, if they are. CI skips none. */
export function missing(name) {
  return name !== 'chromium' && !findBrowser(name) && !process.env.CI && `${name} is not installed`;
}

/** Defines a suite for each engine. Its page has its verbs once the suite's tests run. */
export function inEachEngine(defineTests, names = CHOSEN) {
  for (const name of names) {
    describe(name, { skip: missing(name) }, () => {
      const page = { engine: name, arriveAt: (url) => arriveAt(url, page.evaluate) };
      before(async () => Object.assign(page, await LAUNCHERS[name]()));
      after(() => page.close());
      defineTests(page);
    });
  }
}
