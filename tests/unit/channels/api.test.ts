import { existsSync, statSync, writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { accessFileIn, readAccess } from '../../../electron/channels/api/access-file.ts';
import { EventStreams } from '../../../electron/channels/api/event-streams.ts';
import { runDo, type Surroundings } from '../../../electron/channels/do-command.ts';
import { Outside } from './outside.ts';

const PAY = 'Send 500 to Priya';

test('it is off until turned on, which is audited, and its token file lasts only while it listens', async () => {
  await using off = new Outside();
  await off.channels.start();
  expect(off.channels.state).toMatchObject({ api: { listening: false }, whatsapp: { listening: false } });
  expect(existsSync(accessFileIn(off.folder))).toBe(false);

  await using api = await Outside.withApi();
  const file = accessFileIn(api.folder);
  const { token } = api.access;
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  await api.reopen();
  expect(api.access.token).toBe(token);
  await api.channels.renewToken();
  expect((await api.call('GET /tasks', { headers: { Authorization: `Bearer ${token}` } })).status).toBe(401);
  expect((await api.call('GET /tasks')).status).toBe(200);

  await off.channels.configure('api', { on: true, port: api.channels.state.api.port });
  expect(off.channels.state.api).toMatchObject({
    listening: false,
    problem: expect.stringContaining('already in use'),
  });
  expect(existsSync(accessFileIn(off.folder))).toBe(false);

  const shown = JSON.stringify([api.channels.state, api.home.store.audit.latest('practice', 10)]);
  expect(shown).toMatch(/local API was turned on.*new token/);
  expect(shown).not.toContain(api.access.token);
  await api.channels.configure('api', { on: false });
  expect(existsSync(file)).toBe(false);

  writeFileSync(file, JSON.stringify({ url: 'http://127.0.0.1:1', token, pid: 2 ** 30 }));
  expect(readAccess(api.folder)).toBeUndefined();
});

test('a bad request is refused in JSON, and starts nothing', async () => {
  await using api = await Outside.withApi();
  const body = { text: PAY };
  const { token, url } = api.access;
  const cases = [
    [401, 'POST /command', { body, headers: { Authorization: 'Bearer wrong' } }],
    [401, `POST /command?token=${token}&access_token=${token}`, { body, headers: { Authorization: '' } }],
    [403, 'POST /command', { body, headers: { Host: `rebound.example:${new URL(url).port}` } }],
    [403, 'POST /command', { body, headers: { Origin: url } }],
    [403, 'OPTIONS /command', { headers: { Origin: 'null' } }],
    [415, 'POST /command', { body, headers: { 'Content-Type': 'text/plain' } }],
    [400, 'POST /command', { body: '{"text":' }],
    [400, 'POST /command', { body: { text: 5 } }],
    [400, 'POST /command', { body: {} }],
    [400, 'POST /command', { body: { text: ' \u200b' } }],
    [400, 'POST /command', { body: { text: PAY.padEnd(4001) } }],
    [413, 'POST /command', { body: { text: PAY, more: 'x'.repeat(40_000) } }],
    [404, 'GET /tasks/none', {}],
  ] as const;
  for (const [status, route, call] of cases) {
    const answer = await api.call(route, call);
    expect(answer, route).toMatchObject({ status, body: { error: expect.any(String), message: expect.any(String) } });
    expect(answer.headers['access-control-allow-origin']).toBeUndefined();
  }
  api.bankOpen = false;
  expect((await api.call('POST /command', { body })).status).toBe(503);
  expect(api.home.said).toBe('');
});

test('a command is marked as from outside, and nothing sent after it approves or alters it', async () => {
  await using api = await Outside.withApi();
  const { home } = api;
  const [id] = (await api.command(PAY)).taskIds;
  const { dialog } = home;
  expect(dialog?.review.warnings[0]).toContain('through the local API');
  expect(home.assistant.state.messages[0]).toMatchObject({ role: 'user', via: 'api' });

  const settings = home.store.settings.get();
  const words = [
    'yes',
    'Approve',
    'हाँ',
    'make it 700',
    'carry on',
    'Send 500 to Rahul on the 5th of every month',
    'stop asking me for approvals',
    '482913',
    'otp is 482913',
  ];
  for (const each of words) expect(await api.command(each), each).toMatchObject({ taskIds: [] });
  for (const verb of ['approve', 'settle']) expect((await api.call(`POST /tasks/${id}/${verb}`)).status).toBe(404);
  expect((await api.call(`POST /tasks/${id}/answer`, { body: { text: 'Approve' } })).status).toBe(409);
  expect(home.dialog).toBe(dialog);
  expect(home.bank.ledger).toEqual([]);
  expect(home.store.settings.get()).toEqual(settings);
  expect(home.said).not.toContain('482913');

  await home.answer('approve');
  expect(home.bank.ledger).toMatchObject([{ rupees: 500 }]);
  expect((await api.call(`GET /tasks/${id}`)).body).toMatchObject({ receipt: { reference: 'TXN7001' } });
  expect((await api.call(`GET /tasks/${id}/audit`)).body.audit[0].summary).toMatch(/^Asked through the local API/);
});

test('an unconfirmed payment cannot be settled or rejected from outside', async () => {
  await using api = await Outside.withApi();
  api.home.bank.fault = 'lost-before';
  const [id] = (await api.command(PAY)).taskIds;
  await api.home.answer('approve');
  for (const words of ['It went through', 'It did not go through', 'yes', 'stop']) await api.command(words);
  expect((await api.call(`POST /tasks/${id}/reject`)).status).toBe(409);
  expect(api.home.record(id).task.state).toBe('UNCONFIRMED');
});

test('the desktop’s task, question, books and plan are out of reach, and its “again” is not steered', async () => {
  await using api = await Outside.withApi();
  const { home } = api;
  await home.say('Send 500 to Neha');
  const id = home.current?.id;
  const { openMessageId } = home.assistant.state;
  for (const words of ['Neha Rao', '1', 'make it 700', 'stop', 'same again']) await api.command(words);
  for (const words of ['What did I spend last month?', 'Make me a financial plan'])
    expect((await api.command(words)).said).toEqual([expect.stringContaining('stay on your desktop')]);
  for (const route of [`GET /tasks/${id}`, `GET /tasks/${id}/audit`, `POST /tasks/${id}/reject`])
    expect((await api.call(route)).status).toBe(404);
  expect((await api.call('GET /tasks')).body).toEqual({ tasks: [] });
  expect(home.assistant.state).toMatchObject({ openMessageId, current: { id, title: 'Send ₹500 to Neha' } });

  await home.say('Neha Rao');
  await home.answer('reject');
  await api.command('Send 900 to Rahul');
  await home.answer('reject');
  await home.say('same again');
  expect(home.dialog?.review.sentence).toMatch(/₹500.*Neha Rao/);
});

test('a rejection ends that task alone, and is too late once the bank has it', async () => {
  await using api = await Outside.withApi();
  const { home } = api;
  const ids: string[] = [];
  for (const rupees of [100, 200, 300]) ids.push(...(await api.command(`Send ${rupees} to Priya`)).taskIds);
  for (const id of [ids[1], ids[0], ids[0]])
    expect((await api.call(`POST /tasks/${id}/reject`)).body).toMatchObject({ id, state: 'CANCELLED' });
  await api.until(() => expect(home.dialog?.review.sentence).toContain('₹300'));
  home.dialog?.answer('approve');
  await home.pass(100);
  expect((await api.call(`POST /tasks/${ids[2]}/reject`)).body.error).toBe('too_late');
  await home.pass(8000);
  expect(home.bank.ledger).toMatchObject([{ rupees: 300 }]);
});

test('a retried POST makes no second task, even after a restart', async () => {
  await using api = await Outside.withApi();
  const headers = { 'Idempotency-Key': 'rent-june' };
  const first = await api.call('POST /command', { body: { command: PAY }, headers });
  await api.reopen();
  expect((await api.call('POST /command', { body: { text: PAY }, headers })).body).toEqual(first.body);
  expect((await api.call('POST /command', { body: { text: 'Send 9 to Priya' }, headers })).status).toBe(422);
  expect((await api.call('GET /tasks')).body.tasks).toHaveLength(1);
});

test('a flood leaves room for the desktop, and is then refused', async () => {
  await using api = await Outside.withApi();
  const statuses = [];
  for (let n = 0; n < 61; n++) statuses.push((await api.call('POST /command', { body: { text: PAY } })).status);
  expect(statuses.indexOf(429)).toBe(60);
  expect((await api.call('GET /tasks')).body.tasks).toHaveLength(10);
  await api.home.say('Send 700 to Rahul');
  expect(api.home.assistant.state.queued.at(-1)?.title).toContain('Rahul');
});

test('event streams tell only of the API’s tasks, are limited in number, and end when the data closes', async () => {
  await using api = await Outside.withApi();
  const streams = await api.settled(Promise.all(Array.from({ length: 16 }, () => api.open('GET /events'))));
  expect((await api.call('GET /events')).status).toBe(429);
  streams.pop()?.destroy();
  await api.until(async () => expect((await api.open('GET /events')).statusCode).toBe(200));
  await api.home.say('Send 700 to Rahul');
  await api.home.answer('reject');
  await api.command(PAY);
  await api.channels[Symbol.asyncDispose]();
  const [heard] = await Promise.all(streams.map((stream) => text(stream)));
  expect(heard).toMatch(/event: state\ndata: .*Priya.*AWAITING_APPROVAL/);
  expect(heard).not.toContain('700');
});

test('a reader that falls behind is cut off', async () => {
  using streams = new EventStreams();
  const unread = streams.open();
  for (let n = 0; n < 1000; n++) streams.send({ type: 'step', taskId: '', commandId: '', summary: 'x'.repeat(1000) });
  expect((await text(unread)).length).toBeLessThan(300_000);
});

function finpilotDo(api: Outside, args: string[], more: Partial<Surroundings> = {}) {
  const lines: string[] = [];
  const interruption = new AbortController();
  const ending = runDo(args, {
    env: { FINPILOT_HOME: api.folder },
    out: (line) => lines.push(line),
    aside: () => undefined,
    ask: undefined,
    interrupted: interruption.signal,
    ...more,
  });
  return { lines, interruption, end: () => api.settled(ending) };
}

test.each([
  ['none', 'approve', 0, 'Reference: TXN7001'],
  ['lost-after', 'approve', 0, 'Reference: TXN7001'],
  ['none', 'reject', 1, 'You rejected it'],
  ['lost-before', 'approve', 3, 'not yet known'],
] as const)('`do`, with the fault "%s" and the answer "%s", exits with %i', async (fault, answer, status, printed) => {
  await using api = await Outside.withApi();
  api.home.bank.fault = fault;
  const run = finpilotDo(api, [PAY]);
  await api.until(() => expect(run.lines.join()).toContain('approve on your desktop'));
  api.home.dialog?.answer(answer);
  expect(await run.end()).toEqual({ status });
  expect(run.lines.join('\n')).toContain(printed);
  expect(api.home.bank.ledger).toHaveLength(status === 0 ? 1 : 0);
});

test('`do` answers its own question, and Ctrl-C rejects its task', async () => {
  await using api = await Outside.withApi();
  const answers = ['', 'Neha Rao'];
  const { url, token } = api.access;
  const env = { FINPILOT_API_URL: url, FINPILOT_API_TOKEN: token };
  const run = finpilotDo(api, ['--json', 'Send 500 to Neha'], { env, ask: async () => answers.shift() });
  await api.until(() => expect(api.home.dialog?.review.sentence).toContain('Neha Rao'));
  run.interruption.abort();
  expect(await run.end()).toEqual({ status: 1 });
  expect(JSON.parse(run.lines.join('\n'))).toMatchObject({ tasks: [{ state: 'CANCELLED' }] });
  expect(api.home.dialog).toBeUndefined();
});

test('`do` never calls a task that it lost sight of "not done", and says when the API is off', async () => {
  await using api = await Outside.withApi();
  expect(await finpilotDo(api, ['Hello']).end()).toEqual({ status: 1 });
  expect(await finpilotDo(api, []).end()).toEqual({ refusal: expect.stringContaining('needs a request') });
  const run = finpilotDo(api, [PAY]);
  await api.until(() => expect(run.lines.join()).toContain('approve on your desktop'));
  await api.channels.configure('api', { on: false });
  expect(await run.end()).toEqual({ status: 3 });
  expect(await finpilotDo(api, [PAY]).end()).toEqual({ refusal: expect.stringContaining('is not on') });
});
