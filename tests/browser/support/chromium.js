// Gives a test file one Chromium and one server, and each test a page of its own.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach } from 'node:test';
import { PNG } from 'pngjs';
import { launchChromium, openPage } from '../../../scripts/browsers.js';
import { root } from '../../../scripts/shell.js';
import { HELD_CLOCK, HELPERS, SCRIPT } from './scripts.js';
import { serve } from './server.js';

export { HELPERS, SCRIPT };
export const CANVAS = '<canvas id="c" width="100" height="120"></canvas>';

export const OPTION_TABLE = JSON.parse(readFileSync(`${root}/www/option-table.json`));
export const EFFECTS = OPTION_TABLE.find((row) => row.name === 'effect').choices;
/** The effects that burn fuel. */
export const FIRES = OPTION_TABLE.find((row) => row.name === 'fuel').effects;

const WINDOW = { width: 800, height: 600 };

export const server = await serve();
// Starting a process and compiling the wasm for each page would take longer than most tests do.
const browser = await launchChromium(['--js-flags=--expose-gc', '--renderer-process-limit=1']);
const pages = [];
/** By their options. Each has a page that stays open, and so keeps the process alive. */
const contexts = new Map();

async function contextFor({ visitor, ...options }) {
  const key = JSON.stringify([visitor, options]);
  if (!contexts.has(key)) {
    const context = await browser.newContext(options);
    const keeper = await context.newPage();
    await keeper.goto(server.add(''));
    contexts.set(key, { context, keeper });
  }
  return contexts.get(key).context;
}

afterEach(async () => {
  const errors = pages.splice(0).flatMap((page) => page.errors);
  for (const { context, keeper } of contexts.values()) {
    const opened = context.pages().filter((page) => page !== keeper);
    await Promise.all(opened.map((page) => page.close()));
    if (opened.length) await keeper.evaluate(() => localStorage.clear());
  }
  assert.deepEqual(errors, [], 'uncaught errors in the page');
});
after(async () => {
  await browser.close();
  server.close();
});

/**
 * `before` runs in the page before its own scripts, and with `holdsClock` the clock stands still from the start. Pages
 * share their storage within a test, unless each names a `visitor`. The page's `messages` are its warnings and errors.
 */
export async function visit(url, { before, holdsClock, waitUntil, viewport, reducedMotion, ...options } = {}) {
  const page = Object.assign(await openPage(await contextFor({ viewport: WINDOW, ...options })), {
    messages: [],
    errors: [],
  });
  if (viewport) await page.setViewportSize(viewport);
  if (reducedMotion) await page.emulateMedia({ reducedMotion });
  pages.push(page);
  page.setDefaultTimeout(20_000);
  page.on('console', (message) => /warning|error/.test(message.type()) && page.messages.push(message.text()));
  page.on('pageerror', (error) => page.errors.push(error.stack));
  if (holdsClock) await page.addInitScript(HELD_CLOCK);
  if (before) await page.addInitScript(before);
  await page.goto(url, { waitUntil });
  return page;
}

export function open(body, options) {
  return visit(server.add(`<!doctype html>${HELPERS}${SCRIPT}<body style="margin:0">${body}`), options);
}

/** Runs a function in a new page, and returns its result. */
export async function inPage(body, action, options) {
  return (await open(body, options)).evaluate(action);
}

export const HELD = { holdsClock: true };

export const ours = (page) => page.messages.filter((message) => message.startsWith('particlefire'));

/** A screenshot, as a function from a point to its red, green and blue. */
export async function screen(page) {
  const { width, data } = PNG.sync.read(await page.screenshot());
  return (x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
}
