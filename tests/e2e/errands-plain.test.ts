import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '../fixtures/app.ts';
import { ask } from '../fixtures/bridge.ts';
import { LONG } from '../fixtures/depth.ts';
import { testWithModel } from '../fixtures/model-scene.ts';
import { controlsIn } from '../fixtures/scripted-models.ts';
import { freePort } from '../fixtures/whatsapp.ts';

const test = testWithModel('plain');

test('orders a cheque book with one dialog, and leaves it accepted with the bank’s reference', async ({ scene }) => {
  await scene.app.say('I need a new cheque book');
  await scene.app.approve();
  const { acknowledged, outcome } = await scene.ends(['UNCONFIRMED']);
  const { chequeBooks } = await scene.bank.state();
  expect([acknowledged, chequeBooks]).toMatchObject([true, [{ leaves: 25 }]]);
  expect(outcome).toContain(`reference ${chequeBooks[0].ref}`);
  expect(scene.dialogs).toBe(1);
});

test('an errand from the local API says so in its dialog', async ({ scene, stage }) => {
  await ask(scene.app, 'channels:configure', { via: 'api', on: true, port: await freePort() });
  const { url, token } = JSON.parse(await readFile(join(stage.home, 'api.json'), 'utf8'));
  await fetch(`${url}/command`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ text: 'I need a new cheque book' }),
  });
  expect(await scene.app.reject()).toContain('through the local API');
  expect((await scene.ends()).state).toBe('CANCELLED');
});

test.runIf(LONG)('settles a deposit whose reply was lost from the history, and opens only one', async ({ scene }) => {
  await scene.faults({ lostReply: true });
  await scene.app.say('open an FD of 6000');
  await scene.app.approve();
  await scene.asked(/asks for “Period of Deposit”/);
  await scene.app.choose(/2 years/);
  await scene.app.approve();
  expect(await scene.ends()).toMatchObject({ state: 'COMPLETED', receipt: { evidence: 'history' } });
  expect((await scene.bank.state()).deposits).toMatchObject([{ amountMinor: 600_000, months: 24 }]);
});

test.runIf(LONG)(
  'has the model find controls that have no words, and keeps what it found',
  async ({ scene, model }) => {
    await scene.faults({ drawnLabels: true });
    await ask(scene.app, 'bank:home');
    model.script = ({ input }) => {
      const controls = controlsIn(input);
      const wanted = /^WANTED: (.*)/.exec(input)[1];
      const field = /amount/.test(wanted)
        ? controls.findLast(({ role }) => role === 'textbox')
        : /button/.test(wanted)
          ? controls.find(({ role, inMenu }) => role === 'button' && !inMenu)
          : controls.find(({ inMenu, caption }) => inMenu && caption === '');
      return { reason: 'It looks right', name: null, element: field?.id ?? null, box: null };
    };
    const calls = [];
    for (const rupees of [410, 420]) {
      await scene.app.say(`Pay Adani Power ${rupees}`);
      await scene.app.approve();
      await scene.ends();
      calls.push(model.asked.splice(0).filter(({ schemaName }) => schemaName === 'finder').length);
    }
    expect(await scene.paid()).toMatchObject(
      [41_000, 42_000].map((amountMinor) => ({ payee: 'Adani Power', amountMinor })),
    );
    expect(calls[0]).toBeGreaterThan(0);
    expect(calls[1]).toBe(0);
  },
);
