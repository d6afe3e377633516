// Wires the playground together. The preview's own fire holds the options, so there is one copy of them.

import { byId, messageOf } from '../dom.js';
import { fillNavigation } from '../pages.js';
import { createPauseControl } from '../pause.js';
import type { OptionHolder } from './action-options.js';
import { onNewAddress, pushAddress, replaceAddress } from './address.js';
import { readApplet } from './applet.js';
import { copyOnClick, createControls, createSegments } from './controls.js';
import { type Format, capture, describeExport, save } from './export.js';
import { createGallery } from './gallery.js';
import { readLogo, watchFiles } from './logo.js';
import { GROUNDS, type Look, essentialOptions, isAction } from './look.js';
import { PRESETS, type Preset } from './presets.js';
import { isStill, reasonAgainstGround, reducedMotion } from './reasons.js';
import { replay, stopPlaying } from './replay.js';
import { SAMPLES } from './samples.js';
import { fromHash, toHash } from './share.js';
import { FORMS, type Form, snippets } from './snippets.js';
import { mount } from './stage.js';
import { effects, isRead } from './table.js';

/** Chat and mail programs may cut a longer link short. */
const LONG_LINK = 2000;
/** An action plays again once its controls have rested this long. */
const REPLAY_DELAY_MS = 250;
const FIRE_METHODS = ['flare', 'extinguish', 'relight'] as const;

const isOverlay = new URLSearchParams(location.search).has('overlay');
const stage = byId('stage');
const words = byId<HTMLInputElement>('words');
const say = (id: string, message: string | false) => (byId(id).textContent = message || '');
const alertWith = (message: string) => say('alert', message);

let look: Look = { target: 'canvas', ground: 'dark', options: {} };
let fire: OptionHolder;
let form: Form = FORMS[0];
/** The last logo that was chosen, if it has no clear parts. */
let opaqueLogo: string | undefined;
let replayTimer = 0;
let isExporting = false;

document.documentElement.classList.toggle('overlay', isOverlay);
fillNavigation('');
const pauseControl = createPauseControl(byId('pause'), () => fire);
const showControls = createControls(byId('controls'), byId('more-controls'), change);
const showPreset = isOverlay ? () => undefined : createGallery(byId('gallery'), choosePreset);
const showGround = createSegments(byId('grounds'), GROUNDS, (ground) => {
  look.ground = stage.dataset.ground = ground;
  replaceAddress(render());
});
const showForm = createSegments(byId('forms'), FORMS, (chosen) => {
  form = chosen;
  render();
});

