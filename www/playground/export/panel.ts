// The export form. Files are made by `particlefire/render`, as the command's are.

import { hasFile } from '../../../pkg-template/render/look.js';
import { byId, make, messageOf } from '../../dom.js';
import { copyOnClick, createSegments } from '../controls.js';
import { isBurn } from '../look.js';
import { type Choices, type Preview, commandFor, createJob, fileNameOf, isSingleFlame } from './job.js';
import { showResult } from './result.js';

type Kind = keyof typeof KINDS;

/** `upright` is the size for a single flame, where that differs. */
const KINDS = {
  Emoji: { size: [128, 128], format: 'gif', background: 'transparent', maxBytes: '128k' },
  Avatar: { size: [400, 400], format: 'gif', background: 'preview' },
  Overlay: { size: [1920, 1080], format: 'webm', background: 'transparent', seconds: 4 },
  'Sprite sheet': { size: [256, 128], upright: [72, 160], format: 'sheet', background: 'transparent' },
  'Own size': { size: [640, 320], upright: [140, 320], format: 'webp', background: 'preview' },
  Picture: { size: [640, 400], format: 'gif', background: 'preview', isBurn: true },
  Video: { size: [1280, 720], format: 'webm', background: 'preview', isBurn: true },
  Stinger: { size: [1920, 1080], format: 'webm', background: 'transparent', seconds: 1, isBurn: true },
} satisfies Record<string, KindOfFile>;

interface KindOfFile extends Pick<Choices, 'format' | 'background' | 'maxBytes'> {
  size: number[];
  upright?: number[];
  seconds?: number;
  /** Whether it is for the looks that burn an element, and not for those that loop. */
  isBurn?: boolean;
}

const LONGEST_SIDE_OF_PICTURE = 640;

const field = (name: string) => byId<HTMLInputElement>(`export-${name}`);

async function loadEncoders(): Promise<NonNullable<Window['encoders']>> {
  if (!window.encoders) {
    await new Promise((onload, reject) => {
      const onerror = () => reject(new Error('the encoders did not load.'));
      document.head.append(make('script', { src: 'www/dist/encoders.js', onload, onerror }));
    });
  }
  return window.encoders as NonNullable<Window['encoders']>;
}

async function exportFile(preview: Preview, choices: Choices, signal: AbortSignal): Promise<void> {
  const job = await createJob(preview, choices);
  const { render, renderWebm } = await loadEncoders();
  const { format, width, height } = choices;
  const onProgress = (fraction: number) => (byId<HTMLProgressElement>('progress').value = fraction);
  const options = { ...job.options, ...job.files, width, height, signal, onProgress };
  const result = await (format === 'webm'
    ? renderWebm({ ...options, fps: Number(job.options.fps) })
    : render({ ...options, format }));
  const name = `fire.${format === 'sheet' ? 'png' : format}`;
  const inputs = Object.entries(job.files).map(([option, file]) => [fileNameOf(option, file), file] as const);
  showResult(result, name, Object.fromEntries(inputs));
  byId('command').textContent = commandFor(job, format, name);
  byId('command-note').textContent = [
    `This command makes the same fire${format === 'webm' ? ', with your own ffmpeg' : ''}.`,
    ...inputs.map(([input]) => `It needs ${input} in the same folder.`),
  ].join(' ');
}

