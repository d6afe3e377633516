// Installs what `npm test` needs besides the build: Chromium, ffmpeg, and a font for a script that the built-in one lacks.

import { findChromium } from './browsers.js';
import { aptInstall, which } from './setup.js';
import { ask } from './shell.js';

await findChromium();
const missing = [!which('ffmpeg') && 'ffmpeg', !ask('fc-list', [':lang=hi']) && 'fonts-lohit-deva'].filter(Boolean);
if (missing.length) aptInstall(['--no-install-recommends', ...missing]);
