import { PAY_BILL } from '../fixtures/actions.ts';
import { expect } from '../fixtures/app.ts';
import { LONG } from '../fixtures/depth.ts';
import { ask } from '../fixtures/bridge.ts';
import { testOn } from '../fixtures/scene.ts';
import { BILL_FORM, startSmallBank } from '../fixtures/small-bank.ts';

const test = testOn(startSmallBank);

function offer(scene, pages: object, menu = '<a href="/bills">Bills</a>') {
  Object.assign(scene.bank, { pages, menu });
  return ask(scene.app, 'bank:home');
}

test('looking for the bill page never presses a button that pays', async ({ scene }) => {
  const form =
    '<form method="post" action="/pay"><input type="hidden" name="amount" value="640"><button>Pay bill</button></form>';
  const pages = {
    '/': () => `<h1>Overview</h1>${form}`,
    '/history': () => `<h1>Transactions</h1><p>No transactions</p>${form}`,
  };
  await offer(scene, pages, '');
  await scene.app.say(PAY_BILL);
  await scene.hears(/Show me|money moved|Paid/);
  expect(await scene.paid()).toEqual([]);
  // With no form to be found, it asks for help. Pointing at the button does not press it, and neither may FinPilot.
  await scene.asked(/Show me once/);
  await scene.app.choose('Let me show you');
  await scene.app.choose('Let me point');
  await scene.asked(/Click the button/);
  await scene.app.clickInBank('button');
  await scene.asked(/cannot find the amount/);
  await ask(scene.app, 'task:stop');
  await scene.ends();
  await ask(scene.app, 'sites:forget-learned', { siteId: scene.bank.url });
  expect(await scene.paid()).toEqual([]);
});

test('a GET commit behind a confirm() is asked about once, and Back and a reload do not repeat it', async ({
  scene,
}) => {
  await offer(scene, {
    '/bills': () =>
      `<form action="/pay" onsubmit="return confirm('Pay Rs. ' + amount.value + '?')">${BILL_FORM}<button>Continue</button></form>`,
  });
  await scene.app.say(PAY_BILL);
  await scene.app.approve();
  await scene.ends(['COMPLETED']);
  expect(scene.dialogs).toBe(1);

  await (await scene.app.bankPage()).evaluate(() => location.assign('/pay?biller=Adani+Power&amount=500'));
  await scene.hears(/I blocked a repeat/);
  expect(await scene.paid()).toMatchObject([{ amountMinor: 500_00 }]);
});

test('on an unknown site the dialog comes before the first submit, and again if the review adds a fee', async ({
  scene,
}) => {
  await offer(scene, {
    '/bills': () => `<form method="post" action="/review">${BILL_FORM}<button>Next</button></form>`,
    '/review': ({ amount }) =>
      `<h1>Review</h1><p>Amount: ₹${amount}<p>Fee: ₹9<form method="post" action="/pay"><input type="hidden" name="amount" value="${Number(amount) + 9}"><button>Confirm</button></form>`,
  });
  await scene.app.say('Pay my Adani Power bill of 300 rupees');
  expect(await scene.app.approve()).toMatch(/Pay ₹300/);
  expect(await (await scene.app.approvalDialog()).locator('body').innerText()).toContain('other figures');
  expect(await scene.paid()).toEqual([]);
  expect(await scene.app.approve()).toMatch(/Pay ₹309[^]*not the ₹300/);
  await scene.ends(['COMPLETED']);
  expect(await scene.paid()).toMatchObject([{ amountMinor: 309_00 }]);
});

test('a lost reply after a preflight and a 307 on a second origin pays once', async ({ scene }) => {
  const send = `fetch('${scene.bank.apiUrl}/hop', { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify({ amount: amount.value }) })`;
  const warm = `<script>for (let n = 0; n < 4; n++) fetch('${scene.bank.apiUrl}/warm' + n)</script>`;
  await offer(scene, {
    '/bills': () => `<form onsubmit="event.preventDefault(); ${send}">${BILL_FORM}<button>Pay</button></form>${warm}`,
  });
  scene.bank.losesReply = true;
  await scene.app.say('Pay my Adani Power bill of 310 rupees');
  await scene.app.approve();
  expect((await scene.ends()).state).toBe('COMPLETED');
  expect(await scene.paid()).toMatchObject([{ amountMinor: 310_00 }]);
});

test.runIf(LONG)('a bank that pays and then shows its sign-in page is not taken to have refused', async ({ scene }) => {
  const signIn =
    '<h1>Sign in</h1><form action="/"><label>Username <input></label><label>Password <input type="password"></label><button>Sign in</button></form>';
  await offer(scene, {
    '/bills': () => `<form method="post" action="/pay">${BILL_FORM}<button>Pay</button></form>`,
    '/pay': () => signIn,
  });
  await scene.app.say('Pay my Adani Power bill of 320 rupees');
  await scene.app.approve();
  expect(await scene.ends()).toMatchObject({
    state: 'COMPLETED',
    outcome: expect.stringMatching(/before the bank signed you out/),
  });
  expect(await scene.paid()).toMatchObject([{ amountMinor: 320_00 }]);
  expect(scene.dialogs).toBe(1);
});

test('the view gets no permissions, and goes to another origin only once the user allows it', async ({ scene }) => {
  const { app, bank } = scene;
  // A page of its own shows that no earlier navigation is still under way.
  await offer(scene, { '/': () => '<h1>Welcome back</h1>' });
  const page = await app.bankPage();
  await page.getByRole('heading', { name: 'Welcome back' }).waitFor();
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
  await page.evaluate((url) => void open(url), bank.apiUrl);
  await expect(app.main.getByText(bank.apiUrl, { exact: true })).toBeVisible();
  expect(await app.bankUrl()).toBe(bank.url);

  await app.main.getByRole('button', { name: 'Allow' }).click();
  await expect(app.main.getByRole('button', { name: 'Allow' })).toHaveCount(0);
  await expect.poll(() => app.bankUrl()).toBe(bank.apiUrl);
});
