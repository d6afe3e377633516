// Generated from the Rust tables by `npm run generate`. Do not edit.

/** `'#ff8800'`, `'#f80'`, `'FF8800'`, `'0xFF8800'`, `'255,136,0'`, `0xff8800` or any opaque CSS colour. */
export type Color = string | number;

/** A URL, an `<img>` or `<svg>`, or its id. */
export type ImageSource = string | HTMLImageElement | SVGSVGElement;

/** What a fire can be given. `null` restores a default, and `undefined` is skipped. */
export interface FireOptions {
  /** What burns. `FireCanvas.attach` defaults to `flame`. Default: `particles`. */
  effect?: 'particles' | 'doom' | 'flame' | 'realistic' | 'terrain' | 'firelink' | null | undefined;
  /** A named palette, or one colour from which all five stops are made. The `doom` effect defaults to `doom`. Default: `fire`. */
  palette?:
    'fire' | 'doom' | 'ice' | 'toxic' | 'gas' | 'violet' | 'gold' | 'rose' | (string & {}) | number | null | undefined;
  /** About the fraction of the available height that the flames reach. Takes a number from 0 to 1. Default: `0.7`. Effects: particles, doom, flame, realistic, firelink. */
  intensity?: number | null | undefined;
  /** Leans the flames left (negative) or right. On terrain, 1 is 10 m/s. Takes a number from -1 to 1. Default: `0`. */
  wind?: number | null | undefined;
  /** What burns where there is no `text`, `fuel` or attached element: the bottom `edge`; the same but `wide`, running into both sides; one flame at a `point`; an `icon`, which `flame` and `realistic` shape like the emoji; or `none`, which leaves only the pointer and `ignite`. Default: `edge`. Effects: particles, doom, flame, realistic, firelink. Calls: canvas. */
  source?: 'edge' | 'wide' | 'point' | 'icon' | 'none' | null | undefined;
  /** When off, starts dark. Changing it is `extinguish()` or `relight()`. Default: `on`. Calls: canvas, attach, trail. */
  lit?: boolean | null | undefined;
  /** The height of an attached fire's flames, in CSS pixels. By default it follows the element's size, within the space to the top of the page. Takes a number from 4 to 2000. Calls: attach. */
  reach?: number | null | undefined;
  /** The width of a `burst` or a `trail`, in CSS pixels. Their defaults are 160 and 32. Takes a number from 4 to 2000. Calls: burst, trail. */
  size?: number | null | undefined;
  /** Where a `burn` or a `reveal` starts. They also take a point of the viewport as `{ x, y }`, such as a click. Default: `bottom`. Calls: burn, reveal. */
  from?: 'bottom' | 'top' | 'left' | 'right' | 'center' | 'edges' | null | undefined;
  /** The milliseconds that a `burn` or a `reveal` takes. By default it follows the element's size. Takes a number from 0 to 86400000. Calls: burn, reveal. */
  duration?: number | null | undefined;
  /** How wild the flames are: a candle at 0, and a bonfire at 1. Takes a number from 0 to 1. Default: `0.7`. Effects: realistic. */
  turbulence?: number | null | undefined;
  /** The pointer moves the air and paints nothing, whatever `mouse` is. A fast sweep puts out a `point` flame. Default: `off`. Effects: realistic. Calls: canvas, attach, trail. */
  blow?: boolean | null | undefined;
  /** How strongly the flames light what is near them. Takes a number from 0 to 1. Default: `0.5`. Effects: realistic. */
  glow?: number | null | undefined;
  /** How many sparks fly. Takes a number from 0 to 1. Default: `0.5`. Effects: realistic. */
  sparks?: number | null | undefined;
  /** How thick the smoke is. On a light background there is none unless this is set. Takes a number from 0 to 1. Default: `0.25`. Effects: realistic. */
  smoke?: number | null | undefined;
  /** Where positive `wind` blows to, in degrees clockwise from up. Takes a number from -360 to 360. Default: `90`. Effects: terrain. */
  windDirection?: number | null | undefined;
  /** How many particles burn. Defaults to 512 per 100 columns. Takes a whole number from 0 to 1000000. Effects: particles. */
  particles?: number | null | undefined;
  /** How far particles sway, in cells. At 0 they rise straight. Takes a number from 0 to 1000. Default: `16`. Effects: particles. */
  sinus?: number | null | undefined;
  /** Particles added or removed per wheel line; 0 leaves the wheel to the page. Defaults to 16 on a fixed-size canvas and to 0 elsewhere, applets included. Takes a whole number from 0 to 1000000. Effects: particles. Calls: canvas, attach. */
  scrollStep?: number | null | undefined;
  /** Runs the shift filter over the DOOM fire, for soft flames. Default: `off`. Effects: doom. */
  filter?: boolean | null | undefined;
  /** How fast the flames cool: more gives shorter ones. Takes a number from 0 to 16. Default: `1`. Effects: firelink. */
  cool?: number | null | undefined;
  /** How many cells of the source turn hot in a step. Defaults to one in 16 columns. Takes a whole number from 0 to 16384. Effects: firelink. */
  spots?: number | null | undefined;
  /** How many cells of the source turn cold in a step. Defaults to one in 8 columns. Takes a whole number from 0 to 16384. Effects: firelink. */
  clears?: number | null | undefined;
  /** Heat fades to see-through instead of to `backColor`. On by default for `FireCanvas.attach`. Default: `off`. Effects: particles, doom, flame, realistic, firelink. Calls: canvas, attach. */
  transparent?: boolean | null | undefined;
  /** What a transparent fire lies over. On dark it keeps the palette's deep colours, and `mixed` suits both. `auto` reads the page. Default: `auto`. Effects: particles, doom, flame, realistic, firelink. */
  backdrop?: 'auto' | 'dark' | 'light' | 'mixed' | null | undefined;
  /** The coldest of the five colour stops. Each stop defaults to the palette's. Effects: particles, doom, flame, realistic, firelink. Calls: canvas, attach. */
  backColor?: Color | null | undefined;
  /** Another name for `backColor`. */
  backgroundColor?: Color | null | undefined;
  /** Another name for `backColor`. */
  bgColor?: Color | null | undefined;
  /** The second colour stop. */
  lowColor?: Color | null | undefined;
  /** The middle colour stop. */
  midColor?: Color | null | undefined;
  /** The fourth colour stop. */
  upColor?: Color | null | undefined;
  /** The hottest colour stop. */
  endColor?: Color | null | undefined;
  /** Burns this text, fitted to the box, in place of the bottom edge. A line break starts a new line. Effects: particles, doom, flame, realistic, firelink. Calls: canvas. */
  text?: string | null | undefined;
  /** A CSS font family, or a `font` shorthand whose size is ignored. Defaults to a bold sans-serif. Effects: particles, doom, flame, realistic, firelink. Calls: canvas. */
  font?: string | null | undefined;
  /** The colour of `text`. Defaults to charcoal. Effects: particles, doom, flame, realistic, firelink. Calls: canvas. */
  textColor?: Color | null | undefined;
  /** Shows this image and burns its opaque parts in place of the bottom edge, unless there is `text`. Effects: particles, doom, flame, realistic, firelink. Calls: canvas. */
  fuel?: ImageSource | null | undefined;
  /** Trims the clear margins of `fuel`, and removes a white background from one that has no clear pixels. The applets' script does neither. Default: `on`. Effects: particles, doom, flame, realistic, firelink. Calls: canvas. */
  cutout?: boolean | null | undefined;
  /** The map's columns and rows. It is then the same in any box, and is stretched to fill it. By default the map has as many tiles as the box holds. Effects: terrain. */
  mapSize?: readonly [number, number] | string | null | undefined;
  /** Layers of noise, each twice as fine as the one before: more give ragged coasts. Takes a whole number from 1 to 6. Default: `1`. Effects: terrain. */
  octaves?: number | null | undefined;
  /** Tiles per noise unit: larger values give larger lakes and woods. Takes a number from 2 to 1000. Default: `16`. Effects: terrain. */
  noiseScale?: number | null | undefined;
  /** Multiplies the noise: larger values give more water and more trees. Takes a number from 0 to 10. Default: `2`. Effects: terrain. */
  contrast?: number | null | undefined;
  /** The noise values at which water turns to grass, grass to shrub and shrub to tree. Default: `-0.5 0 0.5`. Effects: terrain. */
  thresholds?: readonly [number, number, number] | string | null | undefined;
  /** `noise` shows the raw values in grey, for tuning. Default: `tiles`. Effects: terrain. */
  view?: 'tiles' | 'noise' | null | undefined;
  /** A strip of eight square sprites in `tiles()` order, in place of the built-in ones. The last may be left out. Effects: terrain. */
  tileset?: ImageSource | null | undefined;
  /** The same seed, size and `step` calls give the same fire. Defaults to a random one. Takes a whole number from 0 to 4294967295. */
  seed?: number | null | undefined;
  /** The fire repeats exactly after this many milliseconds, rounded to whole steps. Off by default. Takes a number from 500 to 20000. Effects: particles, doom, flame, realistic, firelink. Calls: canvas, attach. */
  loop?: number | null | undefined;
  /** Multiplies time. Takes a number from 0 to 10. Default: `1`. */
  speed?: number | null | undefined;
  /** The most draws a second. It does not change the speed. Takes a number from 1 to 240. Default: `60`. */
  fps?: number | null | undefined;
  /** CSS pixels per cell. Defaults to 8 for terrain; otherwise a canvas with `width` and `height` attributes has exactly that grid, and any other uses `auto`. Takes auto or a number from 0.25 to 256. */
  scale?: number | 'auto' | null | undefined;
  /** Interpolates when scaled, instead of showing crisp cells. Off by default for `doom` and `terrain`. Default: `on`. */
  smooth?: boolean | null | undefined;
  /** The pointer paints fire. Default: `on`. Calls: canvas, attach, trail. */
  mouse?: boolean | null | undefined;
  /** When off, shows a first frame and waits for `start()` or `step()`. Default: `on`. Calls: canvas, attach, trail. */
  autoplay?: boolean | null | undefined;
  /** What `prefers-reduced-motion` does: hold a still frame, or nothing. Default: `still`. */
  reducedMotion?: 'still' | 'ignore' | null | undefined;
  /** An image over the fire, centred and shrunk to fit. Calls: canvas, attach. */
  image?: ImageSource | null | undefined;
  /** Takes the place of `image` on hover or focus. Calls: canvas, attach. */
  image2?: ImageSource | null | undefined;
  /** Makes the fire a link. Calls: canvas, attach. */
  link?: string | null | undefined;
  /** Another name for `link`. */
  url?: string | null | undefined;
  /** Another name for `link`. */
  href?: string | null | undefined;
  /** The window or frame that `link` opens in. Default: `_self`. Calls: canvas, attach. */
  targetWindow?: string | null | undefined;
  /** Another name for `targetWindow`. */
  target?: string | null | undefined;
  /** The accessible name. With no label, text or link the fire is decorative. Calls: canvas, attach. */
  label?: string | null | undefined;
  /** Another name for `label`. */
  alt?: string | null | undefined;
}

