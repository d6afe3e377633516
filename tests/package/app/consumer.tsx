import { FireCanvas, type FireOptions } from 'particlefire';
import 'particlefire/element';
import { Fire, useFire } from 'particlefire/react';
import { createRef } from 'react';

const options: FireOptions = { effect: 'doom', wind: null, midColor: 0xff8800, thresholds: [0, 1, 2] };
const fire = new FireCanvas('fire', options);
export const values: [number, string, Uint8Array, Promise<void>] = [
  fire.resolved.wind,
  fire.resolved.midColor,
  fire.heat(),
  fire.extinguish(),
];
export const inner: FireCanvas | null = document.createElement('fire-canvas').fire;
export const element = (
  <Fire ref={createRef<FireCanvas>()} effect="flame" className="a" onFireOut={(event) => event.detail.fire.relight()} />
);
export const tag = (
  <fire-canvas effect="doom" mouse={false} wind="0.5" className="a" onfireout={(event) => event.detail.fire} />
);
export const useHeading = (): FireCanvas | null => useFire(createRef<HTMLHeadingElement>(), { reach: 40 });
document.createElement('fire-canvas').intensity = 0.5;
fire.canvas.addEventListener('firechange', (event) => event.detail.particles.toFixed());
addEventListener('click', (event) => {
  const gone: Promise<boolean> = FireCanvas.burn('#note', { from: event, signal: AbortSignal.timeout(900) });
  return gone.then(() => FireCanvas.burst(event, { size: 90 }));
});

// @ts-expect-error There is no such side.
FireCanvas.reveal('#note', { from: 'middle' });
// @ts-expect-error There is no such effect.
fire.set({ effect: 'smoke' });
// @ts-expect-error There is no such option.
FireCanvas.attach(document.body, { wnid: 1 });
// @ts-expect-error The inner constructor is not public.
new FireCanvas('fire', {}, {});
// @ts-expect-error There is no such effect.
export const misspelt = <fire-canvas effect="flmae" />;
