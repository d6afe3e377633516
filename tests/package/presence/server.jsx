import 'particlefire/actions';
import { renderToString } from 'react-dom/server';
import { render } from 'svelte/server';
import { createSSRApp } from 'vue';
import { renderToString as renderVue } from 'vue/server-renderer';
import { app } from './List.jsx';
import SvelteList from './List.svelte';
import VueList from './List.vue';

console.log(
  JSON.stringify({
    react: renderToString(app),
    vue: await renderVue(createSSRApp(VueList)),
    svelte: render(SvelteList).body,
  }),
);