/** What a burn or a reveal does to its element. */
export interface BurnFlags {
  /** After a `burn` the neighbours slide into the gap, and a `reveal` opens the gap first. Default: `off`. Calls: burn, reveal. */
  collapse?: boolean | null | undefined;
  /** The element takes no click, key or focus from the call on. Default: `off`. Calls: burn, reveal. */
  inert?: boolean | null | undefined;
  /** When off, the element is whole again right after the promise's callbacks, for lists that reuse nodes. Default: `on`. Calls: burn, reveal. */
  keepBurnt?: boolean | null | undefined;
}

/** Every value in force, with canonical names and colours as `#rrggbb`. */
export interface ResolvedOptions {
  /** See {@link FireOptions.effect}. */
  effect: 'particles' | 'doom' | 'flame' | 'realistic' | 'terrain' | 'firelink';
  /** See {@link FireOptions.palette}. */
  palette: 'fire' | 'doom' | 'ice' | 'toxic' | 'gas' | 'violet' | 'gold' | 'rose' | `#${string}`;
  /** See {@link FireOptions.intensity}. */
  intensity: number;
  /** See {@link FireOptions.wind}. */
  wind: number;
  /** See {@link FireOptions.source}. */
  source: 'edge' | 'wide' | 'point' | 'icon' | 'none';
  /** See {@link FireOptions.lit}. */
  lit: boolean;
  /** See {@link FireOptions.reach}. */
  reach: number | null;
  /** See {@link FireOptions.size}. */
  size: number | null;
  /** See {@link FireOptions.from}. */
  from: 'bottom' | 'top' | 'left' | 'right' | 'center' | 'edges';
  /** See {@link FireOptions.duration}. */
  duration: number | null;
  /** See {@link FireOptions.turbulence}. */
  turbulence: number;
  /** See {@link FireOptions.blow}. */
  blow: boolean;
  /** See {@link FireOptions.glow}. */
  glow: number;
  /** See {@link FireOptions.sparks}. */
  sparks: number;
  /** See {@link FireOptions.smoke}. */
  smoke: number;
  /** See {@link FireOptions.windDirection}. */
  windDirection: number;
  /** See {@link FireOptions.particles}. */
  particles: number;
  /** See {@link FireOptions.sinus}. */
  sinus: number;
  /** See {@link FireOptions.scrollStep}. */
  scrollStep: number;
  /** See {@link FireOptions.filter}. */
  filter: boolean;
  /** See {@link FireOptions.cool}. */
  cool: number;
  /** See {@link FireOptions.spots}. */
  spots: number;
  /** See {@link FireOptions.clears}. */
  clears: number;
  /** See {@link FireOptions.transparent}. */
  transparent: boolean;
  /** See {@link FireOptions.backdrop}. */
  backdrop: 'auto' | 'dark' | 'light' | 'mixed';
  /** See {@link FireOptions.backColor}. */
  backColor: string;
  /** See {@link FireOptions.lowColor}. */
  lowColor: string;
  /** See {@link FireOptions.midColor}. */
  midColor: string;
  /** See {@link FireOptions.upColor}. */
  upColor: string;
  /** See {@link FireOptions.endColor}. */
  endColor: string;
  /** See {@link FireOptions.text}. */
  text: string | null;
  /** See {@link FireOptions.font}. */
  font: string | null;
  /** See {@link FireOptions.textColor}. */
  textColor: string | null;
  /** See {@link FireOptions.fuel}. */
  fuel: ImageSource | null;
  /** See {@link FireOptions.cutout}. */
  cutout: boolean;
  /** See {@link FireOptions.mapSize}. */
  mapSize: [number, number] | null;
  /** See {@link FireOptions.octaves}. */
  octaves: number;
  /** See {@link FireOptions.noiseScale}. */
  noiseScale: number;
  /** See {@link FireOptions.contrast}. */
  contrast: number;
  /** See {@link FireOptions.thresholds}. */
  thresholds: [number, number, number];
  /** See {@link FireOptions.view}. */
  view: 'tiles' | 'noise';
  /** See {@link FireOptions.tileset}. */
  tileset: ImageSource | null;
  /** See {@link FireOptions.seed}. */
  seed: number;
  /** See {@link FireOptions.loop}. */
  loop: number | null;
  /** See {@link FireOptions.speed}. */
  speed: number;
  /** See {@link FireOptions.fps}. */
  fps: number;
  /** See {@link FireOptions.scale}. */
  scale: number | 'auto' | null;
  /** See {@link FireOptions.smooth}. */
  smooth: boolean;
  /** See {@link FireOptions.mouse}. */
  mouse: boolean;
  /** See {@link FireOptions.autoplay}. */
  autoplay: boolean;
  /** See {@link FireOptions.reducedMotion}. */
  reducedMotion: 'still' | 'ignore';
  /** See {@link FireOptions.image}. */
  image: ImageSource | null;
  /** See {@link FireOptions.image2}. */
  image2: ImageSource | null;
  /** See {@link FireOptions.link}. */
  link: string | null;
  /** See {@link FireOptions.targetWindow}. */
  targetWindow: string;
  /** See {@link FireOptions.label}. */
  label: string | null;
}

/** Only what was set. */
export type GivenOptions = { [Name in keyof ResolvedOptions]?: NonNullable<ResolvedOptions[Name]> };
