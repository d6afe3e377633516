import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import { root } from '../../scripts/shell.js';

test('the linter finds import circles, replaced built-ins and calls that go round the guard', async () => {
  const source = `
    export type { Controller } from '../controller.js';
    export { takesColor } from 'particlefire:glue';
    export const banned = [new Map(), Array.from('a'), [1].reduce((left) => left), document.body instanceof Element];`;
  // Where CI is set, the parser would otherwise read the file from the disk and not take this text.
  const overrideConfig = { languageOptions: { parserOptions: { disallowAutomaticSingleRunInference: true } } };
  const [{ messages }] = await new ESLint({ cwd: root, overrideConfig }).lintText(source, {
    filePath: 'pkg-template/dom/lists.ts',
  });
  assert.deepEqual(
    messages.map(({ ruleId }) => ruleId),
    [
      'local/no-import-circles',
      'no-restricted-imports',
      'no-restricted-globals',
      'no-restricted-properties',
      'no-restricted-properties',
      'no-restricted-globals',
    ],
  );
});
