import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { formatMoney, money } from '../../shared/money.ts';
import type { DrivenApp } from '../driver/app.ts';
import { startBank } from '../driver/bank.ts';
import { teachDeposit } from './lesson.ts';
import { printBlock, type Narrator } from './narrator.ts';
import type { Pictures } from './pictures.ts';
import { addBank, makePlan, proposeBudget } from './screens.ts';
import type { Scene } from './tour.ts';

export interface Stage {
  app: DrivenApp;
  narrator: Narrator;
  pictures: Pictures;
  /** Ends, with the tour, what a scene has started. */
  parts: AsyncDisposableStack;
  /** Time for someone who is watching to read the screen. */
  pauseMs: number;
}

/** Plays one scene, and throws unless the bank's own books show what was approved and nothing else. */
export async function play(scene: Scene, { app, narrator, pictures, parts, pauseMs }: Stage): Promise<void> {
  const { unseen, payments = [] } = scene;
  const bank = unseen ? parts.use(await startBank({ skin: unseen.skin })) : await app.bank();
  await bank.setFaults({ faults: scene.faults ?? {} });
  const before = await bank.state();
  const dialogsBefore = app.dialogsSeen;
  const receipts = app.conversation.getByRole('article', { name: 'Receipt' });
  const receiptsBefore = await receipts.count();

  const show = async (moment: string, subject: 'dialog' | 'window'): Promise<void> => {
    if (await app.conversation.isVisible()) await narrator.catchUp();
    await pictures.take(`${scene.name} ${moment}`, subject);
    await delay(pauseMs);
  };

  if (scene.plan) await makePlan(app, scene.plan, (moment) => show(moment, 'window'));
  if (unseen) await addBank(app, bank.url, unseen.name);
  if (scene.lesson) await teachDeposit(app, narrator, (moment) => show(moment, 'window'));
  await app.say(scene.command);
  if (scene.budget) {
    await narrator.until('the sync', (news) => news.some((message) => message.includes('Already there')));
    await proposeBudget(app, (moment) => show(moment, 'window'));
    assert.deepEqual((await bank.state()).ledger, before.ledger, 'A sync moved money.');
    return;
  }
  if (unseen) {
    await narrator.until('the other bank', async () => (await app.bankUrl()) === bank.url);
    await app.signIn();
    console.log('  Signed in, as the user would.');
  }
  if (scene.correction) {
    const { after, answer } = scene.correction;
    await narrator.until('the bank’s refusal', (news) => news.some((message) => after.test(message)));
    await app.main.getByPlaceholder('Type your answer').waitFor();
    await show('question', 'window');
    await app.say(answer);
  }

  await narrator.until('the approval dialog', () => app.dialogsSeen > dialogsBefore);
  await (await app.approvalDialog()).getByRole('button', { name: 'Approve' }).click({ trial: true });
  await show('approval', 'dialog');
  const waiting = await bank.state();
  assert.deepEqual([waiting.ledger, waiting.profile], [before.ledger, before.profile], 'It acted before approval.');
  printBlock(await app.approve(), '  │ ');
  console.log('  Pressed Approve.');

  if (payments.length > 1) {
    await narrator.until('the summary', (news) =>
      news.some((message) => message.includes(`All ${payments.length} are done`)),
    );
  } else await narrator.until('the receipt', async () => (await receipts.count()) > receiptsBefore);
  await show('receipt', 'window');

  const after = await bank.state();
  const rows = after.ledger.slice(before.ledger.length);
  assert.equal(rows.length, payments.length, `The bank’s ledger gained ${rows.length} rows.`);
  assert.deepEqual(after.profile, { ...before.profile, ...scene.profile });
  const told = await app.conversation.innerText();
  for (const [index, row] of rows.entries()) {
    assert.deepEqual(row, { ...row, ...payments[index] });
    assert.ok(told.includes(row.ref), `FinPilot did not give the reference ${row.ref}.`);
    console.log(
      `  ✓ The bank’s ledger has a new row: ${row.ref}, ${row.payee}, ${formatMoney(money(row.amountMinor))}`,
    );
  }
  if (scene.profile) console.log(`  ✓ The bank’s profile now has ${Object.values(scene.profile).join(', ')}`);
}
