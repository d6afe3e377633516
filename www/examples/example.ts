// What the example pages share. Each demo is a <template> that is both run and shown, so its code cannot go stale.

import { byId, make } from '../dom.js';
import { fillNavigation } from '../pages.js';
import { createPauseControl } from '../pause.js';

const ROOT = '../../';

function codeOf(template: HTMLTemplateElement): string {
  const code = template.getHTML().replaceAll('=""', '');
  const [indent = '\n'] = /^\n */.exec(code) ?? [];
  return code.replaceAll(indent, '\n').trim();
}

const icon = make('fire-canvas', { effect: 'flame', source: 'point', transparent: true, intensity: 1, mouse: false });
document.body.prepend(
  make(
    'header',
    {},
    make('a', { className: 'brand', href: ROOT + 'index.html' }, icon, 'particlefire'),
    make('button', { id: 'pause' }, 'Pause'),
    make('nav', { id: 'pages', ariaLabel: 'Pages' }),
  ),
);
fillNavigation(ROOT);
if ('hasOwnPause' in document.body.dataset) byId('pause').remove();
else createPauseControl(byId('pause'));

const templates = document.querySelectorAll('template');
for (const template of templates) {
  template.before(make('div', { className: 'scene' }, document.importNode(template.content, true)));
}
// This comes last, so that the demos still run in a browser that has no `getHTML`.
for (const template of templates) {
  template.parentNode?.append(make('pre', {}, codeOf(template)));
}
