import { localDate } from '../../../bank-sandbox/core/calendar.ts';
import { seededHistory } from '../../../bank-sandbox/core/history/seeded-history.ts';
import { formatMoney, money } from '../../../shared/money.ts';
import { expect } from '../../fixtures/app.ts';
import { ask } from '../../fixtures/bridge.ts';
import { testOn } from '../../fixtures/scene.ts';

const test = testOn('modern');
const mode = 'practice';

const line = (date: string, minor: number, description: string) => `${date} ${minor} ${description}`;

test('a sync copies the bank’s history, answers from it, and its bills are paid through Approve', async ({ scene }) => {
  const { app } = scene;
  const history = seededHistory(localDate(Date.now()));
  await app.say('How much did I spend last month?');
  await scene.hears(/your books are empty/);
  await app.main.getByRole('button', { name: 'Sync my transactions' }).click();
  expect(await scene.ends()).toMatchObject({ state: 'COMPLETED' });
  await scene.hears(new RegExp(`I added ${history.length} transactions`));
  await scene.hears(/I added[^]*Spending came to ₹/);
  const pages = [0, 500].map((offset) => ask(app, 'money:transactions', { filter: { mode }, offset, limit: 500 }));
  const rows = (await Promise.all(pages)).flatMap((page) => page.rows);
  expect(rows.map((row) => line(row.date, row.amountMinor, row.description)).sort()).toEqual(
    history.map((row) => line(row.date, row.changeMinor, row.description)).sort(),
  );
  const { accounts } = await ask(app, 'money:overview', { mode });
  expect(accounts.filter(({ kind }) => kind === 'card')).toMatchObject([{ balance: { minor: -18_450_00 } }]);

  const now = new Date();
  const lastMonth = localDate(new Date(now.getFullYear(), now.getMonth(), 0).getTime()).slice(0, 7);
  const power = history.filter(({ date, description }) => date.startsWith(lastMonth) && /Tata Power/.test(description));
  await app.say('How much did I spend on Tata Power last month?');
  await scene.hears(
    new RegExp(`came to ${formatMoney(money(-power.reduce((sum, row) => sum + row.changeMinor, 0)))} \\(`),
  );

  const shop = async () =>
    (await ask(app, 'bills:list', { mode })).bills.find(({ name }) => /Tata Power.*Shop/.test(name));
  const { name, ...bill } = await shop();
  expect(bill).toMatchObject({ status: 'due', from: 'bank', payable: true, amountMinor: 476_000 });
  await ask(app, 'bills:pay', { mode, names: [name] });
  await expect(ask(app, 'bills:pay', { mode, names: [name] })).rejects.toThrow('already under way');
  expect(await app.approve()).toContain('₹4,760');
  await scene.ends();
  expect(await scene.paid()).toMatchObject([{ payee: 'Tata Power', amountMinor: 476_000 }]);
  expect(await shop()).toMatchObject({ status: 'paid', payable: false });
});
