import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { keyFault } from '../../../electron/models/model-route.ts';
import { portableSchema } from '../../../electron/models/portable-schema.ts';
import { reply } from '../../fixtures/model-server.ts';
import { bench, GOOD, never, PICTURE } from './bench.ts';

async function withBackup(choice: 'gemini' | 'openai', trouble: unknown) {
  const made = await bench(choice);
  made.config.backup = made.connections[choice === 'gemini' ? 'openai' : 'gemini'];
  made.server.script = ({ api }) => (api === choice ? trouble : GOOD);
  return { ...made, providers: () => made.calls.map((call) => call.provider) };
}

describe('the backup', () => {
  it('answers after the choice has been overloaded three times, and goes first for a minute', async () => {
    const { ask, providers, clock } = await withBackup('gemini', reply.overloaded());
    expect([await ask(), await ask()]).toEqual([GOOD, GOOD]);
    expect(providers()).toEqual(['gemini', 'gemini', 'gemini', 'openai', 'openai']);
    clock.now += 60_000;
    await ask();
    expect(providers()[5]).toBe('gemini');
  });

  it.each([reply.badKey(), reply.noSuchModel(), reply.quotaSpent(), reply.rateLimited(36)])(
    'answers at once when waiting would be long or useless (%#)',
    async (trouble) => {
      const { ask, providers, waits } = await withBackup('gemini', trouble);
      expect([await ask(), await ask(), waits]).toEqual([GOOD, GOOD, []]);
      expect(providers()).toEqual(['gemini', 'openai', 'openai']);
    },
  );

  it('gets a blocked question only if it is not hosted', async () => {
    expect(await (await withBackup('gemini', reply.blocked('SPII'))).ask()).toEqual(GOOD);
    const { failure, providers } = await withBackup('openai', reply.blocked());
    expect([(await failure()).problem, providers()]).toEqual(['blocked', ['openai']]);
  });

  it('is no second repair', async () => {
    const { failure, providers } = await withBackup('gemini', 'nonsense');
    expect([(await failure()).problem, providers()]).toEqual(['malformed', ['gemini', 'gemini']]);
  });

  it('gets no picture if it cannot see', async () => {
    const { ask, config, server, gateway } = await withBackup('gemini', reply.quotaSpent());
    config.backup = {
      endpoint: { provider: 'openai', url: server.openaiUrl, model: 'blind', sees: false },
      key: undefined,
    };
    expect(gateway.sees).toBe(true);
    await ask({ picture: PICTURE });
    expect([server.asked.map(({ image }) => image), gateway.sees]).toEqual([[PICTURE.png, undefined], false]);
  });

  it('has its failure told beside the choice’s', async () => {
    const { failure, server } = await withBackup('gemini', null);
    server.script = ({ api }) => (api === 'gemini' ? reply.badKey() : reply.overloaded());
    expect(await failure()).toMatchObject({
      problem: 'bad-key',
      message: expect.stringMatching(/accept the key.*busy/),
    });
  });
});

describe('cost', () => {
  it('refuses before sending once the cap is reached, but still asks a free model', async () => {
    const { ask, failure, config, connections, server, calls } = await bench('gemini');
    config.cap = 1800;
    await ask();
    expect([(await failure()).problem, server.received.length]).toEqual(['over-cap', 1]);
    config.backup = connections.openai;
    config.prices = config.prices.filter(({ model }) => model !== 'scripted');
    expect(await ask()).toEqual(GOOD);
    expect(calls[1]).toMatchObject({ provider: 'openai', costUsdMicros: 0 });
  });

  it('is cautious for a hosted model with no price, which so reaches the cap, and the test says so', async () => {
    const { gateway, config, connections, calls, failure } = await bench('gemini', [{ fruit: 'hammer' }]);
    Object.assign(config, { prices: [], cap: 14_000 });
    const { message } = await gateway.test(connections.gemini.endpoint, connections.gemini.key, never);
    expect(message).toMatch(/easy question wrong.*no price.*\$10 in and \$50 out/);
    expect(calls).toMatchObject([{ costUsdMicros: 1000 * 10 + 80 * 50, cautious: true }]);
    expect((await failure()).problem).toBe('over-cap');
  });

  it('counts a search, and stops searching at the cap though the model’s tokens are free', async () => {
    const { gateway, config, calls, server } = await bench('gemini', [reply.grounded('It is 6%.', [])]);
    config.prices = [{ model: 'gemini-3.8-flash', inputUsd: 0, outputUsd: 0, from: null }];
    config.cap = 35_000;
    await gateway.search('What is the repo rate?', 'real', never);
    await expect(gateway.search('And now?', 'real', never)).rejects.toMatchObject({ problem: 'over-cap' });
    expect([calls, server.received.length]).toMatchObject([[{ costUsdMicros: 35_000, cautious: true }], 1]);
  });

  it('sends nothing that it could not record first', async () => {
    const record = () => {
      throw new Error('The disk is full.');
    };
    const { ask, server } = await bench('gemini', [GOOD], {
      ledger: { record, correct: record, spentThisMonth: () => 0 },
    });
    await expect(ask()).rejects.toThrow('disk');
    expect(server.received).toEqual([]);
  });

  it.each(['gemini', 'openai'] as const)(
    'is cautious if %s hangs up, and nothing if it cannot be reached',
    async (api) => {
      const dropped = await bench(api, [reply.hangUp(), GOOD]);
      await dropped.ask();
      expect(dropped.calls[0]).toMatchObject({ outcome: 'unreachable', cautious: true });
      expect(dropped.calls[0].costUsdMicros).toBeGreaterThan(8192 * 10);

      const offline = await bench(api);
      await offline.server.close();
      expect((await offline.failure()).problem).toBe('unreachable');
      expect(offline.calls.map((call) => call.costUsdMicros)).toEqual([0, 0, 0]);
    },
  );
});

