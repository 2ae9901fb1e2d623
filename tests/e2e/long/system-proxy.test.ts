import { once } from 'node:events';
import { createServer, request as forward, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from '../../fixtures/app.ts';
import { reply, startModelServer } from '../../fixtures/model-server.ts';
import { ACCOUNT, freePort, startWhatsAppStandIn, textMessage } from '../../fixtures/whatsapp.ts';

async function listen(server: Server): Promise<string> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Forwards to loopback only, and drops a connection whenever the server behind it does. */
async function startProxy() {
  const seen: string[] = [];
  const server = createServer((request, response) => {
    const { url = '', method, headers } = request;
    if (URL.parse(url)?.hostname !== '127.0.0.1') return void response.writeHead(403).end();
    seen.push(url);
    const onward = forward(url, { method, headers, agent: false }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  const close = () => server.close().closeAllConnections();
  return { url: await listen(server), seen, close, [Symbol.dispose]: close };
}

test('models, WhatsApp and speech go through the proxy, and no request is resent', async ({ launch }) => {
  using proxy = await startProxy();
  await using models = await startModelServer();
  const webhookPort = await freePort();
  using meta = await startWhatsAppStandIn(webhookPort);
  await using hub = createServer((_request, response) => response.end(Buffer.alloc(500_000)));
  const hubUrl = await listen(hub);
  const app = await launch({
    env: { ...models.env.gemini, FINPILOT_WHATSAPP_URL: meta.url, HF_ENDPOINT: hubUrl },
    // Chromium never uses a proxy for loopback unless it is told to.
    args: [`--proxy-server=${proxy.url}`, '--proxy-bypass-list=<-loopback>'],
  });
  await app.bankPage();
  const invoke = (channel: string, input?: object) =>
    app.main.evaluate(([channel, input]) => window.finpilot.invoke(channel, input), [channel, input]);
  const proxied = (origin: string) => proxy.seen.filter((url) => url.startsWith(`${origin}/`));

  const gemini = { provider: 'gemini', model: 'gemini-3.8-flash' };
  const openai = { provider: 'openai', url: models.openaiUrl, model: 'scripted', sees: false };
  const answerTo = async (endpoint: object, answer: unknown) => {
    models.script = () => answer;
    const { message } = (await invoke('models:test', endpoint)).value;
    expect(proxied(models.geminiUrl)).toHaveLength(models.received.length);
    return message;
  };
  for (const endpoint of [gemini, openai]) {
    expect(await answerTo(endpoint, { fruit: 'mango' })).toContain('answered');
    // The last connection is still open, and Chromium would send this twice if it reused that.
    expect(await answerTo(endpoint, reply.hangUp())).toContain('could not be reached');
  }
  const elsewhere = reply.raw(307, '', { location: `${models.openaiUrl}/elsewhere` });
  expect(await answerTo(openai, elsewhere)).toContain('does not follow');
  expect(models.received).toHaveLength(5);

  await invoke('channels:save-account', ACCOUNT);
  await invoke('channels:configure', { via: 'whatsapp', on: true, port: webhookPort });
  await invoke('channels:pair');
  await meta.deliver(textMessage((await invoke('app:state')).value.channels.whatsapp.pairing.code));
  await expect.poll(meta.replies).toEqual([expect.stringContaining('now paired')]);
  expect(proxied(meta.url)).toHaveLength(1);

  expect((await invoke('voice:download', { model: 'base' })).message).toContain('not the expected model');
  expect(proxied(hubUrl)).toEqual([expect.stringContaining('vocab.json')]);

  // With the proxy down nothing goes around it, and a request that never left costs nothing.
  proxy.close();
  expect(await answerTo(gemini, { fruit: 'mango' })).toContain('could not be reached');
  expect(models.received).toHaveLength(5);
  const { calls } = (await invoke('models:calls', {})).value;
  expect(calls).toHaveLength(6);
  expect(calls[0].costUsdMicros).toBe(0);
});
