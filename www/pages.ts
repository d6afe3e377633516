// The links between the site's pages.

import { byId, make } from './dom.js';

const PAGES = {
  'index.html': 'Playground',
  'www/examples/realistic.html': 'Realistic',
  'www/examples/actions.html': 'Burn it away',
  'www/examples/control.html': 'Drive the burn',
  'www/examples/attributes.html': 'Attributes alone',
  'www/examples/text.html': 'Text and colours',
  'www/examples/classic.html': 'The classics',
  'www/examples/firefighter.html': 'Game',
};

/** `root` is the way from this page to the playground's folder. */
export function fillNavigation(root: string): void {
  const here = location.pathname.replace(/\/$/, '/index.html');
  const links = Object.entries(PAGES).map(([path, name]) => make('a', { href: root + path }, name));
  const current = links.find((link) => link.pathname === here);
  byId('pages').append(...links);
  if (!current) return;
  current.ariaCurrent = 'page';
  // On a phone the links scroll sideways.
  byId('pages').scrollLeft = current.offsetLeft - innerWidth / 3;
}
