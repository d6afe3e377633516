// Runs in the page. Contenders take turns in short bursts, so that a noisy moment hits them all alike.
/* global baseline */

globalThis.measure = (() => {
  const ROUNDS = 15;
  const BURST_MS = 25;
  const median = (values) => values.sort((left, right) => left - right)[values.length >> 1];
  const nextFrame = () => new Promise(requestAnimationFrame);

  let hasFailed = false;
  addEventListener('fireerror', () => (hasFailed = true));

  function canvas(width, height) {
    return document.body.appendChild(Object.assign(document.createElement('canvas'), { width, height }));
  }

  function fire(width, height, options) {
    return new FireCanvas(canvas(width, height), { intensity: 0.6, seed: 1, autoplay: false, ...options });
  }

  function clear() {
    if (hasFailed) throw new Error('A fire stopped, so its times mean nothing.');
    for (const instance of globalThis.FireCanvas?.instances ?? []) instance.destroy();
    document.body.replaceChildren();
  }

  /** The median milliseconds a call, for each function. */
  async function race(contenders) {
    const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, frame] of Object.entries(contenders)) {
        // The first call after a frame also pays for the browser's copy of the canvas.
        frame();
        const start = performance.now();
        let calls = 0;
        while (calls < 5 || performance.now() - start < BURST_MS) {
          frame();
          calls++;
        }
        times[name].push((performance.now() - start) / calls);
      }
      await nextFrame();
    }
    clear();
    return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
  }

  /** Steps until the flames are at full height, so that no one is timed on a cold field. */
  function warmed(width, height, effect) {
    const instance = fire(width, height, { effect });
    instance.step(effect === 'flame' ? 100 : height);
    return () => instance.step();
  }

  return {
    effects(width, height) {
      const contenders = { floor: baseline.floor(canvas(width, height)) };
      for (const effect of ['particles', 'doom', 'flame']) {
        contenders[effect] = warmed(width, height, effect);
        if (!baseline[effect]) continue;
        const frame = (contenders[`${effect}Baseline`] = baseline[effect](canvas(width, height)));
        for (let step = 0; step < Math.min(height, 300); step++) frame();
      }
      return race(contenders);
    },

    /** The realistic effect at its defaults in boxes of several sizes, beside the baseline's 1920x1080 particles. */
    realistic(boxes) {
      const contenders = { yardstick: baseline.particles(canvas(1920, 1080)) };
      for (let step = 0; step < 300; step++) contenders.yardstick();
      for (const [width, height] of boxes) {
        const box = document.body.appendChild(document.createElement('canvas'));
        box.style.cssText = `width:${width}px;height:${height}px`;
        const instance = new FireCanvas(box, { effect: 'realistic', seed: 1, autoplay: false });
        instance.step(100);
        contenders[`${width}x${height}`] = () => instance.step();
      }
      return race(contenders);
    },

    /** The same fire in each of the page's frames, which hold different scripts. */
    frames(effect, width, height) {
      const steppers = [...document.querySelectorAll('iframe')].map(({ contentWindow: { document, FireCanvas } }) => {
        const box = document.body.appendChild(document.createElement('canvas'));
        if (effect === 'realistic') box.style.cssText = `width:${width}px;height:${height}px`;
        else Object.assign(box, { width, height });
        const instance = new FireCanvas(box, { effect, seed: 1, autoplay: false });
        instance.step(300);
        return () => instance.step();
      });
      return race({ ...steppers });
    },

    /** One effect, or the floor, at several sizes. */
    sizes(effect, sizes) {
      const frame = (size) => (effect === 'floor' ? baseline.floor(canvas(...size)) : warmed(...size, effect));
      return race(Object.fromEntries(sizes.map((size) => [size.join('x'), frame(size)])));
    },

    /** The same small fire on maps of two sizes: the map's area should not matter. */
    async terrain() {
      const STEPS = 80;
      const result = {};
      for (const tiles of [128, 512]) {
        const size = 8 * tiles;
        const instance = fire(size, size, { effect: 'terrain', wind: 0.3, thresholds: [-9, -8, 9] });
        const times = [];
        for (let round = 0; round < ROUNDS; round++) {
          instance.relight();
          instance.extinguish();
          instance.step(30);
          instance.ignite(size / 2, size / 2);
          const start = performance.now();
          for (let step = 0; step < STEPS; step++) instance.step();
          times.push((performance.now() - start) / STEPS);
        }
        const burning = instance.tiles().filter((tile) => tile === 4).length;
        // One pixel to a tile leaves the drawing out of the time to load.
        const [saved, copy] = [instance.save(), fire(tiles, tiles, {})];
        const timeOf = (work) => median([1, 2, 3, 4, 5].map(() => -performance.now() + (work(), performance.now())));
        const [save, load] = [timeOf(() => instance.save()), timeOf(() => copy.load(saved))];
        result[tiles] = { ms: median(times), burning, characters: saved.length, save, load };
      }
      clear();
      return result;
    },
  };
})();
