import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import { root } from '../../scripts/shell.js';

test('built-ins that old pages replace are banned in the code that an applet runs, and only there', async () => {
  const source = `export const banned = [new Map(), Array.from('a'), [1].reduce((left) => left)];`;
  // Where CI is set, the parser would otherwise read the file from the disk and not take this text.
  const overrideConfig = { languageOptions: { parserOptions: { disallowAutomaticSingleRunInference: true } } };
  const linter = new ESLint({ cwd: root, overrideConfig });
  const rulesBrokenIn = async (path) =>
    (await linter.lintText(source, { filePath: `pkg-template/${path}` }))[0].messages.map(({ ruleId }) => ruleId);
  const all = ['no-restricted-globals', 'no-restricted-properties', 'no-restricted-properties'];
  assert.deepEqual(await rulesBrokenIn('dom/lists.ts'), all);
  assert.deepEqual(await rulesBrokenIn('actions/start.ts'), []);
});

test('dependency-cruiser finds upward imports of types, cycles, loose files and calls that bypass the guard', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'particlefire-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const files = {
    'core/a.ts': "import type { B } from '../api/b.js'; export type A = B;",
    'api/b.ts': "import type { A } from '../core/a.js'; export type B = A[]; export * from 'particlefire:glue';",
    'loose.ts': "export * from './api/b.js';",
  };
  for (const [path, source] of Object.entries(files)) {
    mkdirSync(join(folder, 'pkg-template', path, '..'), { recursive: true });
    writeFileSync(join(folder, 'pkg-template', path), source);
  }
  const tool = join(root, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [tool, '--config', join(root, '.dependency-cruiser.js'), 'pkg-template'];
  const { stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  assert.deepEqual([...stdout.matchAll(/error ([\w-]+):/g)].map(([, rule]) => rule).sort(), [
    'core-imports-only-downward',
    'every-file-is-in-a-layer',
    'no-cycles',
    'wasm-calls-go-through-the-guard',
  ]);
});
