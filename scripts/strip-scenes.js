// The scenes of `npm run strips`. `start` runs in the page, `pointer` gives the mouse's place at a time, and `times` are
// the milliseconds at which pictures are taken. `frameMs` is the time between frames, for a slow device.

/* global document */

/** Frames that follow each other closely, to judge motion by. */
const run = (from, count, gap = 32) => Array.from({ length: count }, (_, index) => from + index * gap);

const CARD = `<div class="card" style="left:40px;top:170px;width:240px;height:150px">
  <b>Shopping list</b><p>Eggs, flour and a box of matches.</p></div>`;
const rows = ['Ash', 'Birch', 'Cedar', 'Elm', 'Fir'].map(
  (name, index) =>
    `<div class="card" style="left:10px;top:${20 + 46 * index}px;width:300px;padding:10px">${name}</div>`,
);
const wall = Array.from(
  { length: 12 },
  (_, index) =>
    `<div class="card" style="left:${30 + 150 * (index % 4)}px;top:${70 + 110 * (index >> 2)}px;width:130px;height:90px">Note</div>`,
);

const element = (width, height, attributes) =>
  `<fire-canvas effect="realistic" transparent seed="3" ${attributes}
    style="display:inline-block;width:${width}px;height:${height}px"></fire-canvas>`;
const icon = (size, attributes) => element(size, size, `source="icon" ${attributes}`);
const icons = (size) =>
  ['lit="off"', ...[0.13, 0.5, 1].map((value) => `intensity="${value}"`)].map((more) => icon(size, more)).join('');
/** With a very dark, a very pale and a grey one. */
export const BRAND_COLORS = '#7c3aed #1db954 #e50914 #1877f2 #fffc00 #ff00bf #00c4cc #0a2540 #ffd1dc #86868b'.split(
  ' ',
);
const NOTE = `<div class="card" style="left:40px;top:110px;width:340px;height:240px;background:#f3e7cd;color:#33200f;
  font:italic 22px/1.6 Georgia,serif;border-radius:2px">Dear Sam,<br>the key is under the third pot.<br>Burn this once you have read it.</div>`;

/** A burn that the page moves. `progressAt` runs in the page, and gives its progress at a time. */
const driven = (progressAt, times, options = {}) => ({
  size: [420, 380],
  body: NOTE,
  start: `{
    const [burn, start] = [FireCanvas.createBurn('.card', { seed: 4, ...${JSON.stringify(options)} }), performance.now()];
    (function move() {
      burn.progress = (${progressAt})(performance.now() - start);
      requestAnimationFrame(move);
    })();
  }`,
  times,
});

const PAGE = `<style>.next body { background: var(--next); color: var(--next-text) } .next header { background: #283593 }
  header { padding: 20px 4vw; background: #c0392b; color: #fff; font-size: 24px } main { padding: 10px 4vw; columns: 320px }</style>
  <header>The Evening Post</header><main>${'<h2>A headline</h2><p>Some words, so that there is a line or two to read on this page while it burns.</p>'.repeat(40)}</main>`;
const transition = (size, from, more) => ({
  size,
  body: PAGE,
  start: `void FireCanvas.transition(() => document.documentElement.classList.add('next'), { seed: 4, from: ${JSON.stringify(from)} })`,
  times: [250, 550, 850],
  ...more,
});

/** It stands in for a photograph: a dusk with a bright patch, and a dark hill. */
const PHOTOGRAPH = `url('data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 4" preserveAspectRatio="none">
  <radialGradient id="a" cx=".75" cy=".7"><stop stop-color="#e9b98a"/><stop offset=".5" stop-color="#6b5f86"/><stop offset="1" stop-color="#1c2747"/></radialGradient>
  <path d="M0 0h8v4H0z" fill="url(#a)"/><path d="M0 3q2-1 4 0t4 0v1H0z" fill="#11161c"/></svg>`)
  .replaceAll('(', '%28')
  .replaceAll(')', '%29')}')`;
const hero = (width) => ({
  size: [width, 330],
  body: `<section style="height:330px;box-sizing:border-box;padding:95px 20px 0;background:${PHOTOGRAPH} center/cover;color:#fff;font:800 min(13vw,64px)/1.9 sans-serif">
    <div data-fire style="width:fit-content">Night market</div>
    <div data-fire style="width:fit-content;background:linear-gradient(#ffe259,#ff7a1a);background-clip:text;color:transparent">Hot deals</div></section>`,
  times: run(1500, 2, 400),
});

