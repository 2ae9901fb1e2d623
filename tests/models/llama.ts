import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import { cacheFolder } from '../../build/paths.ts';
import { convertToGguf } from './gguf.ts';

const HUB = 'https://huggingface.co';
const NEEDED = /^(config\.json|tokenizer(_config)?\.json|chat_template\.jinja|model[^/]*\.safetensors)$/;
const QUANTISATION = 'Q4_0';
const run = promisify(execFile);

/** The path of one of llama.cpp's programs: from PATH, or else conda-forge's build. */
async function program(name: string): Promise<string> {
  if (!spawnSync(name, ['--help']).error) return name;
  const prefix = join(cacheFolder(), 'llama.cpp');
  if (!existsSync(join(prefix, 'bin', name))) {
    if (spawnSync('micromamba', ['--version']).error)
      throw new Error(`Install llama.cpp so that ${name} is on PATH, or install micromamba, which can bring it.`);
    console.log('Installing llama.cpp from conda-forge…');
    await run('micromamba', ['create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', 'llama.cpp=*=cpu*']);
  }
  return join(prefix, 'bin', name);
}

async function get(address: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return response;
}

/** A GGUF file as it is; for a name on Hugging Face, its weights downloaded, converted and quantised, once. */
export async function weightsFor(model: string): Promise<string> {
  if (model.endsWith('.gguf')) return model;
  const target = join(cacheFolder(), 'models', `${model.replace('/', '--')}-${QUANTISATION}.gguf`);
  if (existsSync(target)) return target;
  const quantise = await program('llama-quantize');
  const folder = `${target}.parts`;
  await mkdir(folder, { recursive: true });
  try {
    const { siblings } = await (await get(`${HUB}/api/models/${model}`)).json();
    for (const name of siblings.map(({ rfilename }) => rfilename).filter((name) => NEEDED.test(name))) {
      console.log(`Downloading ${name}…`);
      await pipeline((await get(`${HUB}/${model}/resolve/main/${name}`)).body, createWriteStream(join(folder, name)));
    }
    console.log('Converting…');
    await convertToGguf(folder, join(folder, 'whole.gguf'));
    await run(quantise, [join(folder, 'whole.gguf'), join(folder, 'small.gguf'), QUANTISATION]);
    await rename(join(folder, 'small.gguf'), target);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
  return target;
}

async function freePort(): Promise<number> {
  await using probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  return probe.address().port;
}

/** Serves the weights on loopback, with the model's thinking turned off. */
export async function startLlama(weights: string) {
  const port = await freePort();
  const args = ['-m', weights, '--host', '127.0.0.1', '--port', String(port), '-c', '8192', '-np', '1', '--jinja'];
  const plain = ['--reasoning-budget', '0', '--chat-template-kwargs', '{"enable_thinking":false}'];
  const child = spawn(await program('llama-server'), [...args, ...plain], { stdio: ['ignore', 'ignore', 'pipe'] });
  const stop = () => void child.kill('SIGKILL');
  process.once('exit', stop);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  let said = '';
  child.stderr.on('data', (chunk) => (said = (said + chunk).slice(-2000)));
  const origin = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${origin}/health`).catch(() => undefined))?.ok) {
    if (child.exitCode !== null || child.signalCode !== null) throw new Error(`llama-server ended:\n${said}`);
    await delay(200);
  }
  return { url: `${origin}/v1`, [Symbol.dispose]: stop };
}
