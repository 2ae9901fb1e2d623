import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { DEFAULT_MODEL_SETTINGS } from '../../../shared/models/models.ts';
import { reply } from '../../fixtures/model-server.ts';
import { bench, GOOD, never, PICTURE } from './bench.ts';

describe.each(['gemini', 'openai'] as const)('%s', (api) => {
  it('returns the answer, and records what was sent and what it cost', async () => {
    const { ask, server, calls } = await bench(api);
    expect(await ask({ picture: PICTURE })).toEqual(GOOD);
    const [{ instructions, input, image, schemaName, schema }] = server.asked;
    expect([image, schemaName]).toEqual([PICTURE.png, 'planner']);
    expect(instructions).toContain(JSON.stringify(schema));
    expect(calls).toMatchObject([
      {
        agent: 'planner',
        mode: 'practice',
        taskId: 't1',
        provider: api,
        sent: { instructions, input, picture: PICTURE },
        answer: JSON.stringify(GOOD),
        tokens: { input: 1000, output: 50, thinking: 30, cached: 200 },
        costUsdMicros: 1800,
        outcome: 'answered',
      },
    ]);
    expect(server.received[0].path + server.received[0].text).not.toContain(server.key);
  });

  it('sends any usual kind of schema in a form that the service takes', async () => {
    const answer = { kind: 'box', box: [1, 2, 3, 4], sure: true, note: 'ok', level: null, tags: [] };
    const { ask } = await bench(api, [{ answer }]);
    const coordinate = z
      .int()
      .min(0)
      .max(1000)
      .meta({ id: `coordinate-${api}` });
    const box = z.object({
      kind: z.literal('box'),
      box: z.tuple([coordinate, coordinate, coordinate, coordinate]),
      sure: z.literal(true),
      note: z.string().min(1).max(80).regex(/^\w+$/).optional(),
      level: z.literal([1, 'high', null]),
      tags: z.array(z.email()).max(500).default([]),
    });
    const schema = z.discriminatedUnion('kind', [
      box,
      z.object({ kind: z.literal('none'), odds: z.number().positive() }),
    ]);
    expect(await ask({ schema })).toEqual(answer);
  });

  it.each([
    ['prose', 'I would click Pay.', 'not one JSON object'],
    ['the wrong shape', { action: 'run-script', id: null }, '$.action'],
    ['endless nesting', '['.repeat(50_000) + ']'.repeat(50_000), 'not one JSON object'],
    ['an answer that was cut off, even if it parses', reply.cutOff(JSON.stringify(GOOD)), 'cut off'],
  ])('repairs %s', async (_name, bad, told) => {
    const { ask, server, outcomes } = await bench(api, [bad, GOOD]);
    expect(await ask()).toEqual(GOOD);
    expect(server.asked[1].input).toContain(told);
    expect(outcomes()).toEqual(['malformed', 'answered']);
  });

  it('repairs only once, for the schema and the objection together', async () => {
    const { failure, server } = await bench(api, ['nonsense', GOOD]);
    expect((await failure({ objection: () => 'There is no e1.' })).problem).toBe('malformed');
    expect(server.asked).toHaveLength(2);
  });

  it.each([
    ['a retired model', reply.noSuchModel(), 'no-such-model', 1, /Pick another/],
    ['a spent quota', reply.quotaSpent(), 'rate-limited', 1, /no (quota|credit) left/],
    ['a long rate limit', reply.rateLimited(600), 'rate-limited', 1, /in 10 minutes/],
    ['a rate limit that keeps coming', reply.rateLimited(1), 'rate-limited', 3, /too many requests/],
    ['a rate limit with no delay', reply.rateLimited(), 'rate-limited', 3, /in a minute/],
    ['overload', reply.overloaded(), 'overloaded', 3, /busy/],
    ['a proxy’s error page', reply.raw(502, '<html>Bad gateway</html>'), 'overloaded', 3, /busy/],
    ['a dropped connection', reply.hangUp(), 'unreachable', 3, /could not be reached/],
    ['a blocked answer', reply.blocked(), 'blocked', 1, /filters/],
    ['an empty answer', reply.empty(), 'empty', 3, /no answer/],
    ['a faulty request', reply.badRequest('Not in your area.'), 'refused', 1, /“Not in your area\.”/],
    [
      'a complaint that quotes the key',
      reply.badRequest('No: stand-in-key-4f9a1c, sk-a****c'),
      'refused',
      1,
      /“No: …, …”/,
    ],
  ])('reports %s', async (_name, answer, problem, tries, message) => {
    const { failure, server, calls, outcomes } = await bench(api, [answer]);
    expect(await failure()).toMatchObject({ problem, message: expect.stringMatching(message) });
    expect(outcomes()).toEqual(Array(tries).fill(problem));
    expect(calls.map((call) => call.sent.input)).toEqual(server.asked.map(({ input }) => input));
  });

  it('leaves a bad key alone until it changes', async () => {
    const { failure, ask, server, config, connections, calls } = await bench(api);
    config.choice = { ...connections[api], key: 'mistyped-key' };
    for (const error of [await failure(), await failure()]) {
      expect(error.problem).toBe('bad-key');
      expect(error.message).not.toContain('mistyped-key');
    }
    expect(server.received).toHaveLength(1);
    expect(calls[0].costUsdMicros).toBe(0);
    config.choice = connections[api];
    expect(await ask()).toEqual(GOOD);
  });

  it('leaves a spent quota alone for half an hour', async () => {
    const { failure, ask, server, clock, waits } = await bench(api, [reply.quotaSpent(), GOOD]);
    await failure();
    clock.now += 29 * 60_000;
    await failure();
    expect([server.received.length, waits]).toEqual([1, []]);
    clock.now += 60_000;
    expect(await ask()).toEqual(GOOD);
  });

  it('waits as long as a rate limit says, and backs off from overload', async () => {
    const { ask, waits } = await bench(api, [
      reply.rateLimited(36),
      GOOD,
      reply.overloaded(),
      reply.overloaded(),
      GOOD,
    ]);
    expect([await ask(), await ask()]).toEqual([GOOD, GOOD]);
    expect(waits).toEqual([36_000, 1000, 4000]);
  });

  it('waits no more than a minute in all', async () => {
    const { failure, waits } = await bench(api, [reply.rateLimited(36)]);
    await failure();
    expect(waits).toEqual([36_000]);
  });

  it('gives up on a silent service, at a cautious cost', async () => {
    const { failure, calls } = await bench(api, [reply.silence()], { timeLimits: { hostedMs: 30, localMs: 30 } });
    expect((await failure()).problem).toBe('timed-out');
    expect(calls).toMatchObject([{ outcome: 'timed-out', cautious: true }]);
  });

  it('sends nothing after Stop', async () => {
    const { ask, server, calls } = await bench(api);
    await expect(ask({}, AbortSignal.abort('stop'))).rejects.toBe('stop');
    expect([server.received, calls]).toEqual([[], []]);
  });

  it('stops in the middle of a call, and still records what was sent', async () => {
    const { ask, server, calls } = await bench(api);
    const stop = new AbortController();
    server.script = () => (stop.abort('stop'), reply.silence());
    await expect(ask({}, stop.signal)).rejects.toBe('stop');
    expect(calls).toMatchObject([{ outcome: 'stopped', sent: { input: server.asked[0].input } }]);
  });

  it('stops in the middle of a wait', async () => {
    const { ask, calls } = await bench(api, [reply.rateLimited(59)], { wait: undefined });
    const stop = new AbortController();
    const asking = ask({}, stop.signal);
    await expect.poll(() => calls.length, { interval: 5, timeout: 10_000 }).toBe(1);
    stop.abort('stop');
    await expect(asking).rejects.toBe('stop');
  });

  it('tests a connection afresh, without waiting, and says what it found', async () => {
    const answers = [reply.quotaSpent(), reply.overloaded(), { fruit: 'mango' }, GOOD];
    const { gateway, failure, ask, connections, waits, calls } = await bench(api, answers);
    const { endpoint, key } = connections[api];
    await failure();
    expect(await gateway.test(endpoint, key, never)).toEqual({ ok: false, message: expect.stringContaining('busy') });
    expect(await gateway.test(endpoint, key, never)).toEqual({
      ok: true,
      message: `${endpoint.model} answered in 0.1 seconds.`,
    });
    expect([waits, calls.at(-1)?.mode]).toEqual([[], null]);
    expect(await ask()).toEqual(GOOD);
  });

  it('lists no models for a bad key', async () => {
    const { gateway, connections } = await bench(api);
    await expect(gateway.list(connections[api].endpoint, 'wrong', never)).rejects.toMatchObject({ problem: 'bad-key' });
  });
});

