import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { settingsHandlers } from '../../../electron/shell/ipc/handlers/settings.ts';
import { Models } from '../../../electron/shell/data/models.ts';
import { exportHistory } from '../../../electron/store/copies/export.ts';
import { ConversationLog } from '../../../electron/store/logs/conversation-log.ts';
import { payloads } from '../../../shared/app/ipc.ts';
import { DEFAULT_SETTINGS } from '../../../shared/app/settings.ts';
import { DEFAULT_MODEL_SETTINGS } from '../../../shared/models/models.ts';
import { reply, startModelServer, type ModelServer } from '../../fixtures/model-server.ts';
import { contents, mustOpen, newHome, tempFolder } from '../store/fixtures.ts';

const QUESTION = {
  agent: 'finder',
  mode: 'practice',
  instructions: 'Answer.',
  input: 'Well?',
  schema: z.object({ fine: z.boolean() }),
};

async function setUp(overrides: (server: ModelServer) => object = () => ({})) {
  const parts = new AsyncDisposableStack();
  onTestFinished(() => parts.disposeAsync());
  const home = newHome();
  const server = parts.use(await startModelServer(() => ({ fine: true })));
  const store = parts.use(await mustOpen(home));
  const log = parts.use(new ConversationLog(home.folder, store));
  const models = parts.use(new Models(store, { overrides: overrides(server), log, onChange: () => undefined }));
  const endpoint = { provider: 'openai', url: server.openaiUrl, model: 'scripted', sees: false };
  const ask = () => models.ask(QUESTION, new AbortController().signal);
  const trail = () => store.audit.latest('practice', 50).map(({ summary }) => summary);
  return { home, server, store, models, endpoint, ask, trail };
}

test('a key goes to the origin that it was saved for, and not to an address edited later', async () => {
  const { server, models, endpoint, ask } = await setUp();
  await using other = await startModelServer(server.script);
  models.saveKey('practice', endpoint, server.key);
  models.change('practice', { choice: endpoint });
  await ask();
  expect(server.received[0].headers.authorization).toBe(`Bearer ${server.key}`);

  const moved = { ...endpoint, url: other.openaiUrl };
  models.change('practice', { choice: moved });
  await Promise.all([ask(), models.test(moved), models.list(moved)]);
  expect(other.received.length).toBeGreaterThanOrEqual(3);
  expect(JSON.stringify(other.received)).not.toContain(server.key);
});

test('a key is not in the state, the calls, the trail, an export or a log, even when the service quotes it', async () => {
  const { home, store, models, endpoint, ask, trail } = await setUp();
  const key = 'a-wrong-key-that-is-quoted-1234';
  models.saveKey('practice', endpoint, key);
  models.change('practice', { choice: endpoint, debugLog: true });
  await expect(ask()).rejects.toMatchObject({ problem: 'bad-key' });
  await exportHistory(store, 'practice', 'json', join(home.folder, 'export.json'));

  const { modelCalls } = store;
  const shown = [
    models.state,
    await models.test(endpoint),
    modelCalls.list('practice', {}),
    modelCalls.exchange('practice', 1),
  ];
  expect(JSON.stringify([shown, trail(), contents(home.folder)])).not.toContain('a-wrong-key');
  expect(models.state.keys).toEqual([{ holder: new URL(endpoint.url).origin, ending: '1234' }]);
});

test('no part of a short key is shown, and none is kept for an address that is not encrypted', async () => {
  const { models } = await setUp();
  models.saveKey('practice', { provider: 'gemini' }, 'hunter2');
  expect(() => models.saveKey('practice', { provider: 'openai', url: 'http://192.168.1.9/v1' }, 'k')).toThrow('https');
  expect(models.state.keys).toEqual([{ holder: 'gemini', ending: null }]);
});

test('every change is on the audit trail, and what is left out of one stays', async () => {
  const { models, trail } = await setUp();
  const choice = { provider: 'gemini', model: 'gemini-4-neon' };
  models.saveKey('practice', choice, 'key');
  models.change('practice', { choice });
  models.change('practice', {
    choice: undefined,
    monthlyCapUsdMicros: null,
    prices: DEFAULT_MODEL_SETTINGS.prices.slice(1),
  });
  models.forgetKey('practice', 'gemini');
  expect(trail()).toEqual([
    'Saved a key for Gemini.',
    'Changed the language model from none to gemini-4-neon at Gemini.',
    'Changed the monthly cap for models from $5.00 to none.',
    'Changed the price of gemini-3.8-flash from $0.75 in and $3.75 out to none.',
    'Removed the key for Gemini.',
  ]);
  expect(models.state).toMatchObject({ inUse: choice, keys: [] });
});

