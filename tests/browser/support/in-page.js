// Helpers that test pages load after clock.js. Those that wait move the clock if it is held.

Object.assign(globalThis, {
  sum: (cells) => cells.reduce((total, cell) => total + cell, 0),

  /** Waits for the timers without a delay that have been set so far. */
  nextTask: () => (clock.isHeld ? clock.idle(1) : new Promise((resolve) => setTimeout(resolve))),

  async frames(count = 3) {
    while (count--) await (clock.isHeld ? clock.run(16) : new Promise(requestAnimationFrame));
  },

  /** Waits for a condition, and returns it. It counts its turns as well as the time, so a busy machine does not make it give up. */
  async until(condition) {
    const { now, setTimeout } = clock.real;
    for (let [frame, limit] = [0, now() + 20_000]; frame < 1000 || now() < limit; frame++) {
      const result = condition();
      if (result) return result;
      if (!clock.isHeld) await new Promise((resolve) => setTimeout(resolve, 15));
      else await (frame % (clock.framesPerDraw + 1) ? clock.step() : clock.draw());
    }
    throw new Error(`Never true: ${condition}`);
  },

  /** Moves a held clock on until the promise has settled. */
  async settled(promise) {
    let isSettled = false;
    Promise.allSettled([promise]).then(() => (isSettled = true));
    await globalThis.until(() => isSettled);
    return promise;
  },

  /** Searches shadow roots too. */
  deep(selector, root = document) {
    return [...root.querySelectorAll('*')].flatMap((element) => [
      ...(element.matches(selector) ? [element] : []),
      ...(element.shadowRoot ? globalThis.deep(selector, element.shadowRoot) : []),
    ]);
  },

  rect(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x, y, width, height].map(Math.round);
  },

  /** The box around all visible heat, in cells. */
  heatBounds(fire = FireCanvas.instances[0]) {
    const { columns } = fire;
    const bounds = { left: Infinity, top: Infinity, right: -1, bottom: -1 };
    fire.heat().forEach((heat, index) => {
      if (heat < 30) return;
      const [x, y] = [index % columns, Math.floor(index / columns)];
      Object.assign(bounds, {
        left: Math.min(bounds.left, x),
        right: Math.max(bounds.right, x),
        top: Math.min(bounds.top, y),
        bottom: y,
      });
    });
    return bounds;
  },

  /** The heat at a point of the viewport, for a canvas that is upright. */
  heatAt(fire, x, y) {
    const corner = fire.canvas.getBoundingClientRect();
    const cell = fire.cellAt(x - corner.x, y - corner.y);
    return cell ? fire.heat()[cell.row * fire.columns + cell.column] : 0;
  },

  /** Counts what goes to any canvas, until the result is called. */
  countDraws() {
    const prototype = CanvasRenderingContext2D.prototype;
    const { putImageData } = prototype;
    let draws = 0;
    prototype.putImageData = function (...args) {
      draws++;
      putImageData.apply(this, args);
    };
    return () => ((prototype.putImageData = putImageData), draws);
  },

  async drawsDuring(count = 12) {
    const total = globalThis.countDraws();
    await globalThis.frames(count);
    return total();
  },

  drawsOf(action) {
    const total = globalThis.countDraws();
    action();
    return total();
  },

  thrown(action) {
    try {
      action();
      return null;
    } catch (error) {
      return `${error.name}: ${error.message}`;
    }
  },
});

// A page may be given these helpers twice.
if (!globalThis.events) {
  globalThis.events = [];
  for (const type of ['firechange', 'fireout', 'fireerror']) {
    addEventListener(type, ({ target, detail: { fire, ...detail } }) => {
      globalThis.events.push({
        type,
        id: target.id,
        hasFire: fire instanceof (globalThis.FireCanvas ?? Object),
        ...detail,
      });
    });
  }
}
