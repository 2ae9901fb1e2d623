import { addDays, daysBetween, localDate } from '../../../shared/dates.ts';
import { expect, test } from '../../fixtures/app.ts';
import { ask, changeSettings, whenReady } from '../../fixtures/bridge.ts';
import { Scene } from '../../fixtures/scene.ts';
import { BILL_FORM, startSmallBank } from '../../fixtures/small-bank.ts';
import { Teacher } from '../../fixtures/teacher.ts';

const today = localDate(new Date());
const typed = (date: string) => date.split('-').reverse().join('-');
const ACCOUNTS = { a: 'बचत खाता XXXX4821', b: 'चालू खाता XXXX7733' };
const HOVER_MENU = `<style>li ul{display:none;margin:0} li:hover ul{display:block} nav>ul{display:flex;gap:40px;height:70px}</style>
  <ul><li><a href="/">मुखपृष्ठ</a><li><span>मेरे खाते</span><ul><li><a href="/p1">सारांश</a><li><a href="/p2">ब्योरा</a></ul></ul>`;

async function open(launch, bank) {
  const app = await launch({ args: ['--site', bank.url] });
  await whenReady(app);
  await changeSettings(app);
  return app;
}

/** Asks, and takes over as soon as that is offered. */
async function teach(app, bank, words: string) {
  const scene = await Scene.begin(app, bank);
  await app.say(words);
  await scene.asked(/Show me once|Which shall I open/);
  await app.choose('Let me show you');
  const teacher = new Teacher(scene);
  await teacher.watched();
  return { scene, teacher };
}

async function pointAt(scene: Scene, question: RegExp, selector: string) {
  await scene.asked(question);
  await scene.app.clickInBank(selector);
}

async function answer(scene: Scene) {
  expect(await scene.ends()).toMatchObject({ state: 'COMPLETED' });
  const { text, card } = (await scene.assistant()).messages.at(-1);
  return card?.table?.rows.map((cells) => cells.join(' | ')) ?? text;
}

async function answerTo(app, bank, words: string) {
  const scene = await Scene.begin(app, bank);
  await app.say(words);
  return answer(scene);
}

test('balances behind a hover menu and in a frame are read after a restart, prove a payment, and are never guessed', async ({
  launch,
}) => {
  await using bank = await startSmallBank();
  let [savings, caption, order] = [5000, 'निकालने योग्य', ['a', 'b']];
  const left = () => savings - bank.ledger.reduce((sum, { amountMinor }) => sum + amountMinor / 100, 0);
  const tile = (key: string) => `<div class="t"><h3>${ACCOUNTS[key]}</h3><div><div>₹99,000</div><div>ऋण सीमा</div></div>
    <div><div id="${key}">₹<b>${key === 'a' ? left() : 70}</b><sup>50</sup></div><div>${caption}</div></div></div>`;
  bank.nav = HOVER_MENU.replace('</ul></ul>', '</ul><li><a href="/bills">Pay bills</a></ul>');
  bank.pages = {
    '/': () => '<h1>स्वागत है</h1>',
    '/p1': () => '<iframe src="/bare/tiles" width="600" height="450"></iframe>',
    '/bare/tiles': () => order.map(tile).join(''),
    '/bills': () => `<form method="post" action="/pay">${BILL_FORM}<button>Pay</button></form>`,
  };
  let app = await open(launch, bank);
  const { scene, teacher } = await teach(app, bank, 'What is my balance?');
  await teacher.hover('text=मेरे खाते');
  await teacher.click('text=सारांश');
  await teacher.hover('#a');
  await teacher.finish();
  await pointAt(scene, /Click the balance/, '#a b');
  await teacher.answer(/pointed at ₹5,000.50/, 'There is another');
  await pointAt(scene, /next account/, '#b');
  await teacher.answer(/pointed at ₹70.50/, 'That is all');
  await teacher.answer(/Is that what the bank shows/, 'Yes');
  expect(await answer(scene)).toEqual([`${ACCOUNTS.a} | ₹5,000.50`, `${ACCOUNTS.b} | ₹70.50`]);
  const learned = (await ask(app, 'taught:list', { siteId: bank.url }))
    .flatMap(({ steps }) => steps.map(({ text }) => text))
    .join();
  expect(learned).toContain('Read the figures beside “निकालने योग्य”');
  expect(learned).not.toMatch(/4821|5,?000/);

  await app.close();
  [savings, order] = [8200, ['b', 'a']];
  app = await open(launch, bank);
  expect(await answerTo(app, bank, 'What is my balance?')).toEqual([
    `${ACCOUNTS.a} | ₹8,200.50`,
    `${ACCOUNTS.b} | ₹70.50`,
  ]);

  const paying = await Scene.begin(app, bank);
  await app.say('Pay 640 to Adani Power');
  await app.approve();
  expect(await paying.ends()).toMatchObject({ state: 'COMPLETED', receipt: { evidence: 'balance' } });

  caption = 'रोकी गई';
  const changed = await Scene.begin(app, bank);
  await app.say('What is my balance?');
  await changed.asked(/no longer tell for sure which figure/);
}, 120_000);