test('saving the other settings leaves the model’s alone', async () => {
  const { store, models, endpoint } = await setUp();
  models.change('practice', { choice: endpoint });
  const limits = { billMinor: 100, cardMinor: 100, transferMinor: 100, goldMinor: 100, dailyMinor: 100 };
  const settings = { theme: 'dark', limits, settleSeconds: { practice: 30, real: 7200 } };
  const save = settingsHandlers({ store, banks: { mode: 'practice' } })['settings:save'];
  save(payloads.main['settings:save'].parse(settings));
  expect(store.settings.get()).toEqual({ ...DEFAULT_SETTINGS, ...settings });
  expect(models.state.inUse).toEqual(endpoint);
});

test('a Gemini key in the shell leaves the saved model in use, and Settings reports no override', async () => {
  const { server, models, endpoint, ask } = await setUp(({ key, geminiUrl }) => ({ geminiKey: key, geminiUrl }));
  expect([models.available, models.state.inUse, models.state.variables]).toEqual([false, null, []]);
  models.change('practice', { choice: endpoint });
  await ask();
  expect([models.searches, models.state.inUse, models.state.variables]).toEqual([false, endpoint, []]);
  expect(JSON.stringify(server.received)).not.toContain(server.key);

  models.change('practice', { choice: { provider: 'gemini', model: 'gemini-3.8-flash' } });
  await ask();
  expect(server.asked.map(({ api }) => api)).toEqual(['openai', 'gemini']);
  expect(models.state.variables).toContain('GEMINI_API_KEY');
});

test('variables override Settings without being saved, and their calls count towards the cap', async () => {
  const { server, models, endpoint, ask } = await setUp(({ key, geminiUrl }) => ({
    model: 'gemini-3.8-flash',
    geminiKey: key,
    geminiUrl,
  }));
  models.change('practice', { choice: endpoint, monthlyCapUsdMicros: 1 });
  await ask();
  await expect(ask()).rejects.toMatchObject({ problem: 'over-cap' });
  expect(server.asked).toMatchObject([{ api: 'gemini' }]);
  expect(models.state).toMatchObject({
    settings: { choice: endpoint },
    inUse: { provider: 'gemini' },
    keys: [],
    keysFromVariables: ['gemini'],
    variables: ['GEMINI_API_KEY', 'FINPILOT_GEMINI_URL', 'FINPILOT_MODEL'],
  });
});

test('a call is on disk at its cautious cost when the service gets it, and is corrected by the answer', async () => {
  const { home, server, store, models, endpoint, ask } = await setUp();
  const prices = [{ model: 'scripted', inputUsd: 1, outputUsd: 10, from: null }];
  models.change('practice', { choice: endpoint, prices });
  const folder = join(tempFolder(), 'as-a-kill-leaves-it');
  let revision = 0;
  server.script = () => {
    cpSync(home.folder, folder, { recursive: true });
    revision = models.state.callsRevision;
    return { fine: true };
  };
  await ask();
  expect(store.modelCalls.list('practice', {}).calls).toMatchObject([{ outcome: 'answered', costUsdMicros: 1800 }]);
  expect(models.state.callsRevision).not.toBe(revision);

  using killed = await mustOpen({ ...home, folder });
  expect(killed.modelCalls.list('practice', {}).calls).toMatchObject([{ outcome: 'unanswered', cautious: true }]);
  expect(killed.modelCalls.spentThisMonth()).toBeGreaterThan(8192 * 10);
});

test('closing cuts a test short, and records it first', async () => {
  const { server, store, models, endpoint } = await setUp();
  server.script = reply.silence;
  const testing = expect(models.test(endpoint)).rejects.toThrow('closed');
  await vi.waitUntil(() => server.asked.length > 0, { timeout: 10_000 });
  await models[Symbol.asyncDispose]();
  expect(store.modelCalls.list('practice', {}).calls).toMatchObject([{ outcome: 'stopped' }]);
  await testing;
});
