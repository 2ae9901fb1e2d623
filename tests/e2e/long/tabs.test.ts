import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { PAY_BILL } from '../../fixtures/actions.ts';
import { expect } from '../../fixtures/app.ts';
import { ask, crashBankView } from '../../fixtures/bridge.ts';
import { testOn } from '../../fixtures/scene.ts';
import { BILL_FORM, startSmallBank } from '../../fixtures/small-bank.ts';

const test = testOn(startSmallBank);
const OFTEN = { intervals: [50] };

const view = async ({ app }) => (await ask(app, 'app:state')).bank;
const titles = async (scene) => (await view(scene)).tabs.map(({ title, inFront }) => (inFront ? `*${title}` : title));
const showsTabs = (scene, ...wanted) => expect.poll(() => titles(scene), OFTEN).toEqual(wanted);
const button = ({ app }, name) => app.main.getByRole('button', { name, exact: true });
const loads = ({ bank }, path) => bank.requests.filter((each) => each === path).length;
let visits = 0;

/** Starts afresh on the home page, which is titled "Home" and has `more` on it. */
async function visit(scene, pages = {}, { more = '', menu = '<a href="/bills">Bills</a>' } = {}) {
  const id = `visit${++visits}`;
  const balance = () => 90_000 - scene.bank.ledger.reduce((sum, { amountMinor }) => sum + amountMinor / 100, 0);
  const home = () => `<title>Home</title><h1 id="${id}">Overview</h1><p>Balance: ₹${balance()}<p>${more}`;
  Object.assign(scene.bank, { menu, pages: { '/': home, ...pages } });
  await ask(scene.app, 'sites:forget-learned', { siteId: scene.bank.url });
  await ask(scene.app, 'bank:home');
  await showsTabs(scene, '*Home');
  const page = await scene.app.bankPage();
  await page.locator(`#${id}`).waitFor();
  await expect.poll(async () => (await scene.assistant()).driver, OFTEN).toBe('user');
  scene.bank.requests.length = 0;
  return page;
}

test('the page has a desktop’s width, beside the conversation or alone, until the user zooms', async ({ scene }) => {
  const form = `<form method="post" action="/pay">${BILL_FORM}<button>Pay</button></form>`;
  const page = await visit(scene, { '/bills': () => form });
  const width = () => expect.poll(() => page.evaluate('innerWidth'), OFTEN);
  await width().toBeGreaterThanOrEqual(1280);
  await button(scene, 'Zoom in').press('Enter');
  await width().toBeLessThan(1200);
  await scene.app.main.getByRole('button', { name: 'Fit the page' }).press('Enter');
  await width().toBeGreaterThanOrEqual(1280);

  await scene.app.say(PAY_BILL);
  await scene.app.approve();
  await scene.ends(['COMPLETED']);
  await button(scene, 'Give the bank the whole window').press('Enter');
  await expect(scene.app.conversation).toBeHidden();
  await expect.poll(async () => (await view(scene)).zoom.percent, OFTEN).toBeGreaterThan(95);
  await width().toBeGreaterThanOrEqual(1280);

  await ask(scene.app, 'chat:send', { text: 'Pay my Adani Power bill of 510 rupees' });
  const dialog = await scene.app.approvalDialog();
  await expect(scene.app.conversation).toBeVisible();
  const { x, width: dialogWidth } = await scene.app.onWindow(dialog, (window) => window.getContentBounds());
  const bankAt = await scene.app.onWindow(
    scene.app.main,
    (window) => window.getContentBounds().x + window.contentView.children.at(-1).getBounds().x,
  );
  expect(x + dialogWidth).toBeLessThanOrEqual(bankAt);
  await scene.app.reject();
  await scene.ends();
});

test('a form posted to a new window is reviewed there, and pays once though that window closes itself', async ({
  scene,
}) => {
  const send = (amount) =>
    `fetch('/pay', { method: 'POST', body: 'amount=${amount}' }).then(() => { opener.document.body.append('Payment successful'); window.close(); })`;
  await visit(scene, {
    '/bills': () =>
      `<form method="post" action="/review" target="review">${BILL_FORM}<button>Next</button></form><title>Bills</title>`,
    '/review': ({ amount }) =>
      `<h1>Review</h1><p>Amount: ₹${amount}<p><button onclick="${send(amount)}">Confirm</button>`,
  });
  await scene.app.say('Pay my Adani Power bill of 520 rupees');
  await scene.app.approve();
  await scene.ends(['COMPLETED']);
  expect(await scene.paid()).toMatchObject([{ amountMinor: 520_00 }]);
  expect([scene.dialogs, (await titles(scene)).length]).toEqual([1, 1]);
});