describe('privacy', () => {
  const [pan, email] = ['ABCPE1234F', 'asha@example.com'];

  it('sends and records placeholders, and swaps them back before the answer is checked', async () => {
    const { ask, server, calls } = await bench('openai', [{ to: '[EMAIL_1]' }]);
    const seen: unknown[] = [];
    const question = {
      input: `PAN ${pan}, ${email}`,
      schema: z.object({ to: z.enum([email]).describe(`Not ${pan}`) }),
    };
    expect(await ask({ ...question, objection: (answer) => void seen.push(answer) })).toEqual({ to: email });
    expect(seen).toEqual([{ to: email }]);
    expect(JSON.stringify([server.received, calls])).not.toMatch(new RegExp(`${pan}|${email}`));
  });

  it.each(['{"id":"[PAN_1]"}', '{"id":"x[PAN_1]9"}', '{"id":"x\\u005bPAN_1]9"}'])(
    'lets no value out through an objection that quotes %s',
    async (answer) => {
      const { failure, server } = await bench('gemini', [answer]);
      await failure({
        input: `PAN ${pan}`,
        schema: z.object({ id: z.string() }),
        objection: ({ id }) => `There is no ${id} for ${email}.`,
      });
      expect(server.asked[1].input).toMatch(/There is no x?\[PAN_1\]9? for \[EMAIL_1\]/);
      expect(JSON.stringify(server.received)).not.toContain(pan);
    },
  );

  it('sends a key over plain HTTP only to this computer', () => {
    const problem = (url: string, key?: string) => keyFault({ provider: 'openai', url }, key)?.problem;
    expect(problem('http://192.168.1.5:8080/v1', 'key')).toBe('not-set-up');
    expect(problem('http://192.168.1.5:8080/v1')).toBeUndefined();
    expect(problem('https://192.168.1.5/v1', 'key')).toBeUndefined();
    expect(problem('http://localhost:8080/v1', 'key')).toBeUndefined();
  });
});

describe('a question', () => {
  it('needs a model', async () => {
    const { failure, config, gateway } = await bench('gemini');
    config.choice = null;
    expect([gateway.available, gateway.sees, (await failure()).problem]).toEqual([false, false, 'not-set-up']);
  });

  it('is refused unsent if it is huge', async () => {
    const { failure, server } = await bench('gemini');
    expect([(await failure({ input: 'a'.repeat(400_001) })).problem, server.received]).toEqual(['refused', []]);
  });

  it('is recorded even if its objection throws', async () => {
    const { ask, calls } = await bench('gemini');
    await expect(ask({ objection: () => JSON.parse('') })).rejects.toThrow(SyntaxError);
    expect(calls).toHaveLength(1);
  });

  it('tells the model of the rules that a service cannot enforce', () => {
    const schema = z.object({ why: z.string().max(80).describe('For the log.'), n: z.int().nullable() });
    expect(portableSchema(schema, String).properties).toEqual({
      why: { type: 'string', description: 'For the log. (maxLength 80)' },
      n: { anyOf: [{ type: 'integer' }, { type: 'null' }] },
    });
  });

  it.each([z.record(z.string(), z.string()), z.object({ a: z.unknown() })])(
    'cannot have an open schema (%#)',
    (schema) => {
      expect(() => portableSchema(schema, String)).toThrow('A model’s answer');
    },
  );
});

it('records why an answer was not accepted, with nothing private in it', async () => {
  const { failure, calls } = await bench('openai');
  await failure({ objection: () => 'The user did not give priya@example.com.' });
  expect(calls[0].problem).toMatch(/^FinPilot did not accept this answer\. The user did not give \[EMAIL_1\]/);
});

it('sends a search to Gemini as the redacted question alone, and keeps only secure sources', async () => {
  const sources = [
    ['A bank', 'https://bank.example/a'],
    ['Again', 'https://bank.example/a'],
    ['A trick', 'javascript:alert(1)'],
  ];
  const { gateway, server, config, connections, calls } = await bench('openai', [
    reply.grounded('It is **6%**.', sources),
  ]);
  expect(gateway.searches).toBe(false);
  config.backup = connections.gemini;
  const found = await gateway.search('Is 9820012345 a UPI number?', 'real', never);
  expect(found).toMatchObject({ text: 'It is 6%.', sources: [{ url: 'https://bank.example/a' }] });
  expect(server.asked).toMatchObject([
    { api: 'gemini', input: 'Is [PHONE_1] a UPI number?', body: { tools: [{ googleSearch: {} }] } },
  ]);
  expect(calls).toMatchObject([{ agent: 'searcher', mode: 'real', outcome: 'answered' }]);
});