test('a history behind each account’s card, in a pop-up, is read by the columns that the user names', async ({
  launch,
}) => {
  await using bank = await startSmallBank();
  const rows = {
    a: [
      [3, 'चाय की दुकान', '90.00', ''],
      [5, 'वेतन', '', '900.00'],
    ],
    b: [[4, 'किराया', '700.00', '']],
  };
  const table = (list) =>
    `<table><tr><th>दिन<th>ब्योरा<th>गया<th>आया${list.map(([ago, ...cells]) => `<tr><td>${[typed(addDays(today, -ago)), ...cells].join('<td>')}`).join('')}</table>`;
  bank.nav = HOVER_MENU;
  bank.pages = {
    '/': () => '<h1>स्वागत है</h1>',
    '/p2': () =>
      Object.entries(ACCOUNTS)
        .map(
          ([key, name]) =>
            `<div class="card" style="cursor:pointer" onclick="window.open('/bare/list?k=${key}')"><p>${name}<p>₹1,000.00</div>`,
        )
        .join(''),
    '/bare/list': ({ k }) => `<h2>रुके हुए</h2>${table([[1, 'होटल', '5.00', '']])}<h2>हो चुके</h2>${table(rows[k])}`,
  };
  const app = await open(launch, bank);
  const { scene, teacher } = await teach(app, bank, 'Show my recent transactions');
  await teacher.hover('text=मेरे खाते');
  await teacher.click('text=ब्योरा');
  await teacher.click('text=बचत खाता');
  await teacher.hover('text=वेतन');
  await teacher.finish();
  await pointAt(scene, /Click any one transaction/, 'text=वेतन');
  await teacher.answer(/“गया”/, 'Money out');
  await teacher.answer(/“आया”/, 'Money in');
  await teacher.answer(/Is that what the bank shows/, 'Yes');
  const described = (lines: string[]) => lines.map((line) => line.replace(/^.*? \| /, ''));
  expect(described(await answer(scene))).toEqual([
    'चाय की दुकान · बचत खाता 4821 | −₹90',
    'किराया · चालू खाता 7733 | −₹700',
    'वेतन · बचत खाता 4821 | +₹900',
  ]);
  rows.b.unshift([0, 'ब्याज', '', '12.00']);
  expect(described(await answerTo(app, bank, 'Show my recent transactions'))[0]).toBe('ब्याज · चालू खाता 7733 | +₹12');
}, 120_000);

/** Gives at most 100 days at a time. Each account has a row every 20 days. */
async function bankWithDownload(button: string) {
  const bank = await startSmallBank();
  const days = Array.from({ length: 18 }, (_, at) => addDays(today, -20 * (17 - at)));
  const iso = (date = '') => date.split('-').reverse().join('-');
  const form = `<form method="post" action="/s.csv"><p><label>खाता <select name="k"><option value="">चुनें
    ${Object.entries(ACCOUNTS)
      .map(([key, name]) => `<option value="${key}">${name}`)
      .join('')}</select></label>
    <p><label>से <input name="d1"></label> <label>तक <input name="d2"></label>
    <p><label>रूप <select name="f"><option>PDF<option>CSV</select></label><p><button>${button}</button></form>`;
  bank.nav = HOVER_MENU;
  bank.pages = {
    '/': () => '<h1>स्वागत है</h1>',
    '/p2': () => form,
    '/s.csv': ({ k, d1, d2, f }) => {
      if (f !== 'CSV' || !(daysBetween(iso(d1), iso(d2)) <= 100)) return '';
      const size = k === 'a' ? 10 : 25;
      const lines = days.flatMap((day, at) =>
        day >= iso(d1) && day <= iso(d2) ? `${day},Shop ${k}${at},${size}.00,,${9000 - size * at}.00` : [],
      );
      return ['Date,Description,Debit,Credit,Balance', ...lines].join('\n');
    },
  };
  return bank;
}

