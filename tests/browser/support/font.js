import { ask } from '../../../scripts/shell.js';

/** A monospaced font, for tests to serve as a web font. */
export const FONT_FILE = ask('fc-match', ['-f', '%{file}', 'monospace']) ?? '/System/Library/Fonts/Monaco.ttf';
