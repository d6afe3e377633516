// The export form. Files are made by `particlefire/render`, as the command's are.

import { byId, make, messageOf } from '../../dom.js';
import { copyOnClick, createSegments } from '../controls.js';
import { isAction } from '../look.js';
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
} satisfies Record<string, KindOfFile>;

interface KindOfFile extends Pick<Choices, 'format' | 'background' | 'maxBytes'> {
  size: number[];
  upright?: number[];
  seconds?: number;
}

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
  const result = await (format === 'webm' ? renderWebm(options) : render({ ...options, format }));
  const name = `fire.${format === 'sheet' ? 'png' : format}`;
  const inputs = Object.entries(job.files).map(([option, file]) => [fileNameOf(option, file), file] as const);
  showResult(result, name, Object.fromEntries(inputs));
  byId('command').textContent =
    format === 'webm' ? commandFor(job, 'webp', 'fire.webp') : commandFor(job, format, name);
  byId('command-note').textContent = [
    format === 'webm'
      ? 'The command makes no WebM. This makes the same fire as a WebP.'
      : 'This command makes the same file.',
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
    const { size, upright = size }: KindOfFile = KINDS[kind];
    if (!hasOwnSize)
      [field('width').valueAsNumber, field('height').valueAsNumber] = (isSingleFlame(resolved) ? upright : size) as [
        number,
        number,
      ];
    showKind(kind);
    byId<HTMLFieldSetElement>('exports').disabled = isAction(look.target) && !running;
    const isHardEdged = field('format').value === 'gif' && field('background').value === 'transparent';
    byId('export-note').textContent = isAction(look.target)
      ? 'An action plays over the live page, so it cannot be exported.'
      : [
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
    return { ...chosen, width, height, loop: Math.round(1000 * field('seconds').valueAsNumber), maxBytes };
  }

  async function start(): Promise<void> {
    const { signal } = (running = new AbortController());
    alertWith('');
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
    if (target === field('width') || target === field('height')) [kind, hasOwnSize] = ['Own size', true];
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
