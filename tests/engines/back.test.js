// The real back/forward cache, which Playwright switches off by default.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchChromium } from '../../scripts/browsers.js';
import { HELPERS, SCRIPT } from '../browser/support/scripts.js';
import { serve } from '../browser/support/server.js';

const [server, browser] = [await serve(), await launchChromium([], { keepsPages: true })];
after(() => browser.close().then(server.close));

const NOTE_RETURN = '<script>onpageshow = ({ persisted }) => (window.isKept = persisted)</script>';

/** Goes back or forward, and waits for a page that comes from the cache. Playwright does not know of those. */
async function traverse(tools, delta) {
  const { currentIndex, entries } = await tools.send('Page.getNavigationHistory');
  const arrived = new Promise((resolve) => tools.once('Page.frameNavigated', resolve));
  await tools.send('Page.navigateToHistoryEntry', { entryId: entries[currentIndex + delta].id });
  assert.equal((await arrived).type, 'BackForwardCacheRestore');
}

async function openWithTools(url) {
  const page = await browser.newPage();
  const tools = await page.context().newCDPSession(page);
  await tools.send('Page.enable');
  await page.goto(url);
  const evaluate = async (action) =>
    (await tools.send('Runtime.evaluate', { expression: `(${action})()`, awaitPromise: true, returnByValue: true }))
      .result.value;
  return { page, tools, evaluate };
}

const next = server.add(`<!doctype html><h1>Next</h1>`);
const WAYS_OUT = {
  link: `<a id="it" href="${next}" data-fire-burn>Leave</a>`,
  form: `<form id="it" action="${next}"><input name="a"><button data-fire-burn="form">Leave</button></form>`,
};
for (const [name, markup] of Object.entries(WAYS_OUT)) {
  test(`after Back, a ${name} that burnt on the way out is whole, and what was dismissed stays dismissed`, async () => {
    const dismissals = `<a id="e" href="#" data-fire-burn data-fire-duration="0">Dismiss</a>
      <form id="f" onsubmit="return false"><button data-fire-burn="#f" data-fire-duration="0">Send</button></form>`;
    const { page, tools, evaluate } = await openWithTools(
      server.add(`<!doctype html>${HELPERS}${SCRIPT}${NOTE_RETURN}${dismissals}${markup}`),
    );
    for (const text of ['Dismiss', 'Send', 'Leave']) await page.getByText(text).click();
    await page.getByText('Next').waitFor();
    await traverse(tools, -1);
    const state = await evaluate(async () => {
      await until(() => window.isKept && !document.getAnimations().length);
      return {
        burnt: [...document.querySelectorAll('[inert]')].map(({ id }) => id),
        detached: it.querySelectorAll('[form]').length,
      };
    });
    assert.deepEqual(state, { burnt: ['e', 'f'], detached: 0 });
    await page.close();
  });
}

test('with data-fire-transition, Back and Forward burn through to a page that is as it was left', async () => {
  const head = `<!doctype html><html data-fire-transition>${HELPERS}${SCRIPT}${NOTE_RETURN}
    <script>addEventListener('pagereveal', () => (window.burning = until(() => FireCanvas.instances.some((fire) => sum(fire.heat())))))</script>`;
  const second = server.add(`${head}<h1>Second</h1>`);
  const { page, tools, evaluate } = await openWithTools(
    server.add(`${head}<a href="${second}" style="display:block;margin:900px 0">Leave</a>`),
  );
  await page.getByText('Leave').focus();
  const top = await page.evaluate(() => scrollY);
  await page.keyboard.press('Enter');
  const settle = async () => {
    await frames();
    await window.burning;
    await until(() => !FireCanvas.instances.length);
    return { scrollY, focused: document.activeElement.localName, sheets: document.adoptedStyleSheets.length };
  };
  await page.getByText('Second').waitFor();
  await evaluate(settle);
  await traverse(tools, -1);
  assert.deepEqual(await evaluate(settle), { scrollY: top, focused: 'a', sheets: 1 });
  await traverse(tools, 1);
  assert.deepEqual(await evaluate(settle), { scrollY: 0, focused: 'body', sheets: 1 });
});
