import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Outside } from './outside.ts';
import { graphAddress, sendText } from '../../../electron/channels/whatsapp/graph.ts';
import { readDelivery } from '../../../electron/channels/whatsapp/payload.ts';
import { forWhatsApp } from '../../../electron/channels/whatsapp/wording.ts';
import {
  ACCOUNT,
  envelope,
  freePort,
  OWNER,
  signatureOf,
  startWhatsAppStandIn,
  textMessage,
} from '../../fixtures/whatsapp.ts';

const PAY = 'Send 500 to Priya';
const STRANGER = { from: '919811111111' };
const ago = (seconds: number) => ({ timestamp: String(Math.floor(Date.now() / 1000) - seconds) });

async function whatsApp(pairAs: object | null = {}) {
  const parts = new AsyncDisposableStack();
  const port = await freePort();
  const meta = parts.use(await startWhatsAppStandIn(port));
  const outside = parts.use(new Outside(meta.url));
  await outside.channels.saveAccount(ACCOUNT);
  await outside.channels.configure('whatsapp', { on: true, port });
  const state = () => outside.channels.state.whatsapp;
  const newCode = () => {
    outside.channels.pair();
    return (state().pairing as { code: string }).code;
  };
  const hears = (words: string | RegExp) => outside.until(() => expect(meta.replies().at(-1)).toMatch(words));
  if (pairAs) {
    await meta.deliver(textMessage(newCode(), pairAs));
    await hears('now paired');
  }
  const tasks = () => outside.home.store.tasks.search('practice', {}).tasks;
  const dispose = () => parts.disposeAsync();
  return { meta, outside, home: outside.home, state, newCode, hears, tasks, [Symbol.asyncDispose]: dispose };
}

test('the webhook verifies, checks the signature of the raw body, and offers nothing else', async () => {
  await using chat = await whatsApp();
  const { meta } = chat;
  const verify = (token: string) =>
    fetch(`${meta.webhook}?hub.mode=subscribe&hub.challenge=77&hub.verify_token=${token}`);
  expect(await (await verify(ACCOUNT.verifyToken)).text()).toBe('77');
  expect((await verify('wrong')).status).toBe(403);
  for (const path of ['/events', '/tasks']) expect((await fetch(new URL(path, meta.webhook))).status).toBe(404);

  const body = envelope({ messages: [textMessage(PAY)] });
  expect(await meta.post(body, '')).toBe(401);
  expect(await meta.post(body, signatureOf(body, 'another secret'))).toBe(401);
  expect(await meta.post(`${body} `, signatureOf(body))).toBe(401);
  expect(await meta.post('{')).toBe(400);
  expect(await meta.post(envelope({ messages: [textMessage(PAY)] }, '99999'))).toBe(200);
  expect(await meta.deliver(textMessage(PAY, STRANGER))).toBe(200);
  expect(chat.home.said).toBe('');
  expect(JSON.stringify([chat.state(), chat.home.store.audit.latest('practice', 9)])).not.toMatch(/stand-in|9800000/);
  expect(() => graphAddress('https://graph.example')).toThrow('on this computer');
});

test('a pairing code runs out after five wrong tries or five minutes', async () => {
  await using chat = await whatsApp(null);
  const code = chat.newCode();
  const wrong = String((Number(code) + 1) % 1e8).padStart(8, '0');
  await chat.meta.deliver(...[1, 2, 3, 4, 5].map(() => textMessage(wrong, STRANGER)), textMessage(code));
  expect(chat.state()).toMatchObject({ pairing: 'too-many-tries', senderEnding: null });
  const next = chat.newCode();
  await chat.home.pass(5 * 60_000);
  await chat.meta.deliver(textMessage(next), textMessage(PAY));
  expect(chat.state()).toMatchObject({ pairing: 'expired', senderEnding: null });
  expect([chat.meta.sent, chat.tasks()]).toEqual([[], []]);
});

test('a request is received, asked about and reported with its reference, and only the desktop approves', async () => {
  await using chat = await whatsApp();
  const { meta, home } = chat;
  await meta.deliver(textMessage('Send 500 to Neha'));
  await chat.hears(/Neha Kulkarni/);
  expect(meta.replies()[1]).toBe('Received: Send ₹500 to Neha.');
  await meta.deliver(textMessage('Neha Rao'));
  await chat.hears('approve on your desktop');
  expect(home.dialog?.review.warnings[0]).toContain('through WhatsApp');

  await meta.deliver(...['yes', 'Approve', '482913', 'status'].map((words) => textMessage(words)));
  await chat.outside.until(() =>
    expect(meta.replies().slice(-2).join()).toMatch(/^Passwords and codes.*approve on your desktop/),
  );
  expect(home.bank.ledger).toEqual([]);
  expect(home.said).not.toContain('482913');
  await home.answer('approve');
  await chat.hears('Reference: TXN7001');
  expect(home.bank.ledger).toMatchObject([{ payee: 'Neha Rao', rupees: 500 }]);
  expect(new Set(meta.sent.map(({ to }) => to))).toEqual(new Set([OWNER]));
});

