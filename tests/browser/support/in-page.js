// Helpers that test pages load.

Object.assign(globalThis, {
  sum: (cells) => cells.reduce((total, cell) => total + cell, 0),
  sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),

  async frames(count = 3) {
    while (count--) await new Promise(requestAnimationFrame);
  },

  /** Waits for a condition, and returns it. */
  async until(condition) {
    for (let tries = 0; tries < 400; tries++) {
      const result = condition();
      if (result) return result;
      await globalThis.sleep(25);
    }
    throw new Error(`Never true: ${condition}`);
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

  events: [],
});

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
