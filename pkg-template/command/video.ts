// Pipes frames to the ffmpeg on the PATH.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import type { VIDEO_FORMATS } from '../generated/file-options.js';
import { optionError } from '../render/errors.js';
import type { Pacer } from '../render/pacer.js';
import { bleedIntoClearPixels } from '../render/pixels.js';
import type { Scene } from '../render/scene.js';
import type { Settings } from '../render/settings.js';

interface Codec {
  encoder: string;
  /** For an opaque video, and for one with alpha. */
  pixelFormats: [string, string?];
  flags: string;
  /** The flag for the quality, and its values from the default down. */
  quality: [string, number[]];
}

const CODECS: Record<(typeof VIDEO_FORMATS)[number], Codec> = {
  webm: {
    encoder: 'libvpx-vp9',
    pixelFormats: ['yuv420p', 'yuva420p'],
    // Its hidden reference frames do not go with alpha.
    flags: '-b:v 0 -cpu-used 5 -row-mt 1 -auto-alt-ref 0',
    quality: ['-crf', [22, 32, 42, 52, 63]],
  },
  mov: {
    encoder: 'prores_ks',
    pixelFormats: ['yuv444p10le', 'yuva444p10le'],
    flags: '-profile:v 4444 -vendor apl0',
    quality: ['-qscale:v', [3, 9, 20, 32]],
  },
  mp4: {
    encoder: 'libx264',
    pixelFormats: ['yuv420p'],
    flags: '-movflags +faststart',
    quality: ['-crf', [17, 23, 29, 35, 42]],
  },
};
/** The frames are sRGB. A player would have to guess at a video that does not say so. */
const COLORS =
  'scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int,' +
  'setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv';
const COLOR_TAGS = '-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv';

const codecOf = ({ format }: Settings) => CODECS[format as keyof typeof CODECS];

function argumentsFor(
  { width, height, isTransparent, isLoop }: Scene,
  settings: Settings,
  quality: number,
  path: string,
): string[] {
  const {
    encoder,
    pixelFormats,
    flags,
    quality: [qualityFlag],
  } = codecOf(settings);
  const rate = Number(((1000 * settings.frames) / settings.length).toFixed(6));
  const input = `-f rawvideo -pixel_format rgba -video_size ${width}x${height} -framerate ${rate} -i pipe:0`;
  const output = `-vf ${COLORS} -pix_fmt ${pixelFormats[+isTransparent]} ${COLOR_TAGS} -c:v ${encoder} ${flags} ${qualityFlag} ${quality}`;
  // A last frame that built on the others would keep a trace of their sparks.
  const ending = isLoop ? '' : ` -force_key_frames expr:eq(n,${settings.frames - 1})`;
  // With the protocol named, no path can be taken for a flag or a URL.
  return [
    ...`-hide_banner -loglevel error -y ${input} ${output}${ending} -f ${settings.format}`.split(' '),
    `file:${path}`,
  ];
}

function explainFailure(messages: string, settings: Settings): Error {
  const { encoder } = codecOf(settings);
  if (/Unknown encoder|Encoder not found|Unrecognized option/.test(messages)) {
    return new Error(
      `this ffmpeg has no ${encoder} encoder, which a .${settings.format} file needs. Install a full build.`,
    );
  }
  return new Error(`ffmpeg has failed: ${messages.trim().split('\n')[0] || 'it gave no reason.'}`);
}

async function encode(scene: Scene, settings: Settings, pacer: Pacer, quality: number, path: string): Promise<void> {
  const ffmpeg = spawn('ffmpeg', argumentsFor(scene, settings, quality, path), { stdio: ['pipe', 'ignore', 'pipe'] });
  await once(ffmpeg, 'spawn').catch((cause: NodeJS.ErrnoException) => {
    const problem = cause.code === 'ENOENT' ? 'there is none on the PATH' : `it cannot be started (${cause.message})`;
    throw new Error(`a .${settings.format} file needs ffmpeg, and ${problem}. Install it, or write a .webp or .gif.`);
  });
  let messages = '';
  ffmpeg.stderr.on('data', (piece) => (messages = (messages + String(piece)).slice(0, 4000)));
  // A broken pipe only follows from the failure that ffmpeg itself reports.
  ffmpeg.stdin.on('error', () => undefined);
  const closed = once(ffmpeg, 'close') as Promise<[number | null]>;
  const kill = () => ffmpeg.kill('SIGKILL');
  settings.signal?.addEventListener('abort', kill);
  try {
    let [done, isWritten] = [0, Promise.resolve(true)];
    for await (const frame of scene.frames(settings.frames)) {
      if (scene.isTransparent) bleedIntoClearPixels(frame);
      // The next frame is drawn while this one is encoded, and no more than that wait.
      if (!(await isWritten)) break;
      isWritten = new Promise((resolve) => ffmpeg.stdin.write(frame.data, (error) => resolve(!error)));
      pacer.report((0.99 * ++done) / settings.frames);
    }
    ffmpeg.stdin.end();
    const [status] = await closed;
    // Ctrl-C in a terminal reaches ffmpeg too, and perhaps sooner.
    await pacer.yieldNow();
    if (status !== 0 || done < settings.frames) throw explainFailure(messages, settings);
  } finally {
    settings.signal?.removeEventListener('abort', kill);
    kill();
    await closed;
  }
}

/** Returns the file's size in bytes. */
export async function writeVideo(scene: Scene, settings: Settings, pacer: Pacer, path: string): Promise<number> {
  const { format, maxBytes = Infinity } = settings;
  if (format === 'mp4' && scene.isTransparent) {
    throw optionError(
      TypeError,
      '{transparent} does not go with {format} mp4, which has no alpha. Write a .webm or .mov.',
    );
  }
  const odd = (['width', 'height'] as const).find((side) => scene[side] % 2);
  if (format === 'mp4' && odd) throw optionError(RangeError, `{${odd}} must be even for an mp4; got ${scene[odd]}.`);
  let size = 0;
  for (const quality of codecOf(settings).quality[1]) {
    await encode(scene, settings, pacer, quality, path);
    ({ size } = statSync(path));
    if (size <= maxBytes) return size;
  }
  const problem = `At the lowest quality it takes about ${Math.ceil(size / 1000)} kB.`;
  throw optionError(
    RangeError,
    `the file does not fit in {maxBytes} (${maxBytes}). ${problem} Lower {width}, {height} or {fps}.`,
  );
}
