import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '../../fixtures/app.ts';
import { boxOf, testWithModel } from '../../fixtures/model-scene.ts';
import { diligent, lastMonth } from '../../fixtures/scripted-models.ts';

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
