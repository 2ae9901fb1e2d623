import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe } from 'vitest';
import { expect } from '../fixtures/app.ts';
import { ask } from '../fixtures/bridge.ts';
import { boxOf, testWithModel } from '../fixtures/model-scene.ts';
import { controlsIn, diligent, lastMonth } from '../fixtures/scripted-models.ts';

describe('on the main front end', () => {
  const test = testWithModel('modern');

  test('opens a deposit by its plan, and a second time with no model call', async ({ scene, model }) => {
    await scene.app.say('Open a fixed deposit of ₹10,000 for 1 year');
    await expect(scene.app.conversation.getByRole('list', { name: 'Plan' })).toContainText('Fill in the form.');
    expect(await scene.app.approve()).toContain('Follow the link “Open a fixed deposit”');
    const dialog = await scene.app.approve();
    expect(dialog).toMatch(/₹10,000[^]*Salary Account[^]*1 year/);
    expect(await scene.ends()).toMatchObject({ state: 'COMPLETED', receipt: { amount: { minor: 1_000_000 } } });

    const calls = model.asked.length;
    await scene.app.say('please open a fixed deposit of 7k for 1 year');
    await scene.app.approve();
    await scene.app.approve();
    expect(await scene.ends()).toMatchObject({ state: 'COMPLETED' });
    expect(model.asked).toHaveLength(calls);
    expect(await scene.paid()).toMatchObject([
      { kind: 'DEPOSIT_OPEN', amountMinor: 1_000_000 },
      { kind: 'DEPOSIT_OPEN', amountMinor: 700_000 },
    ]);
  });

  test('asks again when the review adds a fee, and orders nothing on a Reject', async ({ scene }) => {
    await scene.app.say('order a cheque book with 50 leaves');
    await scene.app.approve();
    expect(await scene.app.reject()).toContain('The bank will take ₹118');
    expect(await scene.ends()).toMatchObject({ state: 'CANCELLED' });
    expect(await scene.bank.state()).toMatchObject({ chequeBooks: [] });
  });

  test('presses a drawn button by the box that the model gives, and saves the file', async ({
    scene,
    model,
    downloads,
  }) => {
    await scene.faults({ canvasButtons: true });
    model.script = async (asked) =>
      diligent(asked, asked.image && (await boxOf(scene.app, 'canvas', { from: 0.1, to: 0.4 })));
    for (const copy of ['', ' (1)']) {
      await scene.app.say('Download last month’s statement');
      await scene.app.approve();
      const { receipt } = await scene.ends();
      const { filename, from, to } = (await scene.bank.state()).statementDownloads.at(-1);
      expect({ from, to }).toEqual({ from: lastMonth().from, to: lastMonth().to });
      expect(receipt.evidence).toBe('file');
      expect(await readFile(join(downloads, filename.replace('.csv', `${copy}.csv`)), 'utf8')).toContain('Gulmohar');
      model.script = () => 'a second run must not ask';
    }
  });
});

describe('on the plain front end', () => {
  const test = testWithModel('plain');

  test('orders a cheque book with one dialog, and shows the bank’s reference', async ({ scene }) => {
    await scene.app.say('I need a new cheque book');
    await scene.app.approve();
    const { receipt } = await scene.ends();
    expect((await scene.bank.state()).chequeBooks).toMatchObject([{ ref: receipt.reference, leaves: 25 }]);
    expect(scene.dialogs).toBe(1);
  });

  test('settles a deposit whose reply was lost from the history, and opens only one', async ({ scene }) => {
    await scene.faults({ lostReply: true });
    await scene.app.say('open an FD of 6000');
    await scene.app.approve();
    await scene.asked(/asks for “Period of Deposit”/);
    await scene.app.choose(/2 years/);
    await scene.app.approve();
    expect(await scene.ends()).toMatchObject({ state: 'COMPLETED', receipt: { evidence: 'history' } });
    expect((await scene.bank.state()).deposits).toMatchObject([{ amountMinor: 600_000, months: 24 }]);
  });

  test('has the model find controls that have no words, and keeps what it found', async ({ scene, model }) => {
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
      return { reason: 'It looks right', element: field?.id ?? null, box: null };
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
  });
});
