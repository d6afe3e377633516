// Drives WebKitGTK through WebDriver, on a screen of its own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { findBrowser } from '../../../scripts/browsers.js';

/** The driver cannot choose a free port itself. On a loopback address of this process's own, its usual one is free. */
const WEBKIT_HOST = `127.${1 + (process.pid >> 16)}.${(process.pid >> 8) & 255}.${process.pid & 255}`;
const WEBKIT_PORT = 4444;

// By default, canvases and the page are painted with OpenGL, beside the compositor's thread. That now and then crashes on
// any page with an animated canvas, in Mesa 22's software renderer or in Skia's cache (https://webkit.org/b/304134).
const PAINTS_PAGE_ON_CPU = { WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };
const PAINTS_CANVAS_ON_CPU = '--enable-2d-canvas-acceleration=false';

/** Starts a program that ends with this process at the latest. Returns it, and the function that ends it sooner. */
function start(command, args, options) {
  const child = spawn(command, args, { detached: true, stdio: 'ignore', ...options });
  const kill = () => child.exitCode === null && process.kill(-child.pid);
  process.once('exit', kill);
  const exited = once(child, 'exit');
  return [child, () => (process.off('exit', kill), kill(), exited)];
}

/** A screen of its own. Xvfb picks the number, so that two tests cannot take the same. */
async function startDisplay() {
  const args = ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'];
  const [xvfb, stop] = start('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(xvfb.stdout, 'data');
  return { name: `:${String(number).trim()}`, stop };
}

export async function driveWebKit() {
  const display = await startDisplay();
  const [driver, stopDriver] = start(findBrowser('webkit'), [`--host=${WEBKIT_HOST}`, `--port=${WEBKIT_PORT}`], {
    env: { ...process.env, ...PAINTS_PAGE_ON_CPU, DISPLAY: display.name },
  });
  const origin = `http://${WEBKIT_HOST}:${WEBKIT_PORT}`;
  let session = '';
  async function send(path, body, method = 'POST') {
    const response = await fetch(`${origin}/session${session}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  // The driver says nothing when it is ready.
  while (driver.exitCode === null && !(await fetch(`${origin}/status`).catch(() => false))) await pause(50);
  const alwaysMatch = {
    // The driver's limit on a script is a timer of the page, which a test's clock would set off.
    timeouts: { script: null },
    'webkitgtk:browserOptions': { args: ['--automation', PAINTS_CANVAS_ON_CPU] },
  };
  session = `/${(await send('', { capabilities: { alwaysMatch } })).sessionId}`;
  const mouse = (action) => send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions: [action] }] });
  const evaluate = (action, argument) =>
    send('/execute/sync', {
      script: typeof action === 'string' ? `return (${action})` : `return (${action})(arguments[0])`,
      args: [argument ?? null],
    });
  const KEYS = { Tab: '\uE004', Enter: '\uE007' };
  return {
    goto: (url) => send('/url', { url }),
    evaluate,
    wheel: (deltaY) =>
      send('/actions', {
        actions: [{ type: 'wheel', id: 'wheel', actions: [{ type: 'scroll', x: 200, y: 200, deltaX: 0, deltaY }] }],
      }),
    resize: (width, height) => send('/window/rect', { width, height }),
    move: (x, y) => mouse({ type: 'pointerMove', x, y, duration: 0 }),
    down: () => mouse({ type: 'pointerDown', button: 0 }),
    up: () => mouse({ type: 'pointerUp', button: 0 }),
    press: (key) =>
      send('/actions', {
        actions: [
          { type: 'key', id: 'keys', actions: ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })) },
        ],
      }),
    screenshot: async () => Buffer.from(await send('/screenshot', undefined, 'GET'), 'base64'),
    async close() {
      await send('', undefined, 'DELETE');
      await stopDriver();
      await display.stop();
    },
  };
}
