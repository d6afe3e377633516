import { type FireCanvas, burn, burst, trail } from 'particlefire/actions';
import { BurnPresence } from 'particlefire/react';
import { burn as burnInSvelte } from 'particlefire/svelte';
import { burnTransition } from 'particlefire/vue';
import type { TransitionConfig } from 'svelte/transition';
import type { TransitionProps } from 'vue';

export const fire: Promise<FireCanvas | null> = trail({ size: 20 });
export const props: TransitionProps = burnTransition({ collapse: true });
export const config: () => TransitionConfig = burnInSvelte(document.body, { delay: 50, palette: 'ice' });
export const list = (
  <BurnPresence collapse appear enter={false} onExitComplete={() => burst()}>
    <button
      onClick={(event) => burn(document.querySelectorAll('p'), { from: event, keepBurnt: false })}
      onTouchStart={(event) => burst(event.touches[0])}
    />
  </BurnPresence>
);

// @ts-expect-error There is no such side.
export const wrong = <BurnPresence from="middle" />;
