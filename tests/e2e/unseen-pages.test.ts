import { expect } from '../fixtures/app.ts';
import { ask } from '../fixtures/bridge.ts';
import { LONG } from '../fixtures/depth.ts';
import { testOn } from '../fixtures/scene.ts';
import { startSmallBank } from '../fixtures/small-bank.ts';

const test = testOn(startSmallBank);

async function offer(scene, menu: string, pages: object, { forget = true } = {}) {
  Object.assign(scene.bank, { pages, menu });
  if (forget) await ask(scene.app, 'sites:forget-learned', { siteId: scene.bank.url });
  await ask(scene.app, 'bank:home');
}

const methods = async (scene) => (await scene.timeline()).map(({ detail }) => detail.method).filter(Boolean);

test.runIf(LONG)(
  'a biller under a category, a number to ask for, and a second page; the next run searches for nothing',
  async ({ scene }) => {
    const billers = { Water: ['Delhi Jal Board'], Electricity: ['Tata Power', 'Adani Power'] };
    const pages = (amountLabel: string) => ({
      '/utilities': () => `<h1>Utilities</h1><div>${Object.entries(billers)
        .map(
          ([kind, names]) =>
            `<button type="button" onclick="f.hidden = false; f.biller.innerHTML = '<option value>Choose<option>${names.join('<option>')}'">${kind}</button>`,
        )
        .join('')}</div>
      <form id="f" action="/bill" hidden><table><tr><td>Provider<td><select name="biller"></select><tr><td>Consumer No.<td><input name="c"></table><button>Fetch bill</button></form>`,
      '/bill': ({
        biller,
        c,
      }) => `<h1>Bill for ${biller}</h1><form method="post" action="/pay"><input type="hidden" name="consumer" value="${c}">
      <p>${amountLabel} <input name="amount" required><p>Pay on <input name="on" placeholder="dd/mm/yyyy" aria-label="Payment date" required>
      <p><label><input type="checkbox" required> I accept the terms</label><p><button>Pay</button></form>`,
    });
    await offer(scene, '<a href="/utilities">Utilities</a>', pages('Amount'));
    await scene.app.say('Pay my Adani Power bill of 410 rupees');
    await scene.asked(/consumer number/);
    await scene.app.say('5550001');
    expect(await scene.app.approve()).toMatch(/Adani Power[^]*5550001[^]*\d\d\/\d\d\/\d{4}[^]*I accept the terms/);
    await scene.ends(['COMPLETED']);
    expect(await methods(scene)).toContain('meaning');

    // The label changes meanwhile, and the field is known by its name.
    await offer(scene, '<a href="/utilities">Utilities</a>', pages('Rakam'), { forget: false });
    await scene.app.say('Pay my Adani Power bill of 420 rupees');
    expect(await scene.app.approve()).toContain('5550001');
    await scene.ends(['COMPLETED']);
    expect(await methods(scene)).not.toContain('meaning');
    expect(await methods(scene)).toContain('profile, by name attribute');
    expect(await scene.paid()).toMatchObject([{ amountMinor: 410_00 }, { amountMinor: 420_00 }]);
    expect(scene.dialogs).toBe(2);
  },
);

test.runIf(LONG)(
  'two buttons that are equally good are a question; pointing at one presses nothing, and is remembered',
  async ({ scene }) => {
    const form = `<h1>Pay a bill</h1><form method="post" action="/pay"><label>Biller <select><option value>Choose<option>Adani Power</select></label>
    <label>Amount <input name="amount"></label><button id="left" formaction="/elsewhere">→</button> <button id="right">→</button></form>`;
    await offer(scene, '<a href="/bills">Bills</a>', { '/bills': () => form });
    await scene.app.say('Pay my Adani Power bill of 430 rupees');
    await scene.asked(/More than one thing.*Show me/);
    await scene.app.clickInBank('#right');
    await scene.app.reject();
    await scene.ends();
    expect(await scene.paid()).toEqual([]);

    await scene.app.say('Pay my Adani Power bill of 430 rupees');
    await scene.app.approve();
    await scene.ends(['COMPLETED']);
    expect(await scene.paid()).toMatchObject([{ amountMinor: 430_00 }]);
  },
);

test('a PIN in the form is typed by the user and kept nowhere; copied ids and a keyup check do not mislead', async ({
  scene,
}) => {
  const page = `<h2>Deposit</h2><form><label for="amount">Deposit amount</label><input id="amount"><button>Deposit</button></form>
    <h2>Transfer</h2><form method="post" action="/pay" onkeyup="this.go.disabled = !this.amount.value">
    <label for="to">Recipient</label><input id="to" name="to"><label for="amount">Transfer amount</label><input id="amount" name="amount">
    <label>Transaction PIN <input id="pin" name="pin" type="password"></label><button name="go" disabled>Send</button></form>`;
  await offer(scene, '<a href="/send">Send money</a>', { '/send': () => page });
  await scene.app.say('Send 440 rupees to Jessica');
  await scene.asked(/Transaction PIN/);
  const pin = (await scene.app.bankPage()).locator('#pin');
  await pin.fill('918273');
  await pin.press('Tab');
  const shown = await scene.app.approve();
  await scene.ends(['COMPLETED']);
  expect(await scene.paid()).toMatchObject([{ amountMinor: 440_00 }]);
  expect(JSON.stringify([shown, await scene.timeline(), await scene.said()])).not.toContain('918273');
});

