import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { seededHistory } from '../../../bank-sandbox/core/history/seeded-history.ts';
import { addDays, localDate } from '../../../shared/dates.ts';
import { expect } from '../../fixtures/app.ts';
import { ask } from '../../fixtures/bridge.ts';
import { Scene, testOn } from '../../fixtures/scene.ts';
import { startSmallBank } from '../../fixtures/small-bank.ts';

const test = testOn(startSmallBank);
const today = localDate(new Date());

async function offer(scene, pages: object) {
  Object.assign(scene.bank, { pages, menu: '' });
  await ask(scene.app, 'sites:forget-learned', { siteId: scene.bank.url });
  await ask(scene.app, 'bank:home');
}

/** What is said in answer, with its table's rows. */
async function answerTo(before, words: string) {
  const scene = await Scene.begin(before.app, before.bank);
  await scene.app.say(words);
  expect(await scene.ends()).toMatchObject({ state: 'COMPLETED' });
  const { text, card } = (await scene.assistant()).messages.at(-1);
  return { text, rows: card?.table.rows };
}

async function booked({ app }) {
  const pages = [0, 500].map((offset) =>
    ask(app, 'money:transactions', { filter: { mode: 'practice' }, offset, limit: 500 }),
  );
  const rows = (await Promise.all(pages)).flatMap((page) => page.rows);
  return rows.map(({ date, amountMinor, description }) => `${date} ${amountMinor} ${description}`).sort();
}

test('balances behind a choice and a button are read, with paise in small type, and so are rows under their days', async ({
  scene,
}) => {
  const row = (words: string, sum: string) => `<div class="item"><div>${words}</div><div>${sum}</div></div>`;
  await offer(scene, {
    '/': ({ account = '' }) => `<h1>Balance enquiry</h1><form><label>Account <select name="account">
      ${['Savings **26 18', 'Current **77 33'].map((name) => `<option ${name === account ? 'selected' : ''}>${name}`).join('')}
      </select></label><button>Check balance</button></form>
      ${account && `<p>Available balance</p><p>₹${account.startsWith('S') ? 500 : 70}<sup>50</sup></p>`}`,
    '/history': () => `<h1>Transactions</h1><p>Savings XXXX2618</p>
      <div><h4>Today</h4><div>${row('Cafe', '-₹90.00')}${row('Refund', '+₹20.00')}</div></div>
      <div><h4>5 Jan 2020</h4><div>${row('Rent', '-₹700.00')}</div></div>`,
  });
  expect((await answerTo(scene, 'What is my balance?')).rows).toEqual([
    ['Savings **26 18', '₹500.50'],
    ['Current **77 33', '₹70.50'],
  ]);
  const { text, rows } = await answerTo(scene, 'Show my recent transactions');
  expect(text).toMatch(/in Savings \*\*26 18\. I could not read the transactions of “Current/);
  expect(rows.map((cells) => cells.slice(1).join(' '))).toEqual(['Cafe −₹90', 'Refund +₹20', 'Rent −₹700']);
  expect(rows[2][0]).toBe('5 Jan 2020');
});

test('of two figures the rows choose, or else the user does, once', async ({ scene }) => {
  const home = () =>
    '<h1>Accounts</h1><table><tr><th>Account<th>Figure A<th>Figure B<tr><td>Savings 2618<td>₹900<td>₹500</table>';
  const history = () =>
    `<h1>Transactions</h1><table><tr><th>Date<th>Details<th>Debit<th>Balance<tr><td>${today}<td>Cafe<td>400.00<td>500.00</table>`;
  await offer(scene, { '/': home, '/history': history });
  expect((await answerTo(scene, 'What is my balance?')).text).toBe('The balance of Savings 2618 is ₹500.');

  await offer(scene, { '/': home });
  await scene.app.say('What is my balance?');
  await scene.asked(/more than one figure for Savings 2618/);
  await scene.app.choose('Figure A: ₹900');
  await scene.hears(/is ₹900/);
  await scene.ends();
  expect((await answerTo(scene, 'What is my balance?')).text).toBe('The balance of Savings 2618 is ₹900.');
});

/** Built as Angular Material's is: an icon opens a layer whose buttons name their days in full. */
const CALENDAR = `<script>
  function pick(field, month = new Date()) {
    document.querySelector('.layer')?.remove();
    const layer = Object.assign(document.createElement('div'), { className: 'layer' });
    const add = (label, words, onclick) => layer.append(Object.assign(document.createElement('button'), { ariaLabel: label, textContent: words, onclick }));
    const turn = (by) => () => pick(field, new Date(month.getFullYear(), month.getMonth() + by, 1));
    add('Previous month', '<', turn(-1));
    add('Next month', '>', turn(1));
    for (let day = new Date(month.getFullYear(), month.getMonth(), 1); day.getMonth() === month.getMonth(); day.setDate(day.getDate() + 1)) {
      const value = day.toLocaleDateString('en-US');
      add(day.toLocaleDateString('en-US', { dateStyle: 'long' }), day.getDate(), () => { field.value = value; layer.remove(); });
    }
    document.body.append(layer);
  }</script>`;

test('a year is synced by calendar, in the stretches that the bank turns out to allow', async ({ scene }) => {
  const days = Array.from({ length: 12 }, (_, at) => addDays(today, -2 - 30 * at));
  const field = (name: string) =>
    `<p><label>${name} date <input name="${name}" readonly></label><button type="button" aria-label="Open calendar" onclick="pick(form.${name})">▦</button>`;
  const history = ({ From, To }) => {
    const [from, to] = [From, To].map((date) => date && localDate(new Date(date)));
    const tooLong = from && addDays(from, 186) < to;
    const rows = days.filter((day) => day >= from && day <= to).map((day) => `<tr><td>${day}<td>Shop<td>5.00`);
    return `<h1>Transactions</h1><form>${field('From')}${field('To')}<p><button>Search</button></form>${CALENDAR}
      ${tooLong ? '<p role="alert">The period cannot exceed six months.</p>' : from ? `<table><tr><th>Date<th>Details<th>Debit${rows.join('')}</table>` : ''}`;
  };
  await offer(scene, { '/history': history });
  await answerTo(scene, 'Sync my transactions');
  expect(await booked(scene)).toEqual(days.map((day) => `${day} -500 Shop`).sort());
});

testOn('tiles')('a queued statement is imported, leaves no file, and is not doubled', async ({ scene, stage }) => {
  const history = seededHistory(today).map(
    ({ date, changeMinor, description }) => `${date} ${changeMinor} ${description}`,
  );
  await answerTo(scene, 'Sync my transactions');
  expect((await scene.bank.state()).statementDownloads).toHaveLength(2);
  expect((await answerTo(scene, 'Sync my transactions')).text).toMatch(/nothing that your books lack/);
  expect(await booked(scene)).toEqual(history.sort());
  expect(await readdir(join(stage.home, 'electron', 'incoming'))).toEqual([]);
});
