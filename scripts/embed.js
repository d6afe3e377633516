// The wasm as ASCII. Base64 of plain wasm would cost a third more after gzip, because it hides the repeats.
// LZMA takes them out first, and gzip then undoes the base64 almost exactly.

import { run } from './shell.js';

export function pack(bytes) {
  const cargo = ['run', '--quiet', '--locked', '--package', 'particlefire-pack'];
  return run('cargo', cargo, { input: bytes, stdio: ['pipe', 'pipe', 'inherit'], encoding: 'buffer' }).toString(
    'base64',
  );
}
