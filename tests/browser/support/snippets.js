// Turns code from the docs or the playground into a page.

import * as esbuild from 'esbuild';
import { root } from '../../../scripts/shell.js';
import { server } from './chromium.js';

const IMPORT_MAP = JSON.stringify({
  imports: { particlefire: '/pkg/index.js', 'particlefire/element': '/pkg/element.js' },
});

export function htmlPage(html) {
  const body = html.replaceAll('"particlefire.min.js"', '"/pkg/particlefire.min.js"');
  return server.add(`<!doctype html><script type="importmap">${IMPORT_MAP}</script><body style="margin:0">${body}`);
}

/** `source` has a component as its default export. */
export async function reactPage(source) {
  const contents = `${source.replace('export default ', 'const App = ')}
    import { createRoot } from 'react-dom/client';
    import { FireCanvas as Fires } from 'particlefire';
    window.FireCanvas = Fires;
    createRoot(document.getElementById('root')).render(<App />);`;
  const { outputFiles } = await esbuild.build({
    stdin: { contents, loader: 'jsx', resolveDir: root },
    jsx: 'automatic',
    bundle: true,
    write: false,
  });
  const url = server.add(outputFiles[0].text, { headers: { 'content-type': 'text/javascript' } });
  return htmlPage(`<div id="root"></div><script src="${url}"></script>`);
}

/** In the page: the first fire, whichever way it came in. */
export async function firstFire() {
  const { FireCanvas } = window.FireCanvas ? window : await import('particlefire');
  for (let tries = 0; tries < 200 && !FireCanvas.instances.length; tries++) await new Promise(requestAnimationFrame);
  return FireCanvas.instances[0];
}
