// Teaching on small pages whose words FinPilot does not know.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { answerFileDialogs } from '../fixtures/screens.ts';
import { expect } from '../fixtures/app.ts';
import { ask } from '../fixtures/bridge.ts';
import { LONG } from '../fixtures/depth.ts';
import { filesIn, findInFiles } from '../fixtures/files.ts';
import { testOn } from '../fixtures/scene.ts';
import { startSmallBank } from '../fixtures/small-bank.ts';
import { Teacher } from '../fixtures/teacher.ts';

const test = testOn(startSmallBank);

const MENU = '<a href="/envoi">Envoi</a>';
const PARTIES = '<option value="">—<option>Adani Power<option>Tata Play';
const form = (more = '', action = '/pay') => `<h1>Envoi</h1><form method="post" action="${action}">
  <p><label>Qui <select name="q">${PARTIES}</select></label><p><label>Combien <input id="c" name="c"></label>
  ${more}<p><button>Valider</button></form>`;

async function offer(scene, pages: object, menu = MENU) {
  Object.assign(scene.bank, { pages, menu });
  await ask(scene.app, 'sites:forget-learned', { siteId: scene.bank.url });
  await ask(scene.app, 'bank:home');
  return new Teacher(scene);
}

/** The small bank reads the sum from a field named `amount`, which would give the form away. */
const priced = (markup: string) => markup.replace('<form', '<form onsubmit="c.name = \'amount\'"');

async function fillIn(teacher: Teacher, rupees: string) {
  await teacher.click('[href="/envoi"]');
  await teacher.select('select', /Adani/);
  await teacher.type('#c', rupees);
}

test.runIf(LONG)(
  'a payment that the user presses is theirs, is not made again, and is warned of next time',
  async ({ scene }) => {
    const teacher = await offer(scene, { '/envoi': () => priced(form()) });
    await scene.app.say('let me show you how to pay my Adani Power bill of 515');
    await teacher.watched();
    await fillIn(teacher, '515');
    await teacher.click('button');
    await expect.poll(() => scene.paid()).toHaveLength(1);
    await teacher.finish();
    expect(await scene.ends()).toMatchObject({
      state: 'COMPLETED',
      outcome: expect.stringMatching(/You did this yourself/),
    });
    expect(scene.dialogs).toBe(0);

    await scene.app.say('pay my Adani Power bill of 515');
    expect(await scene.app.reject()).toMatch(/You already paid ₹515/);
    await scene.ends();
    expect(await scene.paid()).toMatchObject([{ amountMinor: 515_00 }]);
  },
);

test.runIf(LONG)(
  'stopping a lesson after the user has sent the form does not say that no money moved',
  async ({ scene }) => {
    const teacher = await offer(scene, { '/envoi': () => priced(form()) });
    await scene.app.say('let me show you how to pay my Adani Power bill of 525');
    await teacher.watched();
    await fillIn(teacher, '525');
    await teacher.click('button');
    await expect.poll(() => scene.paid()).toHaveLength(1);
    await ask(scene.app, 'task:stop');
    expect((await scene.ends()).state).toBe('COMPLETED');
    expect(await scene.said()).not.toMatch(/No money moved/);
  },
);

test.runIf(LONG)('a lesson picks up in the middle of a form, and only that part is replayed', async ({ scene }) => {
  const page = `<h1>Pay a bill</h1><form method="post" action="/pay"><label>Biller <select name="biller">${PARTIES}</select></label>
    <p><span id="more" onclick="rest.hidden = false">Suite</span><p id="rest" hidden><label>Combien <input name="amount"></label> <button>Valider</button></form>`;
  const teacher = await offer(scene, { '/bills': () => page }, '<a href="/bills">Bills</a>');
  await scene.app.say('pay my Adani Power bill of 535');
  await scene.asked(/cannot find the amount/);
  await scene.app.choose('Let me show you');
  await scene.asked(/Go on from here/);
  await teacher.click('#more');
  await teacher.type('[name=amount]', '535');
  await teacher.point('button');
  expect(await scene.app.approve()).toContain('Pay ₹535 to Adani Power');
  await scene.ends();

  await scene.app.say('pay my Tata Play bill of 545');
  expect(await scene.app.reject()).toContain('Pay ₹545 to Tata Play');
  await scene.ends();
  expect(await scene.paid()).toMatchObject([{ amountMinor: 535_00 }]);
});