test('a pop-up has its opener and a desktop’s width, and the user moves among tabs', async ({ scene }) => {
  const pick = `<title>Payees</title><button onclick="opener.picked = innerWidth; window.close()">Meera</button>`;
  const page = await visit(scene, { '/pick': () => pick });
  await page.evaluate(() => void open('/pick', 'pick', 'width=300,height=200'));
  await showsTabs(scene, 'Home', '*Payees');
  await button(scene, 'Home').press('Enter');
  await showsTabs(scene, '*Home', 'Payees');
  await page.evaluate(() => void open('/pick?again', 'pick'));
  await showsTabs(scene, 'Home', '*Payees');
  await (await scene.app.bankPage()).getByRole('button').click().catch(String); // it closes its own page
  await showsTabs(scene, '*Home');
  expect(await page.evaluate('picked')).toBeGreaterThanOrEqual(1280);

  await page.evaluate(() => open('').document.write('<title>Receipt</title><p>Paid'));
  await showsTabs(scene, 'Home', '*Receipt');
  await page.evaluate(() => void open(URL.createObjectURL(new Blob(['<title>Advice</title>'], { type: 'text/html' }))));
  await showsTabs(scene, 'Home', 'Receipt', '*Advice');
  expect((await view(scene)).origin).toBe(scene.bank.url);
  await button(scene, 'Close Advice').press('Enter');
  await showsTabs(scene, '*Home', 'Receipt');

  // A task passes over a tab that the user left in front, and leaves it open.
  await button(scene, 'Receipt').press('Enter');
  await scene.app.say('What is my balance?');
  await scene.ends(['COMPLETED']);
  expect(await titles(scene)).toContain('Receipt');

  expect(await page.evaluate(() => Array.from({ length: 8 }, () => open('/pick')).filter(Boolean).length)).toBe(6);
  await expect(scene.app.main.getByText('At most 8 tabs')).toBeVisible();
});

test('a PDF that opens in a new tab is saved, and leaves no empty tab', async ({ scene, home }) => {
  const page = await visit(scene);
  await scene.app.inMain(
    ({ session }, [siteId, folder]) =>
      void session.fromPartition(`bank:${siteId}`).on('will-download', (_event, item) => {
        item.setSavePath(`${folder}/${item.getURL().slice(0, 4)}.pdf`);
      }),
    [scene.bank.url, join(home, 'saved')],
  );
  const saved = () => expect.poll(() => readdir(join(home, 'saved')).catch(() => []), OFTEN);
  await page.evaluate(() => void open('/statement.pdf'));
  await saved().toEqual(['http.pdf']);
  await showsTabs(scene, '*Home');
  await page.evaluate(() => void open(URL.createObjectURL(new Blob(['%PDF-1.4'], { type: 'application/pdf' }))));
  await saved().toEqual(['blob.pdf', 'http.pdf']);
  await showsTabs(scene, '*Home');
});

test('a review that is written into a blank window is read and confirmed there', async ({ scene }) => {
  const review = `<h1>Review</h1><p>Amount: ₹' + amount.value + '<form method=post action=/pay><input type=hidden name=amount value=' + amount.value + '><button>Confirm</button></form>`;
  await visit(scene, {
    '/bills': () =>
      `<form onsubmit="event.preventDefault(); window.open('').document.write('${review}')">${BILL_FORM}<button>Next</button></form>`,
  });
  await scene.app.say('Pay my Adani Power bill of 530 rupees');
  await scene.app.approve();
  await scene.ends(['COMPLETED']);
  expect(await scene.paid()).toMatchObject([{ amountMinor: 530_00 }]);
  expect([scene.dialogs, (await titles(scene)).length]).toEqual([1, 1]);
});

test('an armed form stays locked behind a pop-up, and cannot be sent through one', async ({ scene }) => {
  const page = await visit(scene, {
    '/bills': () => `<form method="post" action="/pay">${BILL_FORM}<button>Pay</button></form>`,
  });
  await scene.app.say('Pay my Adani Power bill of 540 rupees');
  await scene.app.approvalDialog();
  const sealed = await page.evaluate(() => {
    const popUp = open('');
    popUp.document.write('<title>Offer</title>');
    return popUp.fetch('/pay', { method: 'POST', body: 'sealed=a8f3' }).then(
      () => 'sent',
      () => 'refused',
    );
  });
  expect(sealed).toBe('refused');
  await scene.app.reject();
  await scene.ends();
  expect(await scene.paid()).toEqual([]);
  expect([(await titles(scene)).length, await page.locator('[name=amount]').count()]).toEqual([1, 0]);
});

