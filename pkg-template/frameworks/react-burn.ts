// useBurn.

import { type RefObject, useRef, useState } from 'react';
import type { BurnControl, BurnControlOptions } from '../api/action-types.js';
import { createBurn } from '../api/lazy-actions.js';
import { useBeforePaint } from './react-effects.js';

interface Mounted {
  element: Element | null;
  control: BurnControl | null;
  progress: BurnControlOptions['progress'];
}

/**
 * A burn of the ref's element that the component moves, as `createBurn` makes it. It applies `progress` when that
 * changes, reads the other options once for each element, and is cancelled at unmount.
 * @returns The control, or `null` while there is no element.
 */
export function useBurn(ref: RefObject<Element | null>, options: BurnControlOptions = {}): BurnControl | null {
  const [control, setControl] = useState<BurnControl | null>(null);
  const mounted = useRef<Mounted | undefined>(undefined);

  function unmount(): void {
    mounted.current?.control?.cancel();
    mounted.current = undefined;
  }

  useBeforePaint(() => {
    const [last, element, { progress }] = [mounted.current, ref.current, options];
    if (last?.element !== element) {
      unmount();
      mounted.current = { element, progress, control: element && createBurn(element, options) };
      setControl(mounted.current.control);
    } else if (!Object.is(progress, last.progress)) {
      last.progress = progress;
      if (last.control && progress != null) last.control.progress = progress;
    }
  });
  useBeforePaint(() => unmount, []);
  return control;
}
