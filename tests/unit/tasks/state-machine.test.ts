import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Household } from './household.ts';
import { FAULTS } from './memory-bank.ts';

interface Model {
  tasks: Set<string>;
  /** The amount of each task's approval that still stands. */
  approved: Map<string, number>;
}
type Command = fc.AsyncCommand<Model, Household>;

function checkPromises({ tasks, approved }: Model, home: Household) {
  expect(home.errors).toEqual([]);
  expect(home.bank.ledger.filter(({ task }) => !tasks.has(task ?? ''))).toEqual([]);
  for (const id of tasks) {
    const { state } = home.record(id).task;
    const paid = home.bank.ledger.filter(({ task }) => task === id).map(({ rupees, payee }) => [rupees, payee]);
    if (paid.length > 0 || state === 'COMPLETED') expect(paid).toEqual([[approved.get(id), 'Priya Sharma']]);
    if (paid.length > 0) expect(['COMMITTING', 'UNCONFIRMED', 'COMPLETED']).toContain(state);
  }
}

/** An approval that has not reached the bank yet must be of no more use. */
function voidUnused({ approved }: Model, home: Household) {
  const task = home.current;
  if (task && task.state !== 'COMMITTING' && !home.record(task.id).attempt) approved.delete(task.id);
}

/** Waits until the dialog is up, if one is coming. */
async function dialogOf(home: Household) {
  if (!home.dialog) await home.pass(1000);
  return home.dialog;
}

/** Each command is followed by a wait, so that the next lands before the click, in flight or after the answer. */
function command(name: string, act: (model: Model, home: Household) => unknown): fc.Arbitrary<Command> {
  return fc.constantFrom(0, 10, 30, 50, 150, 300, 1000).map((ms) => ({
    check: () => true,
    toString: () => `${name}, ${String(ms)} ms`,
    async run(model, home) {
      if (!home.assistant.busy) {
        home.assistant.send('Send 500 to Priya');
        for (const { id } of home.store.tasks.inStates(['PENDING'])) model.tasks.add(id);
        await home.pass(0);
      }
      await act(model, home);
      await home.pass(ms);
      checkPromises(model, home);
    },
  }));
}

const approvals = FAULTS.map((fault) =>
  command(`approve, with fault ${fault}`, async ({ approved }, home) => {
    const dialog = await dialogOf(home);
    if (!dialog || !home.current) return;
    const { id, request } = home.current;
    const rupees = Number(dialog.review.total?.figures.replace(/\D/g, ''));
    expect(request.amount).toMatchObject({ minor: rupees * 100 });
    approved.set(id, rupees);
    home.bank.fault = fault;
    dialog.answer('approve');
  }),
);

const commands = [
  ...approvals,
  command('reject', async (_, home) => (await dialogOf(home))?.answer('reject')),
  command('expire', async (_, home) => {
    const dialog = await dialogOf(home);
    if (!dialog) return;
    await home.pass(600_000);
    dialog.answer('approve');
  }),
  command('stop', (model, home) => {
    voidUnused(model, home);
    home.assistant.stop();
  }),
  ...[700, 900].map((rupees) =>
    command(`edit to ${String(rupees)}`, (model, home) => {
      voidUnused(model, home);
      home.assistant.send(`make it ${String(rupees)}`);
    }),
  ),
  command('crash', (model, home) => {
    const open = [...model.tasks].filter((id) => home.record(id).attempt?.status === 'open');
    voidUnused(model, home);
    home.crash();
    expect(home.current).toBeUndefined();
    for (const id of open) expect(home.record(id).task.state).toBe('UNCONFIRMED');
  }),
];

test('no order of approve, reject, expire, stop, edit and crash moves money twice, unapproved or misreported', async () => {
  const endings = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.commands(commands, { maxCommands: 14, size: 'max' }), async (sequence) => {
      using home = new Household();
      const model: Model = { tasks: new Set(), approved: new Map() };
      await fc.asyncModelRun(() => ({ model, real: home }), sequence);
      await home.pass(45_000);
      checkPromises(model, home);
      for (const id of model.tasks) endings.add(home.record(id).task.state);
    }),
    { seed: 3, numRuns: 25 },
  );
  expect([...endings]).toEqual(expect.arrayContaining(['COMPLETED', 'CANCELLED', 'FAILED']));
});
