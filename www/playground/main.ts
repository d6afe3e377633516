// Wires the playground together. The preview's own fire holds the options, so there is one copy of them.

import { byId, messageOf } from '../dom.js';
import { readApplet } from './applet.js';
import { createControls, createSegments } from './controls.js';
import { type Format, capture, save } from './export.js';
import { readLogo } from './logo.js';
import { GROUNDS, type Look, essentialOptions } from './look.js';
import { PRESETS, type Preset } from './presets.js';
import { fromHash, toHash } from './share.js';
import { FORMS, type Form, snippets } from './snippets.js';
import { createGallery, mount } from './stage.js';

const isOverlay = new URLSearchParams(location.search).has('overlay');
const stage = byId('stage');
const alertWith = (message: string) => (byId('alert').textContent = message);

let look: Look = { target: 'canvas', ground: 'dark', options: {} };
let fire: FireCanvas;
let form: Form = FORMS[0];

document.documentElement.classList.toggle('overlay', isOverlay);
const showControls = createControls(byId('controls'), byId('more-controls'), change);
const showPreset = isOverlay ? () => undefined : createGallery(byId('gallery'), choosePreset);
const showGround = createSegments(byId('grounds'), GROUNDS, (ground) => {
  look.ground = ground;
  render();
});
const showForm = createSegments(byId('forms'), FORMS, (chosen) => {
  form = chosen;
  render();
});

function render(): void {
  look.options = fire.options;
  const essential = { ...look, options: essentialOptions(look) };
  stage.dataset.ground = look.ground;
  showGround(look.ground);
  showForm(form);
  showControls(look.target, look.options, fire.resolved);
  byId('pause').textContent = fire.running ? 'Pause' : 'Play';
  byId('code').textContent = snippets(essential, stage.clientHeight)[form];
  const page = location.href.replace(/[?#].*/, '');
  byId<HTMLInputElement>('share').value = page + toHash(essential);
  byId<HTMLAnchorElement>('overlay').href = `${page}?overlay${toHash(essential)}`;
}

function show(next: Partial<Look>, preset?: Preset): void {
  look = { target: 'canvas', ground: look.ground, options: {}, ...next };
  if (isOverlay) look = { ...look, size: undefined, options: { ...look.options, transparent: true } };
  (fire as FireCanvas | undefined)?.destroy();
  fire = mount(stage, look);
  showPreset(preset);
  render();
}

function choosePreset(preset: Preset): void {
  alertWith('');
  show({ target: preset.target ?? 'canvas', options: preset.options }, preset);
}

function change(name: string, value: unknown): boolean {
  try {
    fire.set({ [name]: value });
  } catch (error) {
    alertWith(messageOf(error));
    return false;
  }
  alertWith('');
  showPreset();
  render();
  return true;
}

function openLink(): void {
  choosePreset(PRESETS[0]);
  try {
    if (location.hash) show(fromHash(location.hash));
  } catch (error) {
    alertWith(`This share link is broken: ${messageOf(error)}`);
  }
}

async function burnLogo(file: File | undefined): Promise<void> {
  if (!file) return;
  try {
    const fuel = await readLogo(file);
    const { effect, palette } = fire.resolved;
    show({ options: { effect: effect === 'terrain' ? 'flame' : effect, palette, transparent: true, fuel } });
  } catch (error) {
    alertWith(messageOf(error));
  }
}

async function exportAs(format: Format): Promise<void> {
  const progress = Object.assign(byId<HTMLProgressElement>('progress'), { hidden: false, value: 0 });
  exportButtons.forEach((button) => (button.disabled = true));
  try {
    save(await capture(format, stage, fire, (share) => (progress.value = share)), `fire.${format}`);
  } catch (error) {
    alertWith(`The export failed: ${messageOf(error)}`);
  }
  exportButtons.forEach((button) => (button.disabled = false));
  progress.hidden = true;
}

function copyOnClick(button: HTMLElement, text: () => string): void {
  const label = button.textContent;
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = 'Copied';
      setTimeout(() => (button.textContent = label), 1500);
    } catch {
      alertWith('The browser would not allow copying. Select the text and copy it yourself.');
    }
  };
}

const exportButtons = document.querySelectorAll<HTMLButtonElement>('[data-export]');
for (const button of exportButtons) button.onclick = () => exportAs(button.dataset.export as Format);
for (const method of ['flare', 'extinguish', 'relight'] as const) byId(method).onclick = () => fire[method]();
byId('pause').onclick = () => {
  fire[fire.running ? 'stop' : 'start']();
  render();
};
copyOnClick(byId('copy-code'), () => byId('code').textContent);
copyOnClick(byId('copy-link'), () => byId<HTMLInputElement>('share').value);

byId('logo').onchange = () => burnLogo(byId<HTMLInputElement>('logo').files?.[0]);
stage.ondragover = (event) => event.preventDefault();
stage.ondrop = (event) => {
  event.preventDefault();
  return burnLogo(event.dataTransfer?.files[0]);
};

byId('applet').oninput = () => {
  const markup = byId<HTMLTextAreaElement>('applet').value;
  const found = readApplet(markup);
  if (found) show(found.look);
  const report = found
    ? ['It burns in the preview, and its modern code is above.', ...found.problems]
    : ['There is no ParticleFire applet in this.'];
  byId('applet-report').textContent = markup.trim() && report.join(' ');
};

stage.addEventListener('fireerror', (event) => alertWith(messageOf(event.detail.message)));
stage.addEventListener('firechange', (event) => change('particles', event.detail.particles));
addEventListener('hashchange', openLink);
addEventListener('resize', render);
openLink();