export const SCENES = {
  resting: driven(() => 0.45, [100]),
  creeping: driven((time) => 0.3 + Math.min(time, 1500) / 30_000, [600, 1400, 2100, 5400]),
  scrubbed: driven((time) => Math.min(time / 500, 0.8), [128, 256, 400, 800]),
  backwards: driven((time) => Math.max(0.8 - time / 1200, 0.2), [200, 450, 700, 1100], { from: 'left' }),
  fuse: {
    size: [320, 260],
    body: [2, 4, 8]
      .map(
        (height, index) =>
          `<hr style="position:absolute;left:20px;top:${60 + 80 * index}px;width:280px;height:${height}px;border:0;background:#b08d57">`,
      )
      .join(''),
    start: () =>
      document
        .querySelectorAll('hr')
        .forEach((bar) => FireCanvas.createBurn(bar, { seed: 4, duration: 60_000, progress: 0.4 }).play()),
    times: run(600, 4, 200),
  },
  transition: transition([1280, 720], { x: 1100, y: 60 }),
  'transition-upward': transition([1280, 720], 'bottom'),
  'transition-slow-device': transition([1280, 720], 'left', { frameMs: 66 }),
  'transition-phone': transition([375, 667], { x: 330, y: 40 }),
  'transition-wide': transition([2560, 1440], { x: 900, y: 900 }, { times: [400, 700] }),
  poster: {
    size: [760, 720],
    body: '<div class="card" style="left:60px;top:200px;width:640px;height:480px;font-size:90px">A large poster</div>',
    start: () => void FireCanvas.burn('.card', { seed: 4 }),
    times: [300, 900, 1500, 2100],
  },
  hero: hero(700),
  'hero-phone': hero(375),
  burn: {
    size: [320, 350],
    body: CARD,
    start: () => void FireCanvas.burn('.card', { seed: 4 }),
    times: [100, 450, ...run(800, 2), 1250, 1600],
  },
  'burn-sideways': {
    size: [320, 350],
    body: CARD,
    start: () => void FireCanvas.burn('.card', { seed: 5, from: 'left' }),
    times: [100, 450, ...run(800, 2), 1250, 1600],
  },
  reveal: {
    size: [320, 350],
    body: CARD,
    start: () => void FireCanvas.reveal('.card', { seed: 6, from: 'center' }),
    times: [100, 450, ...run(800, 2), 1250, 1600],
  },
  row: {
    size: [320, 260],
    body: rows.join(''),
    start: () => void FireCanvas.burn('.card:nth-of-type(3)', { seed: 4 }),
    times: [100, 300, ...run(500, 2), 800, 1050],
  },
  crowd: {
    size: [640, 420],
    body: `<div style="padding:50px 40px">${'<p class="card" style="position:static;margin:2px;padding:2px 12px">A row</p>'.repeat(15)}</div>`,
    start: () => document.querySelectorAll('.card').forEach((row) => void FireCanvas.burn(row)),
    times: [300, 600, 900],
  },
  text: {
    size: [320, 200],
    body: '<h1 style="position:absolute;left:20px;top:100px;margin:0;font-size:56px">Hot deals</h1>',
    start: () => void FireCanvas.burn('h1', { seed: 4, from: 'left' }),
    times: [100, 300, ...run(550, 2), 850, 1150],
  },
  spread: {
    size: [640, 410],
    body: wall.join(''),
    start: () => void FireCanvas.burn(document.querySelectorAll('.card'), { seed: 2, from: { x: 240, y: 350 } }),
    times: [1000, 1900, 2800],
  },
  burst: {
    size: [270, 340],
    body: '<div class="card" style="left:95px;top:190px;padding:10px 20px">Done</div>',
    start: () => void FireCanvas.burst('.card', { seed: 4 }),
    times: [32, 80, 160, 260, 380, 520, 700],
  },
  trail: {
    size: [380, 240],
    body: '',
    start: () => void FireCanvas.trail({ seed: 4 }),
    // It starts slowly, flicks across and comes to rest.
    pointer: (time) => [
      190 - 150 * Math.cos(Math.min(time / 700, 1) ** 1.5 * 5),
      160 + 40 * Math.sin(Math.min(time, 700) / 110),
    ],
    times: [250, ...run(450, 2), 680, 850],
  },
  torch: { size: [160, 300], body: element(160, 290, 'source="point"'), times: run(500, 12, 48) },
  candle: { size: [120, 210], body: element(120, 200, 'source="point" turbulence="0"'), times: run(500, 12, 240) },
  turbulence: {
    size: [900, 210],
    body: [0, 0.1, 0.2, 0.28, 0.4, 1]
      .map((turbulence) => element(150, 200, `source="point" turbulence="${turbulence}"`))
      .join(''),
    pointer: (time) => [10 + Math.min(time, 500) / 4, 130],
    times: [400, 700],
  },
  blow: {
    size: [160, 210],
    body: element(160, 200, 'source="point" turbulence="0" blow'),
    // A slow pass, and then a fast one.
    pointer: (time) => [time < 900 ? 5 + time / 6 : Math.max(155 - (time - 900) * 2, 5), 130],
    times: [300, 450, 600, 800, 930, 1000, 1100, 1300, 1600, 2000, 2600],
  },
  icons: {
    size: [330, 150],
    body: [16, 24, 32, 49]
      .map((size) => `<div style="font:${size}px/1 sans-serif;margin:4px">${icons(size)}🔥</div>`)
      .join(''),
    times: run(500, 2, 300),
  },
  icon: {
    size: [170, 200],
    body: icon(200, 'lit="off" intensity="0.7"').replace('width:200', 'width:170'),
    start: () => {
      setTimeout(() => FireCanvas.instances[0].relight(), 100);
      setTimeout(() => FireCanvas.instances[0].flare(), 1400);
    },
    times: [50, 250, ...run(600, 6, 130), 1520, 1750],
  },
  brands: {
    size: [1500, 270],
    body: BRAND_COLORS.map(
      (
        color,
      ) => `<div style="float:left;width:150px">${element(150, 170, `palette="${color}"`)}${icon(64, `palette="${color}" intensity="1"`)}
        <i style="display:inline-block;width:40px;height:40px;background:${color}"></i></div>`,
    ).join(''),
    times: [500],
  },
  paper: {
    size: [420, 380],
    body: NOTE,
    start: () => {
      void FireCanvas.burn('.card', { seed: 4, duration: 3000, from: { x: 330, y: 300 } });
      setTimeout(() => FireCanvas.burn('.card', { from: { x: 100, y: 200 } }), 900);
    },
    times: [500, 1000, 1350, 1750],
  },
  sheet: {
    size: [420, 380],
    body: NOTE,
    start: () => void FireCanvas.burn('.card', { seed: 7 }),
    times: [300, 700, 1100, 1500],
  },
  smoulder: {
    size: [420, 380],
    body: NOTE,
    start: () => void FireCanvas.burn('.card', { seed: 4, duration: 3000, intensity: 0 }),
    times: [500, 1100, 1700, 2300],
  },
  shop: {
    size: [760, 250],
    body: `<h1 style="position:absolute;left:30px;top:100px;margin:0;font:900 110px sans-serif;color:#f59e0b">SALE</h1>
      <div class="card" style="left:400px;top:70px;padding:12px 36px;background:#c2210c;color:#fff">Buy now</div>
      <div class="card" style="left:590px;top:70px;padding:12px 36px;background:#c2210c;color:#fff">Buy now</div>
      <div class="card" style="left:400px;top:190px;padding:12px 36px">Buy now</div>
      <h2 style="position:absolute;left:590px;top:190px;margin:0;font-size:34px">Hot deals</h2>`,
    start: () => {
      const [low, flame, usual] = document.querySelectorAll('.card');
      for (const target of ['h1', 'h2', usual]) FireCanvas.attach(target, { effect: 'realistic', seed: 4 });
      FireCanvas.attach(low, { effect: 'realistic', seed: 4, reach: 28, intensity: 0.5 });
      FireCanvas.attach(flame, { seed: 4, reach: 28, intensity: 0.5 });
    },
    times: run(1500, 2, 400),
  },
  classics: {
    size: [640, 200],
    body: ['particles', 'doom', 'flame', 'firelink']
      .map((effect) => element(150, 190, 'source="point"').replace('realistic', effect))
      .join(''),
    times: run(1500, 3, 200),
  },
  attached: {
    size: [320, 220],
    body: '<div class="card" style="left:80px;top:140px;padding:14px 40px">Buy now</div>',
    start: () => void FireCanvas.attach('.card', { effect: 'realistic', seed: 4, smoke: 0.6 }),
    times: run(1500, 6, 96),
  },
  bed: { size: [620, 300], body: element(620, 300, ''), times: run(500, 3, 96) },
};
