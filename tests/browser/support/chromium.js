// Gives a test file one Chromium and one server, and each test a page of its own.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach } from 'node:test';
import { PNG } from 'pngjs';
import { launchChromium } from '../../../scripts/browsers.js';
import { root } from '../../../scripts/shell.js';
import { serve } from './server.js';

export const SCRIPT = '<script src="/pkg/particlefire.min.js"></script>';
export const HELPERS = '<script src="/tests/browser/support/in-page.js"></script>';
export const CANVAS = '<canvas id="c" width="100" height="120"></canvas>';

export const OPTION_TABLE = JSON.parse(readFileSync(`${root}/www/option-table.json`));
export const EFFECTS = OPTION_TABLE.find((row) => row.name === 'effect').choices;
/** The effects that burn fuel. */
export const FIRES = OPTION_TABLE.find((row) => row.name === 'fuel').effects;

export const server = await serve();
const browser = await launchChromium(['--js-flags=--expose-gc']);
const pages = [];

afterEach(async () => {
  const errors = pages.flatMap((page) => page.errors);
  await Promise.all(pages.splice(0).map((page) => page.context().close()));
  assert.deepEqual(errors, [], 'uncaught errors in the page');
});
after(async () => {
  await browser.close();
  server.close();
});

/** `before` runs in the page before its own scripts. The page's `messages` are its warnings and errors. */
export async function visit(url, { before, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 800, height: 600 }, ...options });
  const page = Object.assign(await context.newPage(), { messages: [], errors: [] });
  pages.push(page);
  page.setDefaultTimeout(20_000);
  page.on('console', (message) => /warning|error/.test(message.type()) && page.messages.push(message.text()));
  page.on('pageerror', (error) => page.errors.push(error.stack));
  if (before) await page.addInitScript(before);
  await page.goto(url);
  return page;
}

export function open(body, options) {
  return visit(server.add(`<!doctype html>${HELPERS}${SCRIPT}<body style="margin:0">${body}`), options);
}

/** Runs a function in a new page, and returns its result. */
export async function inPage(body, action, options) {
  return (await open(body, options)).evaluate(action);
}

export const ours = (page) => page.messages.filter((message) => message.startsWith('particlefire'));

/** A screenshot, as a function from a point to its red, green and blue. */
export async function screen(page) {
  const { width, data } = PNG.sync.read(await page.screenshot());
  return (x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
}
