import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import noImportCircles from './scripts/no-import-circles.js';

/** What test pages define: the helpers of in-page.js, and elements known by their ids. */
const IN_PAGE = `FireCanvas sum sleep frames until deep rect heatBounds heatAt drawsDuring drawsOf thrown events gc memory refresh
  stepsOf sabotage fire first c d e f game box gap host logo
  shareLeft middleOfHeat leftovers skipTime card inside it`;

const MARKUP_SINKS = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property }));

const message = 'Old pages and their libraries replace this, so the package must do without it.';
const REPLACED_GLOBALS = ['Map', 'Set', 'URL', 'Image', 'Node', 'Element', 'Event', 'Text', 'Range'];
const REPLACED_METHODS = [
  { object: 'Array', property: 'from' },
  { object: 'Object', property: 'keys' },
  { object: 'Object', property: 'values' },
  { property: 'reduce' },
  { property: 'bind' },
  { property: 'remove' },
  { property: 'entries', allowObjects: ['Object'] },
];

export default defineConfig(
  globalIgnores(['target', 'build', 'pkg', 'dist', 'www/dist', 'tests/fuzz/target']),
  js.configs.recommended,
  {
    rules: {
      'no-eval': 'error',
      'no-new-func': 'error',
      'no-implied-eval': 'error',
      eqeqeq: ['error', 'always', { null: 'ignore' }],
    },
  },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: './tsconfig.json' } },
    plugins: { local: { rules: { 'no-import-circles': noImportCircles } } },
    rules: { 'local/no-import-circles': 'error', 'no-restricted-properties': ['error', ...MARKUP_SINKS] },
  },
  {
    files: ['pkg-template/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', ...REPLACED_GLOBALS.map((name) => ({ name, message }))],
      'no-restricted-properties': [
        'error',
        ...MARKUP_SINKS,
        ...REPLACED_METHODS.map((method) => ({ ...method, message })),
      ],
    },
  },
  {
    files: ['pkg-template/**/*.ts'],
    ignores: ['pkg-template/wasm/**'],
    rules: {
      'no-restricted-imports': ['error', { name: 'particlefire:glue', message: 'Calls go through the guard.' }],
    },
  },
  {
    files: ['www/**/*.ts'],
    rules: {
      '@typescript-eslint/no-deprecated': 'error',
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: 'pkg-template/(?!index.js$)', message: 'The site uses only the public API.' },
            { regex: 'pkg-template/index.js$', allowTypeImports: true, message: 'The site loads the built script.' },
          ],
        },
      ],
    },
  },
  { files: ['**/*.tsx'], extends: [typescript.configs.recommended] },
  { files: ['scripts/**'], languageOptions: { globals: { ...globals.node, FireCanvas: 'readonly' } } },
  {
    files: ['tests/**/*.{js,jsx}'],
    languageOptions: {
      parserOptions: { ecmaFeatures: { jsx: true } },
      globals: {
        ...globals.node,
        ...globals.browser,
        ...Object.fromEntries(IN_PAGE.split(/\s+/).map((name) => [name, 'readonly'])),
      },
    },
  },
);
