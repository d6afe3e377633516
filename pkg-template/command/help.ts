import { COMMAND_OPTIONS, type CommandOption, FILE_FLAGS } from '../generated/command-options.js';
import { OWN_FLAGS, toFlag } from './flags.js';

const [COLUMN, WIDTH] = [28, 100];

function describe({ name, short, takes, choices, help }: CommandOption): string {
  const usage = `  ${short ? `-${short}, ` : ''}${toFlag(name)}${takes ? ` <${takes}>` : ''}`;
  const text = choices ? `${choices.join(', ')}. ${help}` : help;
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - COLUMN}}(?=\\s|$)`, 'g')) ?? [];
  return `${usage} `.padEnd(COLUMN) + lines.join('\n' + ' '.repeat(COLUMN));
}

export const HELP = `Makes fire as a perfectly looping GIF, WebP, APNG, sprite sheet or video, or burns a picture away.

Usage: particlefire [flags] --output <file>

Examples:
  particlefire --text HOT --output hot.gif
  particlefire --source icon --width 128 --height 128 --transparent --max-bytes 128k --output fire.webp
  particlefire --source point --width 72 --height 160 --transparent --format sheet --frames 64 --output torch.png
  particlefire --fuel logo.svg --background white --output logo.apng
  particlefire --action burn --fuel photo.jpg --under next.jpg --output change.gif
  particlefire --action stinger --palette ice --output stinger.webm

The file:
${[...OWN_FLAGS, ...FILE_FLAGS].map(describe).join('\n')}

The look:
${COMMAND_OPTIONS.map(describe).join('\n')}

Put no- before a flag that takes no value to switch it off, as in --no-smooth.`;

export const OBS_SETTINGS = `In OBS, add a Stinger under Scene Transitions, and choose:
  Video File: this file
  Use a Track Matte: on
  Matte Layout: Same file, side-by-side
  Invert Matte Colors: off`;