describe('Gemini', () => {
  const candidate = (parts: object[], finishReason?: string) =>
    reply.raw(200, { candidates: [{ content: { parts }, finishReason }] });

  it('keeps thoughts out of the answer, and joins its parts', async () => {
    const parts = [
      { text: '{"action":"done","id":null}', thought: true },
      { text: '{"action":"click",' },
      { text: '"id":"e1"}' },
    ];
    const { ask, calls } = await bench('gemini', [candidate(parts, 'STOP')]);
    expect(await ask()).toEqual(GOOD);
    expect(calls).toMatchObject([{ tokens: null, cautious: true }]);
  });

  it.each([
    ['SAFETY', 'blocked'],
    ['RECITATION', 'blocked'],
    ['BLOCKLIST', 'blocked'],
    ['PROHIBITED_CONTENT', 'blocked'],
    ['SPII', 'blocked'],
    ['MAX_TOKENS', 'malformed'],
    ['MALFORMED_FUNCTION_CALL', 'malformed'],
    ['MISSING_THOUGHT_SIGNATURE', 'malformed'],
    ['CONTINUATION', 'malformed'],
    [undefined, 'malformed'],
  ])('takes no answer that ends with %s', async (reason, problem) => {
    const { failure } = await bench('gemini', [candidate([{ text: JSON.stringify(GOOD) }], reason)]);
    const error = await failure();
    expect([error.problem, error.message.includes('personal details')]).toEqual([problem, reason === 'SPII']);
  });

  it('counts the tokens of a blocked prompt', async () => {
    const blocked = reply.raw(200, {
      promptFeedback: { blockReason: 'OTHER' },
      usageMetadata: { promptTokenCount: 7 },
    });
    const { failure, calls } = await bench('gemini', [blocked]);
    expect((await failure()).problem).toBe('blocked');
    expect(calls[0].costUsdMicros).toBe(7);
  });

  it.each([
    [429, 'Your prepayment credits are depleted. Please go to AI Studio to manage your project and billing.'],
    [429, 'Your project has exceeded its monthly spending cap.'],
    [402, 'Payment required.'],
  ])('does not retry once the credit is spent: %i %s', async (code, message) => {
    const { failure, server } = await bench('gemini', [reply.raw(code, { error: { code, message } })]);
    expect((await failure()).message).toContain('no credit left');
    expect(server.received).toHaveLength(1);
  });

  it('does not retry a search that the key has no quota for, and still answers other questions', async () => {
    const { gateway, ask, calls } = await bench('gemini', [reply.rateLimited(), GOOD]);
    await expect(gateway.search('What is the repo rate?', 'real', never)).rejects.toThrow('no web search quota');
    expect(calls).toMatchObject([{ costUsdMicros: 0 }]);
    expect(await ask()).toEqual(GOOD);
  });

  it.each([
    ['gemini-3.5-flash', 2220],
    ['gemini-3.1-pro-preview', 2960],
  ])('counts %s at its own price', async (model, costUsdMicros) => {
    const { ask, server, config, calls } = await bench('gemini');
    config.prices = DEFAULT_MODEL_SETTINGS.prices;
    config.choice = { endpoint: { provider: 'gemini', model }, key: server.key };
    await ask();
    expect(calls).toMatchObject([{ costUsdMicros, cautious: false }]);
  });

  it('reads an error that is nested in another', async () => {
    const inner = { error: { code: 429, message: 'Slow down.', details: [{ retryDelay: '2.5s' }] } };
    const outer = { error: { code: 500, message: JSON.stringify(inner, null, 2), details: [{ reason: 'PROXY' }] } };
    const { ask, waits } = await bench('gemini', [reply.raw(500, outer), GOOD]);
    await ask();
    expect(waits).toEqual([2500]);
  });

  it.each([
    ['gemini-3.8-flash', 'LOW'],
    ['gemini-4-neon', 'LOW'],
    ['gemini-flash-latest', 'LOW'],
    ['gemini-2.5-flash-lite', undefined],
  ])('asks %s for the thinking level %s', async (model, level) => {
    const { ask, server, config } = await bench('gemini');
    config.choice = { endpoint: { provider: 'gemini', model }, key: server.key };
    await ask();
    expect(server.asked[0].body.generationConfig.thinkingConfig?.thinkingLevel).toBe(level);
  });

  it('does without a thinking level that is refused', async () => {
    const { ask, server } = await bench('gemini', [reply.badRequest('Thinking level is not supported.'), GOOD]);
    await ask();
    expect(server.asked[1].body.generationConfig).not.toHaveProperty('thinkingConfig');
  });

  it.each([
    ['gemini-2.5-flash', 'key', 'no-such-model'],
    ['gemini-3.8-flash', undefined, 'bad-key'],
    ['gemini-3.8-flash', 'two\nlines', 'bad-key'],
  ])('sends nothing for %s with the key %j', async (model, key, problem) => {
    const { failure, server, config } = await bench('gemini');
    config.choice = { endpoint: { provider: 'gemini', model }, key };
    expect([(await failure()).problem, server.received]).toEqual([problem, []]);
  });

  it('lists the living chat models, from every page', async () => {
    const { gateway, server } = await bench('gemini');
    const ids = [
      'gemini-4-neon',
      'gemini-2.0-flash',
      'gemini-3.5-transcribe',
      'gemini-3-pro-preview',
      'gemini-3.8-flash',
    ];
    server.models.gemini = [
      { name: 'models/gemini-vectors', supportedGenerationMethods: ['embedContent'] },
      ...ids.map((id) => ({ name: `models/${id}`, supportedGenerationMethods: ['generateContent'] })),
    ];
    expect(await gateway.list({ provider: 'gemini' }, server.key, never)).toEqual([
      'gemini-3.8-flash',
      'gemini-4-neon',
    ]);
  });
});