test.runIf(LONG)(
  'a review whose words are not known is confirmed under the one approval, unless its sum differs',
  async ({ scene }) => {
    let extra = 0;
    const review = ({ c }) => `<h1>Vérifiez</h1><p>Somme ₹${Number(c) + extra}</p><form method="post" action="/pay">
    <input type="hidden" name="amount" value="${Number(c) + extra}"><button id="oui">Oui</button></form>`;
    const teacher = await offer(scene, { '/envoi': () => form('', '/voir'), '/voir': review });
    await scene.app.say('let me show you how to pay my Adani Power bill');
    await teacher.watched();
    await fillIn(teacher, '1');
    await teacher.click('button');
    await teacher.point('#oui');
    await teacher.answer(/Which of these gave the amount/, 'Combien');
    await scene.ends();

    await scene.app.say('pay my Adani Power bill of 555');
    await scene.app.approve();
    expect((await scene.ends()).state).toBe('COMPLETED');
    expect(scene.dialogs).toBe(1);

    extra = 40;
    await scene.app.say('pay my Adani Power bill of 565');
    await scene.app.approve();
    await expect.poll(() => scene.dialogs).toBe(3);
    expect(await scene.app.reject()).toContain('₹605');
    await scene.ends(['CANCELLED', 'FAILED', 'UNCONFIRMED']);
    expect(await scene.paid()).toMatchObject([{ amountMinor: 555_00 }]);
  },
);

test.runIf(LONG)('a form that has no choice of payee serves the lesson’s bill alone', async ({ scene }) => {
  const own =
    '<h1>Envoi</h1><form method="post" action="/pay"><label>Combien <input id="c" name="amount"></label> <button>Valider</button></form>';
  const teacher = await offer(scene, { '/envoi': () => own });
  await scene.app.say('let me show you how to pay my Adani Power bill of 595');
  await teacher.watched();
  await teacher.click('[href="/envoi"]');
  await teacher.type('#c', '595');
  await teacher.point('button');
  await scene.ends();

  await scene.app.say('pay my Adani Power bill of 596');
  expect(await scene.app.reject()).toContain('Pay ₹596 to Adani Power');
  await scene.ends();
  await scene.app.say('pay my Tata Play bill of 597');
  await scene.asked(/cannot find the payee field/);
});

test('no password, PIN or code that is typed in a lesson is kept, and each is the user’s to type again', async ({
  scene,
  stage,
}) => {
  const secrets = { signIn: 'Zq7-signin-pass', pin: '480216', unnamed: '739154', code: '562093' };
  const signIn = `<h1>Sign in</h1><form action="/envoi"><label>Username <input id="u"></label>
    <label>Password <input id="p" type="password"></label><button>Sign in</button></form>`;
  const more = '<p><label>Clé <input id="pin" type="password"></label><p><label>Jeton <input id="j"></label>';
  const code =
    '<h1>Dernier pas</h1><form action="/"><label>Chiffres <input id="code"></label><button id="fin">Fin</button></form>';
  const teacher = await offer(
    scene,
    { '/entrer': () => signIn, '/envoi': () => priced(form(more)), '/pay': () => code },
    `<a href="/entrer">Entrer</a> ${MENU}`,
  );
  await scene.app.say('let me show you how to pay my Adani Power bill of 575');
  await teacher.watched();
  await teacher.click('[href="/entrer"]');
  await teacher.type('#u', 'asha.rao');
  await teacher.type('#p', secrets.signIn);
  await teacher.click('button');
  await fillIn(teacher, '575');
  await teacher.type('#pin', secrets.pin);
  await teacher.type('#j', secrets.unnamed);
  await teacher.click('button');
  await teacher.type('#code', secrets.code);
  await teacher.click('#fin');
  await teacher.finish();
  await teacher.answer(/You typed something in “Jeton”/, 'It is a secret');
  await scene.ends(['COMPLETED', 'UNCONFIRMED']);

  await scene.app.say('pay my Tata Play bill of 585');
  await scene.asked(/wants your “Clé” and “Jeton”/);
  const page = await scene.app.bankPage();
  await page.locator('#pin').fill(secrets.pin);
  await page.locator('#j').fill(secrets.unnamed);
  await page.locator('#j').press('Tab');
  const dialog = await scene.app.reject();
  await scene.ends();

  const file = join(stage.home, 'everything.zip');
  await answerFileDialogs(scene.app, file);
  await ask(scene.app, 'store:export');
  const stored = Object.entries(unzipSync(await readFile(file))).map(([name, bytes]) => [name, Buffer.from(bytes)]);
  const files = new Map([...stored, ...(await filesIn(stage.home)), ['dialog', Buffer.from(dialog)]]);
  expect(findInFiles(files, ['Jeton'])).not.toEqual([]);
  expect(findInFiles(files, [...Object.values(secrets), 'asha.rao'])).toEqual([]);
});

