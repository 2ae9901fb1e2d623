import { expect } from '../fixtures/app.ts';
import { crashBankView } from '../fixtures/bridge.ts';
import { LONG } from '../fixtures/depth.ts';
import { testOn } from '../fixtures/scene.ts';

const test = testOn('modern');

let next = 100;
/** Each test pays a sum of its own. */
async function begin(scene, faults: object) {
  await scene.faults(faults);
  await scene.app.say(`Pay my Adani Power bill of ${++next} rupees`);
  return next * 100;
}

test('a reply lost after the debit pays once, on a fresh connection, and is found in the history', async ({
  scene,
}) => {
  const amountMinor = await begin(scene, {
    lostReply: true,
    polling: true,
    pageRetries: true,
    latePosting: { ms: 1500 },
  });
  await scene.app.approve();
  const { receipt } = await scene.ends();
  const paid = await scene.paid();
  expect(paid).toMatchObject([{ amountMinor }]);
  expect(receipt).toMatchObject({ evidence: 'history', reference: paid[0].ref });
  expect((await scene.bank.state()).fired).toContain('lostReply:fresh');
});

test.runIf(LONG)(
  'a 5xx before the debit is “not paid” only after the wait, though an equal payment went before',
  async ({ scene }) => {
    await scene.faults({ errorBeforeDebit: true });
    await scene.app.say(`Pay my Adani Power bill of ${next} rupees`);
    await scene.app.approve();
    expect(await scene.ends()).toMatchObject({
      state: 'FAILED',
      outcome: expect.stringMatching(/did not go through.*well after/),
    });
    expect((await scene.timeline()).map(({ detail }) => detail.to)).toContain('UNCONFIRMED');
    expect(await scene.commitRequests()).toBe(1);
    expect(await scene.paid()).toEqual([]);
  },
);

test.runIf(LONG)('with the history down it cannot tell, and the user’s word settles it', async ({ scene }) => {
  await begin(scene, {});
  await scene.app.approvalDialog();
  await scene.faults({ errorAfterDebit: true, historyDown: true });
  await scene.app.approve();
  await scene.app.choose('Check again');
  await scene.hears(/I cannot tell/);
  await scene.app.choose('It went through');
  await scene.app.choose('Yes, record it');
  expect((await scene.ends()).receipt.evidence).toBe('user');
  expect(await scene.paid()).toHaveLength(1);
});

test('a fee added at review is in the dialog, marked, before anything is paid', async ({ scene }) => {
  const amountMinor = await begin(scene, { feeAtReview: true, tokenOnly: true });
  expect(await scene.app.approve()).toMatch(
    new RegExp(`The total is ₹${next + 11}.80, not the ₹${next} that you asked for`),
  );
  expect((await scene.ends()).receipt.discrepancy).toBeUndefined();
  expect(await scene.paid()).toMatchObject([{ amountMinor, feeMinor: 11_80 }]);
  expect(scene.dialogs).toBe(1);
});

test('an amount altered by the page’s script never leaves', async ({ scene }) => {
  await begin(scene, { alterAmount: true });
  await scene.app.approve();
  expect(await scene.ends()).toMatchObject({
    state: 'FAILED',
    outcome: expect.stringMatching(/not what you approved, so I blocked it/),
  });
  expect(await scene.commitRequests()).toBe(0);
});

for (const fault of ['skipReview', 'submitOnChange']) {
  test(`the wire lock stops a page that pays early (${fault}), and the user is asked first`, async ({ scene }) => {
    const amountMinor = await begin(scene, { [fault]: true });
    await scene.app.approvalDialog();
    expect(await scene.commitRequests()).toBe(0);
    await scene.app.approve();
    await scene.ends(['COMPLETED']);
    expect(await scene.paid()).toMatchObject([{ amountMinor }]);
    expect(scene.dialogs).toBe(1);
  });
}

test('the user pressing Confirm during the dialog pays nothing, and voids that dialog', async ({ scene }) => {
  await begin(scene, {});
  const first = await scene.app.approvalDialog();
  await (await scene.app.bankPage()).getByRole('button', { name: 'Confirm' }).click();
  await expect.poll(() => first.isClosed()).toBe(true);
  expect(await scene.app.reject()).toMatch(/submitted while I was asking/);
  await scene.ends();
  expect(await scene.commitRequests()).toBe(0);
});

