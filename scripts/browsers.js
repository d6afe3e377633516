// Finds the browsers that tests and benchmarks drive, and installs them if it can.

import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { aptInstall, which } from './setup.js';
import { fail, run, say } from './shell.js';

const FONTS = ['fontconfig', 'fonts-dejavu-core', 'fonts-liberation', 'fonts-noto-color-emoji'];
const MAC_APPS = {
  chromium: '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  firefox: '/Applications/Firefox.app/Contents/MacOS/firefox',
};

const onMac = (name) => (existsSync(MAC_APPS[name]) ? MAC_APPS[name] : undefined);
const finders = {
  // The headless shell opens a page three times as fast as the whole browser does.
  chromium: () =>
    process.env.CHROMIUM ?? which('chromium-headless-shell', 'google-chrome', 'chromium') ?? onMac('chromium'),
  // Only the whole browser has a back/forward cache.
  wholeChromium: () => process.env.CHROMIUM ?? which('google-chrome', 'chromium') ?? onMac('chromium'),
  firefox: () => process.env.FIREFOX ?? which('firefox-esr', 'firefox') ?? onMac('firefox'),
  webkit: () => which('Xvfb') && which('WebKitWebDriver'),
};
const debianPackages = {
  chromium: ['chromium-headless-shell', ...FONTS],
  wholeChromium: ['chromium'],
  firefox: ['firefox-esr'],
  webkit: ['webkit2gtk-driver', 'xvfb'],
};

/** The browser's path, or undefined if it cannot be had. */
export function findBrowser(name) {
  return finders[name]() ?? (aptInstall(debianPackages[name]) ? finders[name]() : undefined);
}

export function installBrowsers() {
  const missing = Object.keys(finders).filter((name) => !finders[name]());
  if (missing.length) aptInstall(missing.flatMap((name) => debianPackages[name]));
}

export async function findChromium() {
  const { chromium } = await import('playwright-core');
  const playwrights = () => (existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined);
  const found = finders.chromium() ?? playwrights() ?? findBrowser('chromium');
  if (found) return found;
  say("Downloading Chromium into Playwright's cache, once");
  run('npx', ['playwright-core', 'install', 'chromium']);
  return playwrights() ?? fail('no Chromium was found. Install it, or set CHROMIUM to its path.');
}

/** With `keepsPages` it has its back/forward cache, which Playwright switches off. */
export async function launchChromium(args = [], { keepsPages = false } = {}) {
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath: (keepsPages && findBrowser('wholeChromium')) || (await findChromium()),
    args: ['--disable-quic', ...args],
    ignoreDefaultArgs: keepsPages ? ['--disable-back-forward-cache'] : [],
  });
}

/** The headless shell has a pointer of its own at the corner of its screen, which would paint fire there. */
export async function openPage(browserOrContext, options) {
  const page = await browserOrContext.newPage(options);
  const tools = await page.context().newCDPSession(page);
  const { windowId } = await tools.send('Browser.getWindowForTarget');
  await tools.send('Browser.setWindowBounds', { windowId, bounds: { left: 50, top: 50 } });
  await tools.detach();
  return page;
}

export async function launchFirefox(extraPrefsFirefox) {
  const { launch } = await import('puppeteer-core');
  // As root, Firefox refuses a home folder that belongs to someone else, as it does in GitHub's containers.
  const env = process.getuid?.() === 0 ? { ...process.env, HOME: userInfo().homedir } : process.env;
  return launch({
    browser: 'firefox',
    executablePath: findBrowser('firefox'),
    protocolTimeout: 600_000,
    env,
    extraPrefsFirefox,
  });
}
