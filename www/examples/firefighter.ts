// A small game on the terrain effect: put the fire out before it takes too much of the land.

interface Level {
  options: { seed: number; wind: number; windDirection: number };
  /** The steps that the fire has burnt before the round starts. */
  headStart: number;
  loads: number;
  /** The percentage of the land to save. */
  goal: number;
}

const LEVELS: Level[] = [
  { options: { seed: 1, wind: 0, windDirection: 0 }, headStart: 12, loads: 12, goal: 60 },
  { options: { seed: 2, wind: 0.3, windDirection: 90 }, headStart: 14, loads: 12, goal: 70 },
  { options: { seed: 6, wind: 0.5, windDirection: 225 }, headStart: 16, loads: 10, goal: 75 },
  { options: { seed: 9, wind: 0.8, windDirection: 315 }, headStart: 18, loads: 10, goal: 80 },
  { options: { seed: 4, wind: 0.5, windDirection: 225 }, headStart: 16, loads: 12, goal: 75 },
];
const [WIDTH, HEIGHT, TILE, SPLASH_RADIUS] = [640, 480, 16, 48];
const [WATER, BURNING, BURNT] = [0, 4, 5];
const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const part = (id: string) => document.getElementById(id) as HTMLElement;
const map = part('map') as HTMLCanvasElement;
const fire = new FireCanvas(map, {
  effect: 'terrain',
  scale: TILE,
  noiseScale: 10,
  speed: 0.25,
  mouse: false,
  // The fire moves only once the player has asked for that.
  autoplay: false,
  reducedMotion: 'ignore',
});
const aim = { x: WIDTH / 2, y: HEIGHT / 2 };
/** Doused tiles read as wet for a while, so those that have caught fire are remembered here. */
const lost = new Set<number>();
let levelIndex = 0;
let loads = 0;
let phase: 'ready' | 'playing' | 'won' | 'lost' = 'ready';

const level = () => LEVELS[levelIndex] as Level;

/** Assigning the same text again would make a screen reader repeat it. */
function say(id: string, text: string): void {
  if (part(id).textContent !== text) part(id).textContent = text;
}

function update(): void {
  const tiles = fire.tiles();
  tiles.forEach((tile, index) => (tile === BURNING || tile === BURNT) && lost.add(index));
  const saved = Math.floor(100 - (100 * lost.size) / tiles.filter((tile) => tile !== WATER).length);
  const { goal } = level();
  if (phase === 'playing' && saved < goal) phase = 'lost';
  if (phase === 'playing' && !tiles.includes(BURNING)) phase = 'won';
  if (phase === 'lost') fire.stop();

  const isLast = levelIndex === LEVELS.length - 1;
  const [action, verdict] = {
    ready: ['Start', `Save ${goal}% of the land.`],
    playing: [fire.running ? 'Hold' : 'Resume', loads ? `Save ${goal}% of the land.` : 'The water has run out.'],
    won: [isLast ? 'Play again' : 'Next level', `You saved ${saved}% of the land${isLast ? ', and won!' : '.'}`],
    lost: ['Try again', `You lost: less than ${goal}% is left.`],
  }[phase] as [string, string];
  say('play', action);
  say('verdict', verdict);
  say('loads', String(loads));
  say('saved', `${saved}%`);
}

function setUp(index: number): void {
  [levelIndex, phase] = [index % LEVELS.length, 'ready'];
  const { options, headStart } = level();
  fire.stop();
  fire.set(options);
  fire.relight();
  fire.step(headStart);
  lost.clear();
  loads = level().loads;
  say('level', `${levelIndex + 1} of ${LEVELS.length}`);
  say('wind', options.wind ? `${10 * options.wind} m/s` : 'none');
  Object.assign(part('vane').style, { rotate: `${options.windDirection}deg`, opacity: options.wind ? 1 : 0 });
  update();
}

function play(): void {
  if (phase === 'won' || phase === 'lost') return setUp(levelIndex + Number(phase === 'won'));
  phase = 'playing';
  if (fire.running) fire.stop();
  else fire.start();
  map.focus();
  update();
}

function dropWater(x: number, y: number): void {
  // Tiles that have just caught must be counted before the water hides them.
  update();
  if (phase !== 'playing' || !fire.running || !loads) return;
  loads--;
  fire.douse(x, y, SPLASH_RADIUS);
  update();
}

function moveAim([right, down]: [number, number]): void {
  aim.x = Math.max(0, Math.min(WIDTH - 1, aim.x + 2 * TILE * right));
  aim.y = Math.max(0, Math.min(HEIGHT - 1, aim.y + 2 * TILE * down));
  Object.assign(part('aim').style, { left: `${aim.x}px`, top: `${aim.y}px` });
}

part('play').onclick = play;
map.onclick = (event) => (phase === 'ready' ? play() : dropWater(event.offsetX, event.offsetY));
map.onkeydown = (event) => {
  const arrow = ARROWS[event.key];
  if (!arrow && event.key !== ' ' && event.key !== 'Enter') return;
  event.preventDefault();
  part('aim').hidden = false;
  if (arrow) moveAim(arrow);
  else if (event.repeat) return;
  else if (event.key === 'Enter') play();
  else dropWater(aim.x, aim.y);
};

// Terrain follows its box. The box keeps its size and is only scaled, so every screen has the same map.
new ResizeObserver(() => (part('board').style.scale = String(part('frame').clientWidth / WIDTH))).observe(
  part('frame'),
);
setInterval(update, 200);
setUp(0);