test.runIf(LONG)(
  'a transfer on one line between own accounts, with no history, is proved by the current balance',
  async ({ scene }) => {
    const account = (name: string, balance: number) =>
      `<table><tr><th>Name<th>Prior Balance<th>Current Balance<tr><td>${name}<td>₹9,000<td>₹${balance}</table>`;
    const accounts = '<option>Checking<option>Savings';
    const moved = () => scene.bank.ledger.filter(({ amountMinor }) => amountMinor === 450_00).length * 450;
    await offer(scene, '<a href="/send">Transfer</a>', {
      '/': () => `<h1>Overview</h1>${account('Savings', 500 + moved())}${account('Checking', 9000 - moved())}`,
      '/history': () => '<h1>Not available</h1>',
      '/send':
        () => `<h1>Transfer</h1><form method="post" action="/pay"><span>From:</span> <select name="from">${accounts}</select>
      <span>to:</span> <select name="to">${accounts}</select> <input name="amount" placeholder="amount"> <button>Transfer</button></form>`,
    });
    await scene.app.say('Transfer 450 from checking to savings');
    expect(await scene.app.approve()).toMatch(/₹450 to Savings from Checking/);
    expect((await scene.ends()).receipt.evidence).toBe('balance');
    expect(await scene.paid()).toMatchObject([{ amountMinor: 450_00 }]);
  },
);

test.runIf(LONG)(
  'a site of one page, with labels after their fields and no requests, is paid and checked without a reload',
  async ({ scene }) => {
    const page = `<style>form{display:grid;grid-template-columns:150px 150px 40px;gap:4px 10px}</style>
    <p>Current balance</p><p>As of today</p><p id="b">€900</p>
    <div id="rows">${[
      ['deposit', '+€700'],
      ['withdrawal', '-€50'],
      ['deposit', '+€250'],
    ]
      .map(([kind, sum]) => `<div class="row"><div>${kind}</div><div>Yesterday</div><div>${sum}</div></div>`)
      .join('')}</div>
    <h2>Transfer money</h2><form id="t"><input><input type="number"><button>→</button><label>Transfer to</label><label>Amount</label></form>
    <h2>Close account</h2><form onsubmit="window.closedAccount = true"><input><input type="password"><button>→</button><label>Confirm user</label><label>Confirm PIN</label></form>
    <script>window.sent = []; t.onsubmit = (event) => { event.preventDefault(); const [to, sum] = [t[0].value, t[1].value]; sent.push([to, sum]); t.reset();
      rows.insertAdjacentHTML('afterbegin', '<div class="row"><div>withdrawal</div><div>Today</div><div>-€' + sum + '</div></div>'); b.textContent = '€' + (900 - sum); };
      document.querySelector('nav').remove()</script>`;
    await offer(scene, '', { '/': () => page });
    await scene.app.say('Send 60 to Jessica');
    expect(await scene.app.approve()).toMatch(/Send €60 to Jessica/);
    expect((await scene.ends()).receipt).toMatchObject({
      evidence: 'history',
      amount: { minor: 60_00, currency: 'EUR' },
    });
    expect(await (await scene.app.bankPage()).evaluate(() => [window.sent, window.closedAccount])).toEqual([
      [['Jessica', '60']],
      undefined,
    ]);
  },
);

test.runIf(LONG)(
  'a bill’s own Pay that pays at once is the user’s payment, and is not called unpaid',
  async ({ scene }) => {
    const bills = `<h1>Bills</h1><table><tr><th>Biller<th>Amount<th>
    <tr><td>Adani Power<td>₹640<td><form method="post" action="/pay"><button>Pay</button></form>
    <tr><td>Tata Play<td>₹350<td><form method="post" action="/other"><button>Pay</button></form></table>`;
    await offer(scene, '<a href="/bills">Bills</a>', { '/bills': () => bills });
    await scene.app.say('Pay my Adani Power bill');
    await scene.asked(/press it yourself/);
    await scene.app.clickInBank('[action="/pay"] button');
    expect(await scene.ends()).toMatchObject({
      state: 'COMPLETED',
      outcome: expect.stringMatching(/You did this yourself/),
    });
    expect(await scene.paid()).toMatchObject([{ amountMinor: 640_00 }]);
    expect(scene.dialogs).toBe(0);
  },
);

test.runIf(LONG)(
  'a control that cannot be used becomes a question, and so does a page that is not found',
  async ({ scene }) => {
    const covered = `<h1>Pay a bill</h1><form method="post" action="/pay"><p style="position:relative">
    <label><input type="radio" name="biller">Adani Power</label><label><input type="radio" name="biller">Tata Play</label>
    <i style="position:absolute;inset:0"></i></p><label>Amount <input name="amount"></label><button>Pay</button></form>`;
    await offer(scene, '<a href="/bills">Bills</a>', {
      '/bills': () => covered,
      '/history': () => '<h1>Not available</h1>',
    });
    for (const [command, why] of [
      ['Pay my Adani Power bill of 460 rupees', /could not be used/],
      ['Show my recent transactions', /could not read the transaction history/],
    ]) {
      await scene.app.say(command);
      await scene.asked(why);
      await scene.app.choose('Leave it');
      expect(await scene.ends()).toMatchObject({ state: 'FAILED', outcome: expect.stringMatching(why) });
    }
    expect(await scene.paid()).toEqual([]);
  },
);

test('a site with a service worker is read like any other', async ({ scene }) => {
  const registers = `<script>navigator.serviceWorker.register('/worker.js')</script>`;
  await offer(scene, registers, { '/worker.js': () => `addEventListener('activate', () => fetch('/worker-active'))` });
  await expect.poll(() => scene.bank.requests).toContain('/worker-active');
  await scene.app.say('What is my balance?');
  await scene.hears(/₹[89]\d,\d{3}/);
});
