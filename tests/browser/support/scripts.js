// The tags that test pages begin with.

import { readFileSync } from 'node:fs';

const tag = (path) => `<script src="${path}"></script>`;

export const SCRIPT = tag('/pkg/particlefire.min.js');
export const HELPERS = tag('/tests/browser/support/clock.js') + tag('/tests/browser/support/in-page.js');

const read = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');

/** The same helpers with the clock held, as a script to run before those of any page. */
export const HELD_CLOCK = `${read('clock.js')}; ${read('in-page.js')}; clock.hold();`;