describe('an OpenAI-compatible server', () => {
  const json = JSON.stringify(GOOD);
  const completion = (message: object, usage?: object) =>
    reply.raw(200, { choices: [{ message, finish_reason: 'stop' }], usage });

  it.each([
    `\`\`\`json\n${json}\n\`\`\``,
    `<think>Perhaps {"action":"done","id":null}?</think>\n${json}`,
    `Perhaps {"action":"done"}.</think>${json}`,
    `Here it is: ${json} Anything else?`,
    completion({ content: [{ type: 'text', text: json }] }),
  ])('finds the answer in %j', async (answer) => {
    const { ask, outcomes } = await bench('openai', [answer]);
    expect([await ask(), outcomes()]).toEqual([GOOD, ['answered']]);
  });

  it.each([
    ['an unfinished thought', `<think>${json}`, 'malformed', /could not use/],
    ['two answers', `${json} or ${json}`, 'malformed', /could not use/],
    ['a refusal', completion({ content: null, refusal: 'No.' }), 'blocked', /declined/],
    ['no choices', reply.raw(200, { choices: [] }), 'empty', /no answer/],
    ['a web page', reply.raw(200, '<html>Welcome</html>'), 'unreachable', /\/v1/],
    ['a wrong path', reply.raw(404, '404 page not found'), 'unreachable', /\/v1/],
    ['a model that was not pulled', reply.raw(404, { error: 'model "x" not found' }), 'no-such-model', /scripted/],
    ['an error under “200 OK”', reply.raw(200, { error: { code: 503, message: 'Down' } }), 'overloaded', /busy/],
    ['too small a context', reply.badRequest('the request exceeds the available context size'), 'refused', /16,384/],
    [
      'llama.cpp loading its model',
      reply.raw(503, { error: { code: 503, message: 'Loading model', type: 'unavailable_error' } }),
      'overloaded',
      /busy/,
    ],
    ['a flood', reply.raw(200, ' '.repeat(9_000_000)), 'refused', /far more/],
  ])('reports %s', async (_name, answer, problem, message) => {
    const { failure } = await bench('openai', [answer]);
    expect(await failure()).toMatchObject({ problem, message: expect.stringMatching(message) });
  });

  it.each([4096, 2050, 2051, 2060, 4098, 16_386])('takes no answer to a prompt cut to %i tokens', async (tokens) => {
    const { ask, failure } = await bench('openai', [completion({ content: json }, { prompt_tokens: tokens })]);
    expect(await ask({ input: 'row '.repeat(tokens * 0.75) })).toEqual(GOOD);
    expect((await failure({ input: 'row '.repeat(tokens * 2) })).message).toContain('cannot read this much');
  });

  it.each([
    ['qwen3:8b', 'none'],
    ['gpt-oss:20b', 'low'],
  ])('asks the local model %s for the reasoning effort %s, unless that is refused', async (model, effort) => {
    const { ask, server, config } = await bench('openai', [reply.badRequest('invalid think value'), GOOD]);
    config.choice = { endpoint: { provider: 'openai', url: server.openaiUrl, model, sees: false }, key: undefined };
    expect(await ask()).toEqual(GOOD);
    expect(server.asked.map(({ body }) => body.reasoning_effort)).toEqual([effort, undefined]);
  });

  it('takes nothing from the variables that OpenAI’s own tools read', async () => {
    const { ask, server, config, connections } = await bench('openai');
    onTestFinished(() => void vi.unstubAllEnvs());
    for (const name of ['API_KEY', 'ORG_ID', 'PROJECT_ID']) vi.stubEnv(`OPENAI_${name}`, 'stray');
    vi.stubEnv('OPENAI_BASE_URL', `${server.openaiUrl}/stray`);
    vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'X-Gateway-Key: stray');
    config.choice = { ...connections.openai, key: undefined };
    expect(await ask()).toEqual(GOOD);
    expect(JSON.stringify(server.received)).not.toContain('stray');
  });

  it('follows no redirect', async () => {
    const { failure, server } = await bench('openai');
    server.script = () => reply.raw(307, '', { location: `${server.openaiUrl}/elsewhere` });
    expect((await failure()).message).toContain('does not follow');
    expect(server.received).toHaveLength(1);
  });

  it('gives up what the server refuses, one thing at a time, and remembers', async () => {
    const { ask, server, gateway, calls } = await bench('openai');
    server.script = ({ body, image }) => {
      if (image) return reply.raw(500, { error: { code: 500, message: 'image input is not supported' } });
      if (body.max_tokens) return reply.badRequest("Unsupported: 'max_tokens'. Use 'max_completion_tokens'.");
      if ('temperature' in body) return reply.badRequest("Unsupported value: 'temperature'.");
      return body.response_format ? reply.badRequest('This response_format is unavailable.') : GOOD;
    };
    expect(gateway.sees).toBe(true);
    expect(await ask({ picture: PICTURE })).toEqual(GOOD);
    expect(calls.map(({ sent }) => sent.picture !== null)).toEqual([true, false, false, false, false, false]);
    expect(calls[5].sent.input).toContain('No picture');
    await ask({ picture: PICTURE });
    expect([calls.length, gateway.sees]).toEqual([7, false]);
  });

  it('stops giving way when there is nothing left to give', async () => {
    const { failure, calls } = await bench('openai', [
      reply.badRequest('image temperature response_format max_completion_tokens'),
    ]);
    expect([(await failure({ picture: PICTURE })).problem, calls.length]).toEqual(['refused', 6]);
  });

  it('lists its chat models, with no key', async () => {
    const { gateway, server } = await bench('openai');
    server.models.openai = ['qwen3:8b', 'nomic-embed-text', 'whisper-1', 'gpt-5', 'tts-1', 'gpt-5'];
    expect(await gateway.list({ provider: 'openai', url: server.openaiUrl }, undefined, never)).toEqual([
      'gpt-5',
      'qwen3:8b',
    ]);
    expect(server.received[0].headers).not.toHaveProperty('authorization');
  });
});
