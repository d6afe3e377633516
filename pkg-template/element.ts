// `import 'particlefire/element'` registers <fire-canvas>. On a server it does nothing.

import { defineElement } from './define-element.js';

export type { FireCanvasElement } from './define-element.js';
export type { FireCanvasAttributes } from './frameworks.js';

defineElement();