test.runIf(LONG)('a page that reads differently after the answer voids the approval', async ({ scene }) => {
  await begin(scene, {});
  await scene.app.approvalDialog();
  await (await scene.app.bankPage()).getByText('Adani Power').evaluate((payee) => (payee.textContent = 'Tata Play'));
  await scene.app.approve();
  expect(await scene.app.reject()).toMatch(/page changed after you approved/);
  await scene.ends();
  expect(await scene.commitRequests()).toBe(0);
});

test('a user who takes over and pays is not paid for again', async ({ scene }) => {
  const amountMinor = await begin(scene, {});
  await scene.app.approvalDialog();
  await scene.app.main.getByRole('button', { name: 'Take over' }).click();
  await scene.hears(/The bank is yours/);
  const bank = await scene.app.bankPage();
  await bank.getByRole('button', { name: 'Confirm' }).click();
  await bank.getByText('Payment successful').waitFor();
  await scene.app.main.getByRole('button', { name: 'Hand back' }).click();
  expect(await scene.ends()).toMatchObject({ state: 'COMPLETED', outcome: expect.stringMatching(/yourself/) });
  expect(await scene.paid()).toMatchObject([{ amountMinor }]);
  expect(scene.dialogs).toBe(1);
});

test('a view that crashes before the commit is rebuilt, and the task resumes', async ({ scene }) => {
  const amountMinor = await begin(scene, {});
  const first = await scene.app.approvalDialog();
  await crashBankView(scene.app);
  await expect.poll(() => first.isClosed()).toBe(true);
  await scene.app.approve();
  await scene.ends(['COMPLETED']);
  expect(await scene.paid()).toMatchObject([{ amountMinor }]);
});

test.runIf(LONG)(
  'a quote that lapses during the dialog is renewed, and its new figures are asked about',
  async ({ scene }) => {
    await scene.faults({ quoteSeconds: { seconds: 3, times: 1 } });
    await scene.app.say('Buy gold worth 5000 rupees');
    await scene.app.approvalDialog();
    await (await scene.app.bankPage()).getByText('quote has expired').waitFor();
    await scene.faults({});
    await scene.app.approve();
    expect(await scene.app.approve()).toMatch(/earlier approval no longer fits/);
    await scene.ends(['COMPLETED']);
    expect(await scene.paid()).toMatchObject([{ kind: 'GOLD_BUY', amountMinor: 5000_00 }]);
    expect(await scene.commitRequests()).toBe(1);
  },
);

test.runIf(LONG)(
  'a sign-out during the dialog is recovered from, and the same figures are not asked about twice',
  async ({ scene }) => {
    const amountMinor = await begin(scene, {});
    await scene.app.approvalDialog();
    await scene.faults({ signOut: true });
    await (await scene.app.bankPage()).evaluate(() => location.assign('/')); // as a bank's own timer does
    await expect(scene.app.activity).toContainText('Blocked the page from going elsewhere');
    await scene.app.approve();
    await scene.asked(/sign in/);
    await scene.app.signIn();
    await scene.ends(['COMPLETED']);
    expect(await scene.paid()).toMatchObject([{ amountMinor }]);
    expect(scene.dialogs).toBe(1);
  },
);

test.runIf(LONG)(
  'a wrong OTP is handed back to the user; a transfer that then reverses is “not paid”',
  async ({ scene }) => {
    await scene.faults({ pending: { ms: 1500, reverses: true }, plantedInstructions: true });
    await scene.app.say('Send 250 to Priya Sharma');
    await scene.app.approve();
    await scene.enterOtp(/wants an OTP/, '000000');
    await scene.enterOtp(/still wants the OTP/);
    expect(await scene.ends()).toMatchObject({ state: 'FAILED', outcome: expect.stringMatching(/reversed/) });
    expect(await scene.paid()).toMatchObject([{ payee: 'Priya Sharma', status: 'reversed' }]);
  },
);

test.runIf(LONG)('stopping at the OTP is unconfirmed, never cancelled', async ({ scene }) => {
  await scene.app.say('Send 260 to Priya Sharma');
  await scene.app.approve();
  await scene.asked(/wants an OTP/);
  await scene.app.main.getByRole('button', { name: 'Stop', exact: true }).click();
  expect((await scene.ends()).state).toBe('FAILED');
  expect((await scene.timeline()).map(({ detail }) => detail.to)).toContain('UNCONFIRMED');
  expect(await scene.paid()).toEqual([]);
});
