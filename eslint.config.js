import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** What test pages define: the helpers of in-page.js, and elements known by their ids. */
const IN_PAGE = `FireCanvas sum sleep frames until deep rect heatBounds drawsDuring thrown events gc memory refresh
  stepsOf fire first c d e f game box gap host logo`;

export default defineConfig(
  globalIgnores(['target', 'build', 'pkg', 'dist', 'www/dist', 'fuzz/target']),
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
    rules: {
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property })),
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