/** Returns the function that brings the form up to date with the preview. */
export function createExportPanel(readPreview: () => Preview, alertWith: (message: string) => void): () => void {
  const [form, button, progress] = [
    byId<HTMLFormElement>('export-form'),
    byId('export'),
    byId<HTMLProgressElement>('progress'),
  ];
  let kind: Kind = 'Emoji';
  let hasOwnSize = false;
  let pictureSize: number[] | undefined;
  let running: AbortController | undefined;
  const showKind = createSegments(byId('export-kinds'), Object.keys(KINDS) as Kind[], (chosen) => {
    [kind, hasOwnSize] = [chosen, false];
    fillForm();
    update();
  });

  function fillForm(): void {
    const { format, background, seconds = 2 }: KindOfFile = KINDS[kind];
    for (const [name, value] of Object.entries({ format, background, seconds })) field(name).value = String(value);
  }

  function update(): void {
    const { look, resolved } = readPreview();
    const suits = (other: Kind) => !!(KINDS[other] as KindOfFile).isBurn === isBurn(look.target);
    if (!suits(kind)) {
      [kind, hasOwnSize] = [isBurn(look.target) ? 'Picture' : 'Emoji', false];
      fillForm();
    }
    for (const radio of byId('export-kinds').querySelectorAll('input'))
      (radio.parentElement as HTMLElement).hidden = !suits(radio.value as Kind);
    const { size, upright = size }: KindOfFile = KINDS[kind];
    const [width = 0, height = 0] = (kind === 'Picture' && pictureSize) || (isSingleFlame(resolved) ? upright : size);
    if (!hasOwnSize) [field('width').valueAsNumber, field('height').valueAsNumber] = [width, height];
    showKind(kind);
    byId('export-picture-field').hidden = !isBurn(look.target) || kind === 'Stinger';
    field('background').disabled = field('format').disabled = kind === 'Stinger';
    byId<HTMLFieldSetElement>('exports').disabled = !hasFile(look.target) && !running;
    const isHardEdged = field('format').value === 'gif' && field('background').value === 'transparent';
    byId('export-note').textContent = !hasFile(look.target)
      ? 'This plays over the live page, so it cannot be exported.'
      : [
          kind === 'Stinger' &&
            'For OBS, with a track matte: choose "Same file, side-by-side". The size is that of one half.',
          kind === 'Emoji' && field('format').value !== 'webm' && 'It stays under 128 kB.',
          isHardEdged && 'A GIF has only solid and clear pixels. WebP keeps the soft glow.',
          resolved.effect === 'terrain' && 'A wildfire burns out, so its file does not loop smoothly.',
        ]
          .filter(Boolean)
          .join(' ');
  }

  function readChoices(): Choices {
    const [width, height] = [field('width').valueAsNumber, field('height').valueAsNumber];
    const chosen = { format: field('format').value, background: field('background').value } as Choices;
    const { maxBytes }: KindOfFile = KINDS[kind];
    const length = Math.round(1000 * field('seconds').valueAsNumber);
    return {
      ...chosen,
      width,
      height,
      length,
      maxBytes,
      isStinger: kind === 'Stinger',
      picture: field('picture').files?.[0],
    };
  }

  /** The export reports a picture that cannot be read. */
  async function takeShapeOfPicture(): Promise<void> {
    const file = field('picture').files?.[0];
    const picture = file && (await createImageBitmap(file).catch(() => undefined));
    const scale = picture ? Math.min(LONGEST_SIDE_OF_PICTURE / Math.max(picture.width, picture.height), 1) : 1;
    pictureSize = picture && [picture.width, picture.height].map((side) => Math.ceil(side * scale));
    update();
  }

  async function start(): Promise<void> {
    const { signal } = (running = new AbortController());
    alertWith('');
    byId('export-result').hidden = true;
    byId('export-status').textContent = 'Making the file…';
    Object.assign(progress, { hidden: false, value: 0 });
    // A button that was really disabled would lose the focus.
    [button.ariaDisabled, byId('cancel-export').hidden] = ['true', false];
    try {
      await exportFile(readPreview(), readChoices(), signal);
      // A visitor who has moved on is not pulled back.
      if (form.contains(document.activeElement)) byId('downloads').scrollIntoView({ block: 'nearest' });
    } catch (error) {
      byId('export-status').textContent = '';
      if (!signal.aborted) alertWith(`The export failed: ${messageOf(error)}`);
    }
    running = undefined;
    if (document.activeElement === byId('cancel-export')) button.focus();
    [button.ariaDisabled, byId('cancel-export').hidden, progress.hidden] = ['false', true, true];
    update();
  }

  form.oninput = ({ target }) => {
    hasOwnSize ||= target === field('width') || target === field('height');
    if (target === field('picture')) void takeShapeOfPicture();
    // A radio button's `change` comes next, and this would uncheck it.
    if (!(target as Element).matches('[type=radio]')) update();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!running) void start();
  };
  byId('cancel-export').onclick = () => running?.abort();
  copyOnClick(byId('copy-command'), () => byId('command').textContent, alertWith);
  fillForm();
  return update;
}
