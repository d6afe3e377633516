// `import 'particlefire/element'` registers <fire-canvas>. On a server it does nothing.

import { defineElement } from '../markup/element/define.js';

export type { FireCanvasElement } from '../markup/element/define.js';
export type { FireCanvasAttributes } from '../frameworks/element-types.js';

defineElement();
