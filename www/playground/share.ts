// Share links, whose options are read as a page's would be.

import { parseHash } from '../../pkg-template/render/look.js';
import { type Look, withProbe } from './look.js';

export { toHash } from '../../pkg-template/render/look.js';

/** Throws an error that says what is wrong with the link. */
export function fromHash(hash: string): Look {
  const look = parseHash(hash);
  const options = withProbe(look.target, (probe) => {
    probe.set(look.options);
    return probe.options;
  });
  return { ...look, options };
}
