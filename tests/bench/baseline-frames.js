// The unit of the benchmarks on real pages.

/** In the page. The baseline is timed in each page, since a shared machine changes its speed from minute to minute. */
export async function timeBaseline() {
  const script = document.head.appendChild(
    Object.assign(document.createElement('script'), { src: '/tests/bench/baseline.js' }),
  );
  await new Promise((resolve) => (script.onload = resolve));
  const frame = window.baseline.particles(
    Object.assign(document.createElement('canvas'), { width: 1920, height: 1080 }),
  );
  const times = Array.from({ length: 150 }, () => -performance.now() + (frame(), performance.now()));
  return times.slice(100).sort((left, right) => left - right)[25];
}

/** The CPU time of the longest task on a renderer's main thread. */
export function longestTask(trace) {
  const events = JSON.parse(trace).traceEvents;
  const mains = events.filter(({ name, args }) => name === 'thread_name' && args.name === 'CrRendererMain');
  const isOnMain = (event) => mains.some(({ pid, tid }) => pid === event.pid && tid === event.tid);
  return Math.max(...events.filter((event) => event.tdur > 1000 && isOnMain(event)).map(({ tdur }) => tdur / 1000));
}

export const median = (numbers) => numbers.toSorted((left, right) => left - right)[numbers.length >> 1];
