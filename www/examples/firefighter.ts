// A small game on the terrain effect: put the fire out with twelve loads of water.

import { byId } from '../dom.js';

const LOADS = 12;
const SPLASH_PIXELS = 48;
const AIM_STEP_PIXELS = 32;
/** The fire's head start, in steps. */
const HEAD_START = 14;
const [WATER, BURNING, BURNT] = [0, 4, 5];

const map = byId<HTMLCanvasElement>('map');
const fire = new FireCanvas(map, {
  effect: 'terrain',
  scale: 16,
  noiseScale: 10,
  speed: 0.35,
  mouse: false,
  reducedMotion: 'ignore',
});
const aim = { x: map.clientWidth / 2, y: map.clientHeight / 2 };
/** Doused tiles read as wet for a while, so what has caught fire is remembered here. */
const lost = new Set<number>();
let loads = LOADS;

function showScore(): string {
  const tiles = fire.tiles();
  tiles.forEach((tile, index) => (tile === BURNING || tile === BURNT) && lost.add(index));
  const land = tiles.filter((tile) => tile !== WATER).length;
  byId<HTMLMeterElement>('water').value = loads;
  byId('drops').textContent = String(loads);
  return (byId('saved').textContent = `${Math.floor(100 - (100 * lost.size) / (land || 1))}%`);
}

function newMap(): void {
  fire.set({ seed: Math.floor(Math.random() * 65536), wind: 0.3, windDirection: Math.random() * 360 });
  fire.step(HEAD_START);
  lost.clear();
  loads = LOADS;
  byId('verdict').textContent = '';
  showScore();
}

function dropWater(x: number, y: number): void {
  if (!loads || byId('verdict').textContent) return;
  loads--;
  showScore();
  fire.douse(x, y, SPLASH_PIXELS);
}

map.onclick = (event) => dropWater(event.offsetX, event.offsetY);
map.onkeydown = (event) => {
  const move = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], ' ': [0, 0] }[event.key];
  if (!move) return;
  event.preventDefault();
  const [right = 0, down = 0] = move;
  aim.x = Math.max(0, Math.min(map.clientWidth - 1, aim.x + right * AIM_STEP_PIXELS));
  aim.y = Math.max(0, Math.min(map.clientHeight - 1, aim.y + down * AIM_STEP_PIXELS));
  byId('aim').hidden = false;
  Object.assign(byId('aim').style, { left: `${aim.x}px`, top: `${aim.y}px` });
  if (event.key === ' ' && !event.repeat) dropWater(aim.x, aim.y);
};
map.addEventListener(
  'fireout',
  () => (byId('verdict').textContent = `The fire is out. You saved ${showScore()} of the land.`),
);
byId('again').onclick = () => {
  newMap();
  map.focus();
};

// A resize renumbers the tiles.
addEventListener('resize', () => lost.clear());
setInterval(showScore, 250);
newMap();
