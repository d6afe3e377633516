// The one clock of the tests and of the strips. After `clock.hold()`, time stands still until a test moves it. Frames,
// timers, `performance.now`, `Date.now` and the page's animations then move together, in any engine.

globalThis.clock ??= (() => {
  const FRAME_MS = 16;
  /** The browser draws, and so its observers report, once in this many frames of the clock. */
  const FRAMES_PER_DRAW = 6;
  /** Enough for the longest chain of promises that follows a timer or a frame. */
  const MICROTASK_TURNS = 24;

  const real = {
    now: performance.now.bind(performance),
    setTimeout: setTimeout.bind(globalThis),
    clearTimeout: clearTimeout.bind(globalThis),
    requestAnimationFrame: globalThis.requestAnimationFrame?.bind(globalThis),
    cancelAnimationFrame: globalThis.cancelAnimationFrame?.bind(globalThis),
  };
  const [timers, frameRequests] = [new Map(), new Map()];
  /** The animations that the clock has stopped, with the rates that they had. */
  const animations = new Map();
  /** The browser's own ids stay below these, so what was asked for before `hold` can still be cancelled. */
  let lastId = 1e9;
  let now = 0;

  function holdAnimation(animation) {
    const isTimed = animation.playState === 'running' && animation.timeline === document.timeline;
    if (!isTimed || !animation.playbackRate) return;
    animations.set(animation, animation.playbackRate);
    animation.playbackRate = 0;
  }

  function moveAnimations(ms) {
    globalThis.document?.getAnimations?.().forEach(holdAnimation);
    for (const [animation, rate] of animations) {
      if (animation.playState === 'idle') animations.delete(animation);
      if (animation.playState !== 'running') continue;
      const time = animation.currentTime + ms * rate;
      if (time > 0 && time < animation.effect?.getComputedTiming().endTime) animation.currentTime = time;
      else if (ms) {
        animations.delete(animation);
        animation.playbackRate = rate;
        animation.finish();
      }
    }
  }

  /** As a task of the browser: an error is reported, and the promises that it has settled come next. */
  async function runTask(callback) {
    try {
      callback();
    } catch (error) {
      reportError(error);
    }
    for (let turn = 0; turn < MICROTASK_TURNS; turn++) await 0;
  }

  function addTimer(callback, ms, args, repeats) {
    const delay = Math.max(Number(ms) || 0, 1);
    timers.set(++lastId, { due: now + delay, delay, repeats, run: () => callback(...args) });
    return lastId;
  }

  const clearTimer = (id) => void (timers.delete(id) || real.clearTimeout(id));

  return {
    isHeld: false,
    /** Each reading of the time moves it on by this many milliseconds, which makes the device seem slow. */
    costOfReading: 0,
    timersRun: 0,
    framesPerDraw: FRAMES_PER_DRAW,

    get requestedFrames() {
      return frameRequests.size;
    },

    hold() {
      if (this.isHeld) return;
      this.isHeld = true;
      now = Math.ceil(real.now());
      const epoch = Date.now() - now;
      performance.now = () => (now += this.costOfReading);
      Date.now = () => Math.floor(epoch + now);
      Object.assign(globalThis, {
        setTimeout: (callback, ms, ...args) => addTimer(callback, ms, args, false),
        setInterval: (callback, ms, ...args) => addTimer(callback, ms, args, true),
        clearTimeout: clearTimer,
        clearInterval: clearTimer,
        requestAnimationFrame: (callback) => (frameRequests.set(++lastId, callback), lastId),
        cancelAnimationFrame: (id) => void (frameRequests.delete(id) || real.cancelAnimationFrame(id)),
      });
      if (!globalThis.Element) return;
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...values) {
        const animation = animate.apply(this, values);
        holdAnimation(animation);
        return animation;
      };
    },

    /** Runs the next timer, unless that is due after `limit`. Returns whether it has. */
    async runNextTimer(limit = Infinity) {
      let [id, timer] = [];
      for (const entry of timers) if (!timer || entry[1].due < timer.due) [id, timer] = entry;
      if (!timer || timer.due > limit) return false;
      now = Math.max(now, timer.due);
      if (timer.repeats) timer.due = now + timer.delay;
      else timers.delete(id);
      this.timersRun++;
      await runTask(timer.run);
      return true;
    },

    /** Lets time pass with no frame, as in a hidden tab. */
    async idle(ms) {
      if (!this.isHeld) throw new Error('Call clock.hold() before what is to be timed begins.');
      const end = now + ms;
      moveAnimations(0);
      while (await this.runNextTimer(end));
      now = Math.max(now, end);
      moveAnimations(ms);
    },

    /** One frame that comes after this long. The browser does not get a turn. Returns how many had asked for it. */
    async step(ms = FRAME_MS) {
      await this.idle(ms);
      const [ids, time] = [[...frameRequests.keys()], now];
      for (const id of ids) {
        const callback = frameRequests.get(id);
        if (frameRequests.delete(id)) await runTask(() => callback(time));
      }
      return ids.length;
    },

    /** Lets the browser draw, and its observers report. The clock stays where it is. */
    async draw() {
      await new Promise(real.requestAnimationFrame);
      await new Promise((resolve) => real.setTimeout(resolve));
    },

    /** Lets time pass frame by frame. */
    async run(ms, frameMs = FRAME_MS) {
      for (let frame = 0; frame * frameMs < ms; frame++) {
        if (frame % FRAMES_PER_DRAW === 0) await this.draw();
        await this.step(Math.min(frameMs, ms - frame * frameMs));
      }
      await this.draw();
    },

    /** Shows one frame, and the next only after this long. A test can so look at the middle of a slow burn. */
    async skip(ms) {
      await this.step(0);
      await this.step(ms);
    },

    real,
  };
})();