test.runIf(LONG)('a payee who was found by a search is searched for by name next time', async ({ scene }) => {
  const finder = `<h1>Envoi</h1><form method="post" action="/pay"><p><label>Qui <input id="q" name="q"></label><div id="found"></div>
    <p><label>Combien <input id="c" name="c"></label><p><button>Valider</button></form>
    <script>const people = { 'Asha Rao': '500100', 'Vikram Shah': '500200' };
    q.oninput = () => found.replaceChildren(...Object.keys(people).filter((name) => name.startsWith(q.value)).map((name) =>
      Object.assign(document.createElement('div'), { className: 'hit', textContent: name + ' · ' + people[name], style: 'cursor: pointer',
        onclick: () => { q.value = people[name]; found.replaceChildren(); } })));</script>`;
  const teacher = await offer(scene, { '/envoi': () => priced(finder) });
  await scene.app.say('let me show you how to send 100 to Asha Rao');
  await teacher.watched();
  await teacher.click('[href="/envoi"]');
  await teacher.type('#q', 'Ash');
  await teacher.click('.hit');
  await teacher.type('#c', '100');
  await teacher.point('button');
  await scene.ends(['COMPLETED']);

  await scene.app.say('send 250 to Vikram Shah');
  expect(await scene.app.approve()).toMatch(/Vikram Shah[^]*500200/);
  await scene.ends(['COMPLETED']);
  expect(await scene.paid()).toMatchObject([{ amountMinor: 250_00 }]);
});

test.runIf(LONG)('a lesson on another page replaces the way to pay only if the user says so', async ({ scene }) => {
  const pages = { '/envoi': () => priced(form()), '/depot': () => priced(form('', '/hop')) };
  const teacher = await offer(scene, pages, `${MENU} <a href="/depot">Depot</a>`);
  for (const link of ['/envoi', '/depot']) {
    await scene.app.say('let me show you how to pay my Adani Power bill of 430');
    await teacher.watched();
    await teacher.click(`[href="${link}"]`);
    await teacher.select('select', /Adani/);
    await teacher.type('#c', '430');
    await teacher.point('button');
    if (link === '/depot') await teacher.answer(/under “Envoi”/, 'No, keep this as an errand of its own');
    await scene.ends(['COMPLETED']);
  }
  await scene.app.say('pay my Adani Power bill of 431');
  await scene.app.approve();
  await scene.ends(['COMPLETED']);
  expect(await scene.paid()).toMatchObject([{ amountMinor: 431_00 }]);
  expect(scene.bank.requests).not.toContain('/hop');
});

test.runIf(LONG)('the dialog for an errand shows what its form’s earlier steps have hidden', async ({ scene }) => {
  const steps = `<h1>Dépôt</h1><form method="post" action="/pay"><div id="one"><label>Combien <input id="c" name="c"></label>
    <button type="button" id="on" onclick="one.hidden = true">Suivant</button></div>
    <p><button id="last">Valider</button></form>`;
  const teacher = await offer(scene, { '/envoi': () => priced(steps) });
  await scene.app.say('let me show you how to open a fixed deposit of 1000');
  await teacher.watched();
  await teacher.click('[href="/envoi"]');
  await teacher.type('#c', '1000');
  await teacher.click('#on');
  await teacher.point('#last');
  await scene.ends(['COMPLETED']);

  await scene.app.say('open a fixed deposit of 2500');
  expect(await scene.app.approve()).toMatch(/Amount\s+₹2,500/);
  await scene.ends(['COMPLETED']);
  expect(await scene.paid()).toMatchObject([{ amountMinor: 2500_00 }]);
});

test.runIf(LONG)(
  'a bill that is paid from its card and a box is the user’s payment once, and is approved from then on',
  async ({ scene }) => {
    const card = (
      name: string,
      sum: number,
    ) => `<div class="bill"><div><b>${name}</b><p>Due on the 15th</div><div><p>₹${sum}.00</p>
    <div><button>Turn on autopay</button> <button onclick="ask('${name}', ${sum})">Pay now</button></div></div></div>`;
    const bills = `<h1>Factures</h1><div>${card('Adani Power', 611)}${card('Tata Play', 722)}</div><div id="box"></div>
    <script>function ask(name, sum) {
      box.innerHTML = '<h3>Confirm payment</h3><p>Pay ₹' + sum + '.00 for ' + name + '?<p><button id="yes">Pay Now</button>';
      yes.onclick = () => fetch('/pay', { method: 'POST', body: 'amount=' + sum }).then(() => box.replaceChildren());
    }</script>`;
    const teacher = await offer(scene, { '/envoi': () => bills });
    await scene.app.say('let me show you how to pay my Adani Power bill');
    await teacher.watched();
    await teacher.click('[href="/envoi"]');
    await teacher.click('[onclick*=Adani]');
    await teacher.click('#yes');
    await expect.poll(() => scene.paid()).toHaveLength(1);
    await teacher.finish();
    await scene.hears(/You did this yourself/);
    await scene.ends();

    await scene.app.say('pay my Tata Play bill');
    expect(await scene.app.approve()).toContain('Pay ₹722 to Tata Play');
    await expect.poll(() => scene.paid()).toMatchObject([{ amountMinor: 611_00 }, { amountMinor: 722_00 }]);
  },
);