/** Brings the page up to date, and returns the look's hash. */
function render(): string {
  const { resolved } = fire;
  look.options = fire.options;
  // Where the fuel is a map, the seed is that map, so a random one is kept too.
  const seed = effects[resolved.effect].usesUpFuel && { seed: resolved.seed };
  const essential = { ...look, options: essentialOptions({ ...look, options: { ...look.options, ...seed } }) };
  const [page, hash] = [location.href.replace(/[?#].*/, ''), toHash(essential)];
  const isTransparent = resolved.transparent && isRead('transparent', resolved);
  const hidesGround = reasonAgainstGround(look, isTransparent);
  const { backgroundColor: background, color } = getComputedStyle(stage);
  const isOnDark = look.ground === 'dark' && !hidesGround && (isTransparent || look.target !== 'canvas');
  const ground = isOnDark ? { background, color } : undefined;
  const plays = isAction(look.target);
  pauseControl.update();
  showPreset(look);
  showGround(look.ground);
  showForm(form);
  showControls(look.target, look.options, resolved);
  byId('words-control').hidden = !SAMPLES[look.target];
  byId('replay').hidden = !plays;
  for (const id of [...FIRE_METHODS, 'overlay']) byId(id).hidden = plays;
  byId<HTMLFieldSetElement>('exports').disabled = plays || isExporting;
  byId<HTMLFieldSetElement>('grounds').disabled = !!hidesGround;
  for (const id of ['pause', 'replay']) byId<HTMLButtonElement>(id).disabled = isStill(resolved);
  byId<HTMLInputElement>('share').value = page + hash;
  byId<HTMLAnchorElement>('overlay').href = `${page}?overlay${hash}`;
  say('code', snippets(essential, { height: stage.clientHeight, ground })[form]);
  say('code-note', !!ground && "This code brings the dark ground. Choose Checkered to use your page's own.");
  say('ground-note', hidesGround);
  const stillness = plays ? 'shows no flames' : 'is a still';
  say('still-note', isStill(resolved) && `This ${stillness}, because your system asks for reduced motion.`);
  say('logo-note', resolved.fuel === opaqueLogo && 'This image has no clear parts, so it burns as a rectangle.');
  say(
    'link-note',
    hash.length > LONG_LINK && `This link has ${hash.length} characters. Some programs may cut it short.`,
  );
  say('export-note', describeExport(look, isTransparent));
  return hash;
}

/** What was said of the look before is not true of a changed one. */
function clearMessages(): void {
  alertWith('');
  say('applet-report', '');
}

function show(next: Partial<Look>): string {
  clearMessages();
  look = { target: 'canvas', ground: look.ground, options: {}, ...next };
  if (isOverlay) look = { ...look, size: undefined, options: { ...look.options, transparent: true } };
  stopPlaying();
  (fire as OptionHolder | undefined)?.destroy();
  fire = mount(stage, look);
  Object.assign(words, { value: look.words ?? '', placeholder: SAMPLES[look.target]?.text ?? '' });
  const hash = render();
  playUnasked();
  return hash;
}

function play(): void {
  clearTimeout(replayTimer);
  if (isAction(look.target)) replay(look.target, stage, fire);
}

function playUnasked(): void {
  if (fire.running && !isStill(fire.resolved)) play();
}

function choosePreset({ target = 'canvas', options, size }: Preset): void {
  pushAddress(show({ target, options, size }));
}

function change(name: string, value: unknown): boolean {
  try {
    fire.set({ [name]: value });
  } catch (error) {
    alertWith(messageOf(error));
    return false;
  }
  clearMessages();
  replaceAddress(render());
  clearTimeout(replayTimer);
  replayTimer = window.setTimeout(playUnasked, REPLAY_DELAY_MS);
  return true;
}

function openAddress(): void {
  const opening = { ground: 'dark', options: PRESETS[0].options } as const;
  try {
    show(location.hash ? fromHash(location.hash) : opening);
  } catch (error) {
    show(opening);
    alertWith(`This share link is broken: ${messageOf(error)}`);
  }
}

async function burnLogo(file: File): Promise<void> {
  try {
    const { url, isOpaque } = await readLogo(file);
    opaqueLogo = isOpaque ? url : undefined;
    const { effect, transparent } = fire.resolved;
    // A look that takes no fuel has no tuning to keep.
    const takesFuel = isRead('fuel', fire.resolved) && !isAction(look.target);
    const kept = takesFuel ? { ...look.options, effect, transparent, reach: undefined } : PRESETS[0].options;
    pushAddress(show({ options: { ...kept, text: undefined, fuel: url } }));
  } catch (error) {
    alertWith(messageOf(error));
  }
}

async function exportAs(format: Format): Promise<void> {
  const progress = Object.assign(byId<HTMLProgressElement>('progress'), { hidden: false, value: 0 });
  const seeded = { ...look, options: { ...look.options, seed: fire.resolved.seed } };
  alertWith('');
  isExporting = true;
  render();
  try {
    save(await capture(format, stage, seeded, (share) => (progress.value = share)), `fire.${format}`);
  } catch (error) {
    alertWith(`The export failed: ${messageOf(error)}`);
  }
  isExporting = false;
  render();
  progress.hidden = true;
}

for (const button of document.querySelectorAll<HTMLButtonElement>('[data-export]')) {
  button.onclick = () => exportAs(button.dataset.export as Format);
}
for (const method of FIRE_METHODS) byId(method).onclick = () => (fire as FireCanvas)[method]();
byId('replay').onclick = () => {
  pauseControl.play();
  play();
};
stage.addEventListener('click', ({ target }) => target instanceof HTMLButtonElement && play());
copyOnClick(byId('copy-code'), () => byId('code').textContent, alertWith);
copyOnClick(byId('copy-link'), () => byId<HTMLInputElement>('share').value, alertWith);
watchFiles(byId('logo'), [stage, byId('drop')], burnLogo);

words.oninput = () => {
  look.words = words.value.trim() || undefined;
  (stage.firstElementChild as Element).textContent = look.words ?? words.placeholder;
  replaceAddress(render());
};

byId('applet').oninput = () => {
  const markup = byId<HTMLTextAreaElement>('applet').value;
  const found = readApplet(markup);
  // While the report stands, the look is this applet's, and typing only changes it.
  if (found) (byId('applet-report').textContent ? replaceAddress : pushAddress)(show(found.look));
  const report = found
    ? ['It burns in the preview, and its modern code is above.', ...found.problems]
    : ['There is no ParticleFire or FireLink applet in this.'];
  say('applet-report', markup.trim() && report.join(' '));
};

// A fire's link lies in a shadow root, which may be that of the stage's parent.
byId('preview').addEventListener('click', (event) => {
  if (!event.composedPath().some((node) => node instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  alertWith(`On your page, this click goes to ${fire.resolved.link}.`);
});
stage.addEventListener('fireerror', (event) => alertWith(messageOf(event.detail.message)));
stage.addEventListener('firechange', (event) => change('particles', event.detail.particles));
reducedMotion.addEventListener('change', render);
addEventListener('resize', render);
onNewAddress(openAddress);
openAddress();
