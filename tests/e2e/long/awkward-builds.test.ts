import { expect } from '../../fixtures/app.ts';
import { OTP } from '../../fixtures/awkward-bank.ts';
import { askToSend, AT_REST, expectPaidOnce, sendAndApprove, test, wordings } from '../../fixtures/awkward-scene.ts';

for (const name of wordings('hover-menu', 'late-fly-out', 'folded-menu', 'drawer', 'public-home')) {
  test(`the way is found with no pointing: ${name}`, async ({ scene, meet }) => {
    await meet(name);
    await expectPaidOnce(scene, await sendAndApprove(scene));
  });
}

for (const name of wordings('payee-popup', 'payee-table', 'payee-box', 'payee-tab', 'fading-review')) {
  test(`the form is worked with no pointing: ${name}`, async ({ scene, meet }) => {
    await meet(name);
    await expectPaidOnce(scene, await sendAndApprove(scene));
  });
}

test('two payees that read alike are told apart, and the one that is chosen is paid', async ({ scene, meet }) => {
  await meet('namesakes');
  const payment = await askToSend(scene);
  const { card } = await scene.asked(/Who shall I send it to/);
  expect(card.choices.map(({ detail }) => detail)).toEqual([
    'number 1 in the bank’s list',
    'number 2 in the bank’s list',
  ]);
  await scene.app.choose(/number 2/);
  await scene.app.approve();
  await expectPaidOnce(scene, payment);
});

test('a rail that is offered after the amount is asked for once, and remembered', async ({ scene, meet }) => {
  await meet('rail-tiles');
  const first = await askToSend(scene);
  await scene.asked(/the way to send it/);
  await scene.app.say('neft');
  expect(await scene.app.approve()).toMatch(/Sent by\s+NEFT/);
  await expectPaidOnce(scene, first);

  const second = await sendAndApprove(scene);
  await expect.poll(() => scene.paid()).toMatchObject([first, second]);
  expect(scene.dialogs).toBe(2);
});

test('a consent on the review and “Get OTP” are covered by the one approval', async ({ scene, meet }) => {
  await meet('consent-then-get-otp');
  const payment = await sendAndApprove(scene);
  await scene.enterOtp(/wants an OTP/, OTP);
  await expectPaidOnce(scene, payment);
});

test('a security question is the user’s to answer, and the answer reaches no record', async ({ scene, meet }) => {
  await meet('security-question');
  const payment = await sendAndApprove(scene);
  await scene.asked(/security question/);
  const box = (await scene.app.bankPage()).getByRole('textbox');
  await box.fill('Jabalpur');
  await box.press('Enter');
  await expectPaidOnce(scene, payment);
  expect(JSON.stringify(await scene.timeline())).not.toContain('Jabalpur');
});

test('a name and a number are spread over their boxes, and no IFSC is asked for', async ({ scene, meet }) => {
  await meet('payee-in-boxes');
  await scene.app.say('Add Anil Kr. Sen as a payee, account number 123456789012');
  expect(await scene.app.approve()).toContain('Anil Kr. Sen');
  expect((await scene.ends()).state).toBe('COMPLETED');
  expect([...scene.bank.held.values()]).toEqual(['Anil Kr.', 'Sen', '123456789012', '123456789012']);
});

test('fields on a later page are asked for and filled, under the one approval', async ({ scene, meet }) => {
  await meet('later-page');
  const payment = await sendAndApprove(scene);
  await scene.asked(/Purpose/);
  await scene.app.choose('Rent');
  await scene.asked(/Your city/);
  expect(await scene.paid()).toEqual([]);
  await scene.app.say('Indore');
  await expectPaidOnce(scene, payment);
});

test('an account that is chosen on a later page needs another approval', async ({ scene, meet }) => {
  await meet('later-account');
  await sendAndApprove(scene);
  await scene.asked(/From account/);
  await scene.app.choose(/Current/);
  expect(await scene.app.reject()).toMatch(/From account\s+Current XXXXXX7001/);
  await scene.ends(AT_REST);
  expect(scene.bank.requests).not.toContain('/confirm');
});

test('with no page for bills, a biller among the payees is paid by transfer', async ({ scene, meet }) => {
  await meet('no-bill-page');
  await scene.app.say('Pay my Kiran Rao bill of 612');
  expect(await scene.app.approve()).toContain('Pay ₹612 to Kiran Rao.');
  await expectPaidOnce(scene, { payee: 'Kiran Rao', amountMinor: 612_00 });
  expect((await scene.task()).request.type).toBe('BILL_PAY');
});

test('a receipt leaves out of its sum a fee that the records do not show', async ({ scene, meet }) => {
  await meet('fee-never-charged');
  const payment = await sendAndApprove(scene);
  await expectPaidOnce(scene, payment);
  const { receipt } = await scene.task();
  expect(receipt.amount.minor).toBe(payment.amountMinor);
  expect(receipt.lines).toContainEqual({ label: 'Fee', value: expect.stringMatching(/^₹2.50 was quoted/) });
  expect(receipt.discrepancy).toBeUndefined();
});
