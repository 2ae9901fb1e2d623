// Makes speech at test time: English with Piper, and Hindi with eSpeak NG.
import { execFileSync } from 'node:child_process';
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { cacheFolder } from '../../build/paths.ts';
import { isOnPath, run, succeeds } from '../../build/programs.ts';
import { ensureSystemPackages, programRequirement } from '../../build/machine/system-packages.ts';

const PIPER = 'piper-tts==1.8.0';
const PIPER_VOICES = 'https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US';
export const ENGLISH_VOICES = ['ljspeech', 'john'];

const folder = join(cacheFolder(), 'piper');
const programs = join(folder, 'python', process.platform === 'win32' ? 'Scripts' : 'bin');
const voiceFile = (voice: string) => `en_US-${voice}-medium.onnx`;

export async function ensureVoices(): Promise<void> {
  await ensureSystemPackages([
    programRequirement('espeak-ng', 'espeak-ng'),
    { name: 'Python', packages: ['python3-venv'], isMet: () => succeeds('python3', ['-c', 'import ensurepip']) },
  ]);
  const missing = ['espeak-ng', 'python3'].filter((program) => !isOnPath(program));
  if (missing.length > 0) throw new Error(`Install ${missing.join(' and ')}, which make the speech for this test.`);

  await mkdir(folder, { recursive: true });
  if (!(await succeeds(join(programs, 'python'), ['-c', 'import piper']))) {
    console.log('Installing Piper from PyPI…');
    await run('python3', ['-m', 'venv', join(folder, 'python')]);
    await run(join(programs, 'python'), ['-m', 'pip', 'install', '--quiet', PIPER]);
  }
  for (const voice of ENGLISH_VOICES) {
    for (const name of [voiceFile(voice), `${voiceFile(voice)}.json`]) {
      if (existsSync(join(folder, name))) continue;
      console.log(`Downloading ${name}…`);
      const response = await fetch(`${PIPER_VOICES}/${voice}/medium/${name}`);
      if (!response.ok) throw new Error(`Hugging Face answered ${response.status} for ${name}.`);
      await pipeline(response.body, createWriteStream(join(folder, 'part')));
      await rename(join(folder, 'part'), join(folder, name));
    }
  }
}

/** Writes a WAV file, with a pause at each end as a person leaves. `voice` is `hindi` or an English one. */
export async function synthesise(text: string, voice: string, file: string): Promise<{ seconds: number }> {
  if (voice === 'hindi') execFileSync('espeak-ng', ['-v', 'hi', '-s', '140', '-w', file, text]);
  else {
    // With no noise, a sentence sounds the same on every run.
    const steady = ['--noise-scale', '0', '--noise-w-scale', '0'];
    const args = ['-m', 'piper', '-m', join(folder, voiceFile(voice)), '-f', file, ...steady];
    execFileSync(join(programs, 'python'), args, { input: text, stdio: 'pipe' });
  }
  const { rate, pcm } = await readWav(file);
  const padded = new Int16Array(pcm.length + rate);
  padded.set(pcm, rate / 2);
  await writeFile(file, wav(padded, rate));
  return { seconds: padded.length / rate };
}

async function readWav(file: string) {
  const bytes = await readFile(file);
  const data = Uint8Array.from(bytes.subarray(bytes.indexOf('data') + 8));
  return { rate: bytes.readUInt32LE(24), pcm: new Int16Array(data.buffer) };
}

function wav(pcm: Int16Array, rate: number): Buffer {
  const numbers = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  const format = numbers(16, 0x1_0001, rate, 2 * rate, 0x10_0002); // PCM, one channel; two bytes, 16 bits
  const body = [Buffer.from('WAVEfmt '), format, Buffer.from('data'), numbers(pcm.byteLength), Buffer.from(pcm.buffer)];
  return Buffer.concat([Buffer.from('RIFF'), numbers(36 + pcm.byteLength), ...body]);
}
