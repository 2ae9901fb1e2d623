import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { downloadBytes } from '../../../electron/channels/speech/catalogue.ts';
import { convertCheckpoint } from '../../../electron/channels/speech/convert.ts';
import { downloadModel } from '../../../electron/channels/speech/download.ts';
import { ModelShelf } from '../../../electron/channels/speech/model-shelf.ts';
import { scratchFolder, tinyCheckpoint } from './checkpoint.ts';
import { standInEngine } from './stand-in-engine.ts';

const FILES = tinyCheckpoint('F16');
const WHOLE = ['decoder.onnx', 'encoder.onnx', 'tokens.txt'];
const WEIGHTS = FILES['model.safetensors'];

const PUBLISHED = Object.entries(FILES).map(([name, body]) => ({
  source: 'maker/tiny/resolve/abc',
  name,
  bytes: body.length,
  sha256: createHash('sha256').update(body).digest('hex'),
}));

/** `weights` answers for the large file; the others are served as they are. */
async function startHub(weights = (_request, response) => response.end(WEIGHTS)) {
  const server = createServer((request, response) => {
    if (!request.url.startsWith('/maker/tiny/resolve/abc/')) response.writeHead(404).end();
    else if (request.url.endsWith('.safetensors')) weights(request, response);
    else response.end(FILES[basename(request.url)]);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

async function shelfOn(hub, { load = () => '', model = PUBLISHED, folder } = {}) {
  folder ??= await scratchFolder();
  const seen = [];
  const { spawn } = standInEngine((job) =>
    job.kind === 'convert' ? convertCheckpoint(job.folder, job.target) : load(),
  );
  const onChange = () => seen.push(shelf.installing?.received);
  const shelf = new ModelShelf({ folder, hub, catalogue: { base: model }, spawn, onChange });
  return { shelf, folder, seen };
}

describe('a download', () => {
  async function fetchWeights(weights, stallMs = 30_000) {
    const [hub, folder] = [await startHub(weights), await scratchFolder()];
    const { signal } = new AbortController();
    await downloadModel(PUBLISHED, {
      hub,
      folder,
      signal,
      onBytes() {},
      patience: { stallMs, retryMs: [0, 0] },
    });
    return readFile(join(folder, 'model.safetensors'));
  }
  const breakOff = (response, body) => response.write(body, () => response.socket.end());

  test('carries on from where each broken connection left it', async () => {
    const starts = [];
    const got = await fetchWeights((request, response) => {
      const start = Number(/\d+/.exec(request.headers.range ?? '0')[0]);
      starts.push(start);
      response.writeHead(start > 0 ? 206 : 200, { 'content-length': WEIGHTS.length - start });
      breakOff(response, WEIGHTS.subarray(start, start + 2_000_000));
    });
    expect(got.equals(WEIGHTS)).toBe(true);
    expect(starts.at(-1)).toBeGreaterThanOrEqual(WEIGHTS.length - 2_000_000);
  });

  test('copes with a server that ignores ranges', async () => {
    let asked = 0;
    const got = await fetchWeights((_request, response) =>
      asked++ === 0 ? breakOff(response, WEIGHTS.subarray(0, 100_001)) : response.end(WEIGHTS),
    );
    expect(got.equals(WEIGHTS)).toBe(true);
  });

  test('gives up on a server that keeps failing, or that says nothing', async () => {
    await expect(fetchWeights((_request, response) => response.writeHead(503).end())).rejects.toThrow(
      'Check your connection',
    );
    await expect(fetchWeights(() => undefined, 50)).rejects.toThrow('Check your connection');
  });
});

describe('the shelf', () => {
  test('downloads, converts and keeps the model alone, and reports its progress', async () => {
    const { shelf, folder, seen } = await shelfOn(await startHub());
    expect(await shelf.download('base')).toBe(true);
    expect(await readdir(folder)).toEqual(['base']);
    expect(await readdir(shelf.folderOf('base'))).toEqual(WHOLE);
    expect(seen.slice(-3)).toEqual([downloadBytes(PUBLISHED), null, undefined]);
    await shelf.remove('base');
    expect([shelf.installed, await readdir(folder)]).toEqual([[], []]);
  });

  test.for([
    ['a refusal', (response) => response.writeHead(403).end(), 'refused the download (error 403)'],
    ['other bytes', (response) => response.end(Buffer.alloc(WEIGHTS.length)), 'not the expected model'],
    ['a sign-in page', (response) => response.end('<h1>Hotel Wi-Fi</h1>'), 'not the expected model'],
    ['too much', (response) => response.write(Buffer.concat([WEIGHTS, WEIGHTS])), 'not the expected model'],
  ])('is left empty by %s', async ([, answer, message]) => {
    const { shelf, folder } = await shelfOn(await startHub((_request, response) => answer(response)));
    await expect(shelf.download('base')).rejects.toThrow(message);
    expect([shelf.installed, shelf.installing, await readdir(folder)]).toEqual([[], null, []]);
  });

  test('takes one installation at a time, and a cancelled one leaves nothing', async () => {
    const { shelf, folder } = await shelfOn(await startHub((_, response) => response.write(WEIGHTS.subarray(0, 9000))));
    const done = shelf.download('base');
    await vi.waitUntil(() => shelf.installing.received > 9000, 20_000);
    await expect(shelf.download('base')).rejects.toThrow('Another speech model');
    await shelf.cancel();
    expect([await done, await readdir(folder)]).toEqual([false, []]);
  });

  test('refuses at once a model that the disk has no room for', async () => {
    const model = [{ ...PUBLISHED[0], bytes: 1e17 }];
    await expect((await shelfOn(await startHub(), { model })).shelf.download('base')).rejects.toThrow(
      'free disk space',
    );
  });

  test('clears what a crash left, and keeps the old model when a new one does not load', async () => {
    const folder = await scratchFolder();
    for (const left of ['own', 'unfinished/model']) {
      await mkdir(join(folder, left), { recursive: true });
      await writeFile(join(folder, left, 'old'), '');
    }
    const source = await scratchFolder(FILES);
    const load = vi.fn().mockRejectedValueOnce(new Error('Bad tensor.'));
    const { shelf } = await shelfOn('', { folder, load });

    await expect(shelf.takeFrom(source)).rejects.toThrow('cannot use that model. Bad tensor.');
    expect(await readdir(shelf.folderOf('own'))).toEqual(['old']);
    expect(await shelf.takeFrom(source)).toBe(true);
    expect(await readdir(shelf.folderOf('own'))).toEqual(WHOLE);
    expect([await readdir(folder), await readdir(source)]).toEqual([['own'], Object.keys(FILES).sort()]);
  });
});
