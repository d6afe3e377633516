// Shows the very file that the game is built from.

import { byId } from '../dom.js';
import source from './firefighter.ts?text' with { type: 'text' };

byId('source').textContent = source;
