// What the example pages share. Each demo is a <template> that is both run and shown, so its code cannot go stale.

import { byId, make } from '../dom.js';
import { fillNavigation } from '../pages.js';
import { createPauseControl } from '../pause.js';

function codeOf(template: HTMLTemplateElement): string {
  const code = template.getHTML().replaceAll('=""', '');
  const [indent = '\n'] = /^\n */.exec(code) ?? [];
  return code.replaceAll(indent, '\n').trim();
}

fillNavigation('../../');
createPauseControl(byId('pause'));

const templates = document.querySelectorAll('template');
for (const template of templates) {
  template.before(make('div', { className: 'scene' }, document.importNode(template.content, true)));
}
for (const template of templates) {
  template.parentNode?.append(make('pre', {}, codeOf(template)));
}