test('a task waits at a new origin, and what was held leaves once when it is allowed', async ({ scene }) => {
  const { bank, app } = scene;
  const other = bank.apiUrl;
  const form = `<form method="post" action="/pay">${BILL_FORM}<button>Pay</button></form>`;
  const page = await visit(
    scene,
    { '/bills': () => form, '/sso': () => '<title>Cards</title>' },
    { more: `<form method="post" action="${other}/sso"><button name="token" value="t">Cards</button></form>` },
  );
  await page.getByRole('button', { name: 'Cards' }).click({ noWaitAfter: true });
  await app.say('What is my balance?');
  await scene.hears(/wants to open http/);
  await button(scene, 'Keep blocked').click();
  await scene.ends(['COMPLETED']);
  expect(loads(scene, '/sso')).toBe(0);

  const third = other.replace('127.0.0.1', 'localhost');
  await visit(scene, { '/sso': () => form, '/bills': () => `<script>location = '${third}/sso'</script>` });
  await app.say('Pay my Adani Power bill of 550 rupees');
  await scene.hears(/wants to open http:\/\/localhost/);
  expect(loads(scene, '/sso')).toBe(0);
  await button(scene, 'Allow').click();
  expect(await app.reject()).toContain(new URL(third).host);
  await scene.ends();
  expect(loads(scene, '/sso')).toBe(1);
});

test('a form with no way out is not reloaded until the user says so', async ({ scene }) => {
  const review = ({ amount }) =>
    `<script>document.querySelector('nav').remove()</script><h1>Review</h1><p>Amount: ₹${amount}<p>Fee: ₹9<form method="post" action="/pay"><button>Confirm</button></form>`;
  await visit(scene, {
    '/bills': () => `<form method="post" action="/review">${BILL_FORM}<button>Next</button></form>`,
    '/review': review,
  });
  await scene.app.say('Pay my Adani Power bill of 560 rupees');
  await scene.app.approve();
  await scene.app.reject();
  await scene.hears(/Press “Bank home”/);
  expect(scene.bank.requests.at(-1)).toBe('/review');
  // Left open, it would be checked in the background, in the next test's page.
  await ask(scene.app, 'task:settle', { taskId: (await scene.task()).id, happened: false });
});

test('a Confirm that closes its window at once has landed, and its opener pays', async ({ scene }) => {
  const confirm = `opener.document.forms[0].action = '/pay'; opener.document.forms[0].target = ''; opener.document.forms[0].submit(); window.close()`;
  await visit(scene, {
    '/bills': () => `<form method="post" action="/review" target="review">${BILL_FORM}<button>Next</button></form>`,
    '/review': ({ amount }) => `<h1>Review</h1><p>Amount: ₹${amount}<p><button onclick="${confirm}">Confirm</button>`,
  });
  await scene.app.say('Pay my Adani Power bill of 570 rupees');
  await scene.app.approve();
  await scene.ends(['COMPLETED']);
  expect(await scene.paid()).toMatchObject([{ amountMinor: 570_00 }]);
  expect(scene.dialogs).toBe(1);
});

test('a pop-up outlives its opener, and a crash of every tab leaves one new one', async ({ scene }) => {
  const page = await visit(scene, { '/app': () => '<title>Net banking</title>' });
  await page.evaluate(() => void open('/app'));
  await showsTabs(scene, 'Home', '*Net banking');
  await button(scene, 'Close Home').click();
  await showsTabs(scene, '*Net banking');
  await (await scene.app.bankPage()).evaluate(() => open('').document.write('<title>Receipt</title>'));
  await showsTabs(scene, 'Net banking', '*Receipt');
  await crashBankView(scene.app);
  await showsTabs(scene, '*Home');
  await scene.app.say('What is my balance?');
  await scene.ends(['COMPLETED']);
  expect(scene.app.output).not.toMatch(/destroyed|TypeError/);
});

test('a PDF that is set inside a page is saved, and the page stays', async ({ scene, home }) => {
  const page = await visit(scene);
  await scene.app.inMain(
    ({ session }, [siteId, folder]) => {
      globalThis.savedPdfs = 0;
      session.fromPartition(`bank:${siteId}`).on('will-download', (_event, item) => {
        item.setSavePath(`${folder}/${crypto.randomUUID()}.pdf`);
        item.once('done', (_done, state) => state === 'completed' && globalThis.savedPdfs++);
      });
    },
    [scene.bank.url, join(home, 'saved')],
  );
  const made = await page.evaluate(() => URL.createObjectURL(new Blob(['%PDF-1.4'], { type: 'application/pdf' })));
  let saved = 0;
  for (const url of ['/statement.pdf', made, `data:application/pdf;base64,${btoa('%PDF-1.4')}`]) {
    for (const tag of ['iframe src', 'embed type="application/pdf" src', 'object type="application/pdf" data']) {
      await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), `<${tag}="${url}">`);
      const count = () => scene.app.inMain(() => globalThis.savedPdfs);
      await expect.poll(count, { ...OFTEN, message: `${tag} ${url}` }).toBe(++saved);
    }
  }
  await showsTabs(scene, '*Home');
});

test('a bank sees Chromium’s own user agent, in a pop-up too', async ({ scene }) => {
  const page = await visit(scene);
  const seen = await page.evaluate(() => {
    const popUp = open('');
    const agents = [navigator.userAgent, popUp.navigator.userAgent];
    popUp.close();
    return agents;
  });
  for (const agent of seen) expect(agent).toMatch(/like Gecko\) Chrome\/\d+\.0\.0\.0 Safari\/537\.36$/);
});
