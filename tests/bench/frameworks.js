// What the adapters cost a long list, in production builds.

import { compile } from 'svelte/compiler';
import { addApp } from '../browser/support/apps.js';
import { median } from './baseline-frames.js';
import { openTimed } from './pages.js';

const ROUNDS = 5;

const reactList = (wrapper) => `import { BurnPresence } from 'particlefire/react';
  import { Fragment } from 'react';
  import { flushSync } from 'react-dom';
  import { createRoot } from 'react-dom/client';
  const ids = Array.from({ length: 10_000 }, (_, id) => id);
  const List = () => <ul><${wrapper}>{ids.map((id) => <li key={id}>Row {id}</li>)}</${wrapper}></ul>;
  const root = createRoot(document.getElementById('root'));
  const render = () => flushSync(() => root.render(<List />));
  for (let count = 0; count < 10; count++) render();
  window.act = () => { for (let count = 0; count < 20; count++) render(); };`;

function svelteList(transition) {
  const source = `<script>
      import { burn } from 'particlefire/svelte';
      import { fade } from 'svelte/transition';
      import { flushSync } from 'svelte';
      let ids = $state.raw(Array.from({ length: 3000 }, (_, id) => id));
      window.act = async () => { ids = []; flushSync(); await frames(2); };
    </script>
    <ul>{#each ids as id (id)}<li transition:${transition}={{ duration: 1000 }}>Row {id}</li>{/each}</ul>`;
  return `${compile(source, { name: 'App' }).js.code}
    import { mount } from 'svelte';
    mount(App, { target: document.getElementById('root') });`;
}

const CASES = {
  '20 unchanged renders of 10,000 rows in BurnPresence, over the same without it': ['BurnPresence', 'Fragment'].map(
    reactList,
  ),
  'Emptying a Svelte list of 3,000 rows and two frames, over the same with fade': ['burn', 'fade'].map(svelteList),
};

export async function reportFrameworkCosts(browser, server) {
  async function cost(body) {
    const { page, now } = await openTimed(browser, server, body);
    // The engine is fetched when the browser is idle.
    await page.evaluate(() => until(() => window.act).then(() => new Promise((resolve) => setTimeout(resolve, 1200))));
    const start = await now();
    await page.evaluate(() => window.act());
    const spent = (await now()) - start;
    await page.close();
    return spent;
  }

  for (const [name, sources] of Object.entries(CASES)) {
    const [ours, other] = [await addApp(server, sources[0]), await addApp(server, sources[1])];
    const ratios = [];
    for (let round = 0; round < ROUNDS; round++) ratios.push((await cost(ours)) / (await cost(other)));
    console.log(`${name}: ${median(ratios).toFixed(2)}x`);
  }
}
