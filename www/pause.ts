// The playground's Pause button. It stops the fires one by one, so that a stopped fire can still be stepped to show a change.

export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export interface PauseControl {
  /** Must follow the making of a fire, or a change to its `autoplay`. */
  update(): void;
  play(): void;
  isPaused(): boolean;
}

/**
 * A fire without `autoplay` is stepped or held by its page, so Play leaves it alone, unless it is the one that `main`
 * gives.
 */
export function createPauseControl(button: HTMLElement, main: () => Pick<FireCanvas, 'running'>): PauseControl {
  let isPaused = false;
  const isPlaying = () => !isPaused && main().running;

  function update(): void {
    if (isPaused) for (const fire of FireCanvas.instances) fire.stop();
    button.textContent = isPlaying() ? 'Pause' : 'Play';
  }

  function setPaused(value: boolean): void {
    isPaused = value;
    for (const fire of FireCanvas.instances) if (fire.resolved.autoplay || fire === main()) fire.start();
    update();
  }

  button.onclick = () => setPaused(isPlaying());
  return { update, isPaused: () => isPaused, play: () => setPaused(false) };
}
