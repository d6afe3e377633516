// Turns code from the docs or the playground into a page.

import * as esbuild from 'esbuild';
import { root } from '../../../scripts/shell.js';
import { HELPERS, server } from './chromium.js';

const IMPORT_MAP = JSON.stringify({
  imports: {
    particlefire: '/pkg/index.js',
    'particlefire/element': '/pkg/element.js',
    'particlefire/actions': '/pkg/actions.js',
    'particlefire/render': '/pkg/render/index.js',
    three: '/node_modules/three/build/three.module.js',
  },
});

const MODULE_WITH_LIBRARIES = /(?<=<script type="module">)[^]*from '(gsap|motion|vue-router)'[^]*?(?=<\/script>)/;
/** A development build, so that a framework's warnings fail a test. Vue wants its flags defined. */
const VUE_FLAGS = {
  __VUE_OPTIONS_API__: 'true',
  __VUE_PROD_DEVTOOLS__: 'false',
  __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
};

/** Bundles the libraries of a module, and leaves particlefire to the import map. */
function bundled(contents) {
  const { outputFiles } = esbuild.buildSync({
    stdin: { contents, resolveDir: root },
    ...{ bundle: true, write: false, format: 'esm', external: ['particlefire'], define: VUE_FLAGS },
  });
  return `import '${server.add(outputFiles[0].text, { headers: { 'content-type': 'text/javascript' } })}';`;
}

export function htmlPage(html) {
  const body = html
    .replace(/"(particlefire(\.applet)?\.min\.js)"/g, '"/pkg/$1"')
    .replace(MODULE_WITH_LIBRARIES, bundled);
  return server.add(
    `<!doctype html>${HELPERS}<script type="importmap">${IMPORT_MAP}</script><body style="margin:0">${body}`,
  );
}

/** Bundles an entry that mounts an app on `#root`. */
async function appPage(entry, loader) {
  const { outputFiles } = await esbuild.build({
    stdin: {
      contents: `${entry}\nimport { FireCanvas as Fires } from 'particlefire';\nwindow.FireCanvas = Fires;`,
      loader,
      resolveDir: root,
    },
    jsx: 'automatic',
    loader: { '.css': 'empty' },
    define: VUE_FLAGS,
    bundle: true,
    write: false,
  });
  const url = server.add(outputFiles[0].text, { headers: { 'content-type': 'text/javascript' } });
  return htmlPage(`<div id="root"></div><script src="${url}"></script>`);
}

/** `source` has a component as its default export. */
export function reactPage(source) {
  const entry = `${source.replace('export default ', 'const App = ')}
    import { createRoot } from 'react-dom/client';
    createRoot(document.getElementById('root')).render(<App />);`;
  return appPage(entry, 'jsx');
}

export async function vuePage(source, mount = "createApp(App).mount('#root');") {
  const { compileScript, parse } = await import('vue/compiler-sfc');
  const compilerOptions = { isCustomElement: (tag) => tag === 'fire-canvas' };
  const { descriptor } = parse(source, { templateParseOptions: compilerOptions });
  const { content } = compileScript(descriptor, { id: 'app', inlineTemplate: true, genDefaultAs: 'App' });
  return appPage(`${content}\nimport { createApp } from 'vue';\n${mount}`, 'js');
}

export async function sveltePage(source) {
  const { compile } = await import('svelte/compiler');
  const { code } = compile(source, { name: 'App' }).js;
  return appPage(
    `${code}\nimport { mount } from 'svelte';\nmount(App, { target: document.getElementById('root') });`,
    'js',
  );
}

/** The page for one of the playground's forms of code. */
export const pageFor = (form, code) =>
  (({ React: reactPage, Vue: vuePage, Svelte: sveltePage })[form] ?? htmlPage)(code);

/** In the page: the first fire, whichever way it came in. */
export async function firstFire() {
  const { FireCanvas } = window.FireCanvas ? window : await import('particlefire');
  for (let tries = 0; tries < 200 && !FireCanvas.instances.length; tries++) await new Promise(requestAnimationFrame);
  return FireCanvas.instances[0];
}