async function showDownload(teacher: Teacher) {
  await teacher.hover('text=मेरे खाते');
  await teacher.click('text=ब्योरा');
  await teacher.select('[name=k]', /4821/);
  await teacher.type('[name=d1]', typed(addDays(today, -45)));
  await teacher.type('[name=d2]', typed(today));
  await teacher.select('[name=f]', /CSV/);
  await teacher.click('form button');
}

test('a sync replays the download for each account, in stretches that the bank allows', async ({ launch }) => {
  await using bank = await bankWithDownload('मँगाएँ');
  const app = await open(launch, bank);
  const { scene, teacher } = await teach(app, bank, 'Sync my transactions');
  await showDownload(teacher);
  await expect.poll(() => bank.requests).toContain('/s.csv');
  await teacher.finish();
  await teacher.answer(/“मँगाएँ” sends something/, 'Yes, it only');
  await scene.hears(/Transactions in it: 4/);
  await expect.poll(() => scene.said(), { timeout: 90_000 }).toMatch(/I added 36 transactions/);
  await scene.ends();
  const { rows } = await ask(app, 'money:transactions', { filter: { mode: 'practice' }, offset: 0, limit: 500 });
  expect(
    Object.values(Object.groupBy(rows, ({ accountId, amountMinor }) => `${accountId} ${amountMinor}`)).map(
      ({ length }) => length,
    ),
  ).toEqual([18, 18]);

  const again = await Scene.begin(app, bank);
  bank.requests.length = 0;
  await app.say('Sync my transactions');
  await again.hears(/nothing that your books lack/);
  expect(bank.requests.filter((path) => path === '/s.csv')).toHaveLength(2);
}, 180_000);

test('a taught button that could be a commit is left for the user to press', async ({ launch }) => {
  await using bank = await bankWithDownload('Submit');
  const app = await open(launch, bank);
  const { scene, teacher } = await teach(app, bank, 'Sync my transactions');
  const sent = () => bank.requests.filter((path) => path === '/s.csv').length;
  await showDownload(teacher);
  await expect.poll(sent).toBe(1);
  await teacher.finish();
  await scene.asked(/“Submit” could pay/);
  expect(sent()).toBe(1);
  await app.clickInBank('form button');
  await scene.hears(/Transactions in it: 4/);
  await scene.hears(/This is how I will do[^]*“Submit” could pay/);
  await ask(app, 'task:stop');
  expect(await scene.ends()).toMatchObject({ state: 'CANCELLED' });
  expect(sent()).toBe(2);
}, 120_000);

test('an answer that lacks an account offers a lesson, whose choice and button then serve each account', async ({
  launch,
}) => {
  await using bank = await startSmallBank();
  const sums = { a: '1,500.00', b: '70.00' };
  bank.menu = '<a href="/p1">पूछताछ</a>';
  bank.pages = {
    '/': () =>
      '<h1>Accounts</h1><table><tr><th>Account<th>Balance<tr><td>Savings XXXX4821<td>₹1,500.00<tr><td>Current XXXX7733<td>-</table>',
    '/p1': ({ k }) => `<form><select name="k"><option value="">--${Object.entries(ACCOUNTS)
      .map(([key, name]) => `<option value="${key}">${name}`)
      .join('')}</select>
      <button>देखें</button></form>${k ? `<p>आज 10:15 बजे आपके पास <b id="sum">${sums[k]}</b> रुपये हैं, और सीमा 9,000.00 रुपये है।` : ''}`,
  };
  const app = await open(launch, bank);
  expect(await answerTo(app, bank, 'What is my balance?')).toMatch(/could not read the balance of “Current/);
  const scene = await Scene.begin(app, bank);
  const teacher = new Teacher(scene);
  await app.choose('Let me show you');
  await teacher.watched();
  await teacher.click('text=पूछताछ');
  await teacher.select('[name=k]', /7733/);
  await teacher.click('text=देखें');
  await teacher.hover('#sum');
  await teacher.finish();
  await teacher.answer(/“देखें” sends something/, 'Yes, it only');
  await pointAt(scene, /Click the balance/, '#sum');
  await teacher.answer(/pointed at ₹70/, 'That is all');
  await teacher.answer(/Is that what the bank shows/, 'Yes');
  await scene.ends();
  sums.b = '12.25';
  expect(await answerTo(app, bank, 'What is my balance?')).toEqual([
    `${ACCOUNTS.a} | ₹1,500`,
    `${ACCOUNTS.b} | ₹12.25`,
  ]);
}, 120_000);
