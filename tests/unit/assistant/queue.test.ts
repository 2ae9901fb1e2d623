import { expect, test } from 'vitest';
import { Household } from '../tasks/household.ts';

const paid = ({ bank }) => bank.ledger.map(({ payee, rupees }) => `${payee} ${rupees}`);
const last = ({ assistant }) => assistant.state.messages.at(-1);
const THREE = 'Send 100 to Priya, send 200 to Rahul and send 300 to Neha Rao';

test('several requests get an approval each, go on after a rejection, and end with one summary', async () => {
  using home = new Household();
  await home.say(THREE);
  for (const answer of ['approve', 'reject', 'approve']) await home.answer(answer);
  expect(paid(home)).toEqual(['Priya Sharma 100', 'Neha Rao 300']);
  expect(last(home).text).toBe('Done: 2 of 3. That comes to ₹400 paid.');
  expect(last(home).card.table.rows.map(([, ending]) => ending)).toEqual(['Done', 'Cancelled', 'Done']);
  expect(home.said.match(/of 3/g)).toHaveLength(1);
});

async function pausedAtTheFirst(home = new Household()) {
  await home.say(THREE);
  home.bank.fault = 'lost-before';
  await home.answer('approve');
  home.bank.fault = 'none';
  expect(home.assistant.state.unconfirmed).toHaveLength(1);
  expect(home.assistant.state.queued).toHaveLength(2);
  expect(home.dialog).toBeUndefined();
  return home;
}

test('an unconfirmed payment holds back the rest until the bank’s history settles it', async () => {
  using home = new Household();
  await home.proveRecords();
  await pausedAtTheFirst(home);
  await home.pass(90_000);
  expect(home.tasks[1].state).toBe('FAILED');
  await home.answer('approve');
  await home.answer('approve');
  expect(paid(home).slice(1)).toEqual(['Rahul Mehta 200', 'Neha Rao 300']);
  expect(last(home).text).toMatch(/^Done: 2 of 3/);
});

test('a payment that the bank says it has accepted lets the rest go on', async () => {
  using home = new Household();
  await home.say(THREE);
  home.bank.fault = 'false-success';
  await home.answer('approve');
  expect(home.tasks[0]).toMatchObject({ state: 'UNCONFIRMED', acknowledged: true });
  expect(home.dialog.review.sentence).toContain('₹200 to Rahul Mehta');
});

test('while it is held, a look-up passes, and “carry on” goes on with the rest', async () => {
  using home = await pausedAtTheFirst();
  await home.say('what is my balance?');
  expect(last(home).text).toContain('₹9,00,000');
  expect(home.dialog).toBeUndefined();
  await home.say('Carry on');
  expect(home.dialog.review.sentence).toContain('₹200 to Rahul Mehta');
});

test('Stop drops what is held, and the summary says that one is not confirmed', async () => {
  using home = await pausedAtTheFirst();
  await home.say('Stop');
  expect(last(home)).toMatchObject({ tone: 'warning', text: expect.stringContaining('Not confirmed: 1.') });
  await home.pass(90_000);
  expect(home.dialog).toBeUndefined();
  expect(paid(home)).toEqual([]);
});

test('“do that again” is a new task with a new approval that warns of the repeat', async () => {
  using home = new Household();
  await home.say('do that again');
  expect(home.tasks).toEqual([]);
  await home.say('send 100 to Priya');
  await home.answer('approve');
  await home.say('do that again');
  expect(home.dialog.review.warnings.join()).toContain('This would be a second payment');
  await home.answer('reject');
  await home.say('same again but 700');
  await home.answer('approve');
  expect(paid(home)).toEqual(['Priya Sharma 100', 'Priya Sharma 700']);
});

test('“no, the other one” takes the namesake, but never once the bank has the payment', async () => {
  using home = new Household();
  await home.say('send 100 to Neha');
  await home.say('Rao');
  await home.answer('reject');
  await home.say('no, the other one');
  await home.answer('approve');
  await home.say('no, the other one');
  expect(last(home).text).toContain('I cannot take it back');
  expect(paid(home)).toEqual(['Neha Kulkarni 100']);
});

test('“same as last month” is the one figure in the records, and is asked about where there are two or none', async () => {
  using home = new Household();
  const row = (payee, rupees, date) => ({ payee, rupees, date, reference: `TXN${rupees}00`, task: undefined });
  home.bank.ledger.push(row('Priya Sharma', 450, '2026-05-04'), row('Priya Sharma', 90, '2026-06-01'));
  home.bank.ledger.push(row('Rahul Mehta', 11, '2026-05-04'), row('Rahul Mehta', 12, '2026-05-20'));
  await home.say('send Priya the same as last month');
  await home.answer('approve');
  expect(paid(home).at(-1)).toBe('Priya Sharma 450');
  await home.say('send Rahul the same as last month');
  expect(last(home).card.choices.map(({ label }) => label)).toEqual(['₹12', '₹11']);
  await home.say('stop');
  await home.say('send Neha Rao the same as last month');
  expect(last(home).text).toMatch(/^I found no such payment last month\. How much/);
});
