// Runs every page, script and component of the manual. Each must give a burning fire and no warning.

import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/shell.js';
import { server, visit } from './support/chromium.js';
import { firstFire, htmlPage, reactPage, sveltePage, vuePage } from './support/snippets.js';

/** What the js snippets take for granted. */
const SCENE = '<canvas id="fire" width="320" height="168"></canvas><h1>Hot deals</h1><button>Buy now</button>';
server.add(readFileSync(`${root}/www/logo.svg`), {
  path: '/tests/logo.svg',
  headers: { 'content-type': 'image/svg+xml' },
});

const PAGES = {
  html: htmlPage,
  js: (code) =>
    htmlPage(
      `${SCENE}${/^import/m.test(code) ? '' : '<script src="particlefire.min.js"></script>'}<script type="module">${code}</script>`,
    ),
  jsx: reactPage,
  vue: vuePage,
  svelte: sveltePage,
};

for (const path of [
  'README.md',
  ...readdirSync(`${root}/docs`)
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]) {
  const text = readFileSync(join(root, path), 'utf8');

  [...text.matchAll(/```(html|jsx|js|vue|svelte)\n([^]*?)```/g)].forEach(([, language, code], index) => {
    test(`${path}, snippet ${index + 1}`, async () => {
      const page = await visit(await PAGES[language](code));
      const fire = await page.evaluateHandle(firstFire);
      if (code.includes('lit: false')) {
        await page.locator('button').focus();
        await page.waitForFunction((fire) => fire.heat().some(Boolean), fire);
      }
      assert.deepEqual([await fire.evaluate((fire) => fire.heat().some(Boolean)), page.messages], [true, []]);
    });
  });

  test(`${path} has no dead links`, () => {
    const targets = [...text.matchAll(/\]\((?!http)([^)#]+)/g)].map(([, target]) => join(root, dirname(path), target));
    assert.deepEqual(
      targets.filter((target) => !existsSync(target)),
      [],
    );
  });
}