test('duplicates, even after a restart, and stale, overtaken, forwarded or non-text messages start nothing', async () => {
  await using chat = await whatsApp();
  const { meta, home } = chat;
  await home.pass(3_600_000);
  await meta.deliver(textMessage('Send 1 to Priya', ago(601)));
  await chat.hears('late');
  const message = textMessage(PAY, ago(5));
  await meta.deliver(textMessage('stop'), message, message);
  await chat.hears('Stopped from WhatsApp');
  await chat.outside.reopen();
  await meta.deliver(message, textMessage('Send 2 to Priya', ago(60)));
  await chat.hears('out of order');
  await meta.deliver(textMessage('Send 3 to Priya', { context: { forwarded: true } }));
  await meta.deliver(textMessage('Send 4 to Priya', { type: 'audio' }), { nonsense: true });
  await chat.hears('only text');
  expect(chat.tasks()).toMatchObject([{ command: PAY, state: 'CANCELLED' }]);
});

test('a message that cannot be taken is not acknowledged, and one that was cut short is not run again', async () => {
  await using chat = await whatsApp();
  const [message, cutShort] = [textMessage(PAY), textMessage('Send 9 to Priya')];
  chat.outside.bankOpen = false;
  expect(await chat.meta.deliver(message)).toBe(503);
  chat.outside.bankOpen = true;
  chat.home.store.channels.saveDelivery('whatsapp', cutShort.id, null);
  expect(await chat.meta.deliver(message, cutShort)).toBe(200);
  expect(chat.tasks()).toMatchObject([{ command: PAY }]);
});

test('a reply is retried without its command, is not sent outside the window, and a failure shows in Settings', async () => {
  await using chat = await whatsApp();
  const { meta, home, outside } = chat;
  meta.refusals.push({ status: 500, code: 1 }, { status: 400, code: 130_429 });
  await meta.deliver(textMessage('Send 500 to Neha'));
  await chat.hears(/Neha Kulkarni/);
  expect(meta.replies().slice(1)).toEqual([/^Received/, /^On it/, /^Who/].map((start) => expect.stringMatching(start)));
  expect(chat.tasks()).toHaveLength(1);

  vi.setSystemTime(Date.now() + 25 * 3_600_000);
  await home.say('stop');
  meta.refusals.push({ status: 401, code: 190 });
  await meta.deliver(textMessage('Hello'));
  await outside.until(() => expect(chat.state().problem).toContain('access token'));
  await meta.deliver(textMessage('status'));
  await chat.hears(/^Send ₹500 to Neha: Stopped/);
  expect(meta.replies()).toHaveLength(5);
  await meta.post(envelope({ statuses: [{ status: 'read' }, { status: 'failed', errors: [{ code: 131_047 }] }] }));
  await outside.until(() => expect(chat.state().problem).toContain('24 hours'));
});

test.each([
  [400, 131_042, 'payment method', false],
  [400, 131_030, 'test number', false],
  [401, 0, 'refused the access token', false],
  [500, 3, 'permission', false],
  [403, 131_031, 'restricted', false],
  [400, 133_010, 'not registered', false],
  [400, 131_016, 'busy', true],
  [400, 999_999, 'its error 999999', false],
])('a refusal with status %i and code %i is explained', async (status, code, words, worthRetrying) => {
  using meta = await startWhatsAppStandIn(await freePort());
  meta.refusals.push({ status, code });
  const graph = { address: meta.url, account: ACCOUNT, signal: new AbortController().signal };
  const failure = await sendText(graph, { pairingId: 'p', phone: OWNER, lastWroteAt: 0 }, 'Hello');
  expect(failure).toEqual({ problem: expect.stringContaining(words), worthRetrying });
});

test('a sender known only by a business-scoped id is answered, and the next sender inherits nothing', async () => {
  const scoped = { from: undefined, from_user_id: 'IN.13491208655302741918' };
  await using chat = await whatsApp(scoped);
  const { meta } = chat;
  await meta.deliver(textMessage(PAY, { ...scoped, from_user_id: 'IN.2' }), textMessage(PAY, scoped));
  await chat.hears('approve on your desktop');
  expect(meta.sent.at(-1)).toMatchObject({ recipient: scoped.from_user_id });

  await chat.outside.channels.unpair();
  await meta.deliver(textMessage(chat.newCode()), textMessage('stop'), textMessage('status'));
  await chat.hears('Nothing has been started');
  expect(chat.tasks()).toMatchObject([{ state: 'AWAITING_APPROVAL' }]);
});

test('a reply hides account and card numbers, and keeps its reference when it is cut', () => {
  const text = forWhatsApp(
    `₹1,25,000 to 50100234567891, card 4111 1111 1111 1111. ${'x'.repeat(5000)}`,
    'Ref 612345678901',
  );
  expect(text).toMatch(/^₹1,25,000 to ••7891, card ••1111\. x+…\nRef 612345678901$/);
  expect(text).toHaveLength(4096);
});

test('no JSON makes the reader of deliveries throw', () => {
  const anywhere = fc.jsonValue().chain((odd) => fc.constantFrom(odd, JSON.parse(envelope({ messages: [odd] }))));
  fc.assert(
    fc.property(anywhere, (body) => void expect(readDelivery(body, ACCOUNT.phoneNumberId).messages).toEqual([])),
    { seed: 9 },
  );
});
