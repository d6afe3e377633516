// Generated from the Rust tables by `npm run generate`. Do not edit.

/** The call that made a fire. `canvas` stands for the constructor, the element and applets. */
export type CallName = 'canvas' | 'attach' | 'burn' | 'reveal' | 'burst' | 'trail';

export const IMAGE_OPTION_NAMES: readonly string[] = ['fuel', 'tileset', 'image', 'image2'];

/** The calls of the options that are not for all, by their names in lower case. */
export const CALLS_OF_OPTIONS: Partial<Record<string, readonly CallName[]>> = {
  source: ['canvas'],
  lit: ['canvas', 'attach', 'trail'],
  reach: ['attach'],
  size: ['burst', 'trail'],
  from: ['burn', 'reveal'],
  duration: ['burn', 'reveal'],
  blow: ['canvas', 'attach', 'trail'],
  scrollstep: ['canvas', 'attach'],
  transparent: ['canvas', 'attach'],
  backcolor: ['canvas', 'attach'],
  backgroundcolor: ['canvas', 'attach'],
  bgcolor: ['canvas', 'attach'],
  text: ['canvas'],
  font: ['canvas'],
  textcolor: ['canvas'],
  fuel: ['canvas'],
  cutout: ['canvas'],
  loop: ['canvas', 'attach'],
  mouse: ['canvas', 'attach', 'trail'],
  autoplay: ['canvas', 'attach', 'trail'],
  image: ['canvas', 'attach'],
  image2: ['canvas', 'attach'],
  link: ['canvas', 'attach'],
  url: ['canvas', 'attach'],
  href: ['canvas', 'attach'],
  targetwindow: ['canvas', 'attach'],
  target: ['canvas', 'attach'],
  label: ['canvas', 'attach'],
  alt: ['canvas', 'attach'],
  collapse: ['burn', 'reveal'],
  inert: ['burn', 'reveal'],
  keepburnt: ['burn', 'reveal'],
};

/** The options that say what a burn does to its element, with their defaults. */
export const BURN_FLAGS = { collapse: false, inert: false, keepBurnt: true };

export const MAX_DURATION_MS = 86400000;

export const ON_WORDS: readonly string[] = ['true', 'yes', 'on', '1'];
export const OFF_WORDS: readonly string[] = ['false', 'no', 'off', '0'];
export const FLAG_ACCEPTS = 'true or false (or yes/no, on/off, 1/0)';

/** Attributes that are known to be no option. */
export const IGNORED_ATTRIBUTE =
  /^(id|class|style|title|lang|dir|hidden|tabindex|slot|role|part|exportparts|is|accesskey|draggable|translate|spellcheck|contenteditable|inert|nonce|popover|inputmode|enterkeyhint|name|width|height|align|hspace|vspace|border|type|object|classid|standby|src|mayscript|scriptable|pluginspage|pluginurl|permissions|separatejvm|centerimage|initialfocus)$|^(on|data|aria|item|xml|ng|code|java|archive|cab|cache|box|progress|classloader)-/;

export const OPTION_NAMES: readonly string[] = [
  'effect',
  'palette',
  'intensity',
  'wind',
  'source',
  'lit',
  'reach',
  'size',
  'from',
  'duration',
  'turbulence',
  'blow',
  'glow',
  'sparks',
  'smoke',
  'windDirection',
  'particles',
  'sinus',
  'scrollStep',
  'filter',
  'cool',
  'spots',
  'clears',
  'transparent',
  'backdrop',
  'backColor',
  'backgroundColor',
  'bgColor',
  'lowColor',
  'midColor',
  'upColor',
  'endColor',
  'text',
  'font',
  'textColor',
  'fuel',
  'cutout',
  'mapSize',
  'octaves',
  'noiseScale',
  'contrast',
  'thresholds',
  'view',
  'tileset',
  'seed',
  'loop',
  'speed',
  'fps',
  'scale',
  'smooth',
  'mouse',
  'autoplay',
  'reducedMotion',
  'image',
  'image2',
  'link',
  'url',
  'href',
  'targetWindow',
  'target',
  'label',
  'alt',
];
