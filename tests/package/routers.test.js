// The manual's recipes for the routers that need a build of their own. next.test.js has that for Next.js.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { recipe } from '../browser/support/recipes.js';
import { serve } from '../browser/support/server.js';
import { checkBurnsThrough } from './burns-through.js';
import { install, locked, sh } from './install.js';

process.env.ASTRO_TELEMETRY_DISABLED = '1';
const tools = [
  'astro@5.18.1',
  '@sveltejs/kit@2',
  '@sveltejs/adapter-static@3',
  ...['svelte', 'vite', '@sveltejs/vite-plugin-svelte'].map(locked),
];
const [astro, svelteKit] = install(['astro', 'sveltekit'], tools);

const SITES = {
  Astro: [astro, 'src/Layout.astro', 'ClientRouter', ['astro', 'build'], 'dist'],
  SvelteKit: [svelteKit, 'src/routes/+layout.svelte', '$app/navigation', ['vite', 'build'], 'build'],
};
for (const [name, [app, layout, sign, command, output]] of Object.entries(SITES)) {
  test(`${name}: a link burns through to its route, and Back works`, async (t) => {
    mkdirSync(dirname(join(app, layout)), { recursive: true });
    writeFileSync(join(app, layout), recipe('transitions', sign));
    sh(app, 'npx', ...command);
    const server = await serve(join(app, output));
    t.after(() => server.close());
    await checkBurnsThrough(server.origin);
  });
}
