import { expect, test } from 'vitest';
import { BankAccess } from '../../../electron/bank/access.ts';
import { Traffic } from '../../../electron/bank/page/traffic.ts';
import { FormStuck } from '../../../electron/bank/page/trouble.ts';
import { siteAt } from '../../../shared/banks/sites.ts';
import { PAYMENT, Rig } from '../payment/rig.ts';
import { control, page } from './pages.ts';

const SITE = siteAt('https://bank.test/');
const showing = (...elements) => page(['Some words'], { url: SITE.url, elements });
const MENU = showing(control('link', 'Accounts', { inMenu: true, href: `${SITE.url}accounts` }));
const REVIEW = showing(control('button', 'Confirm'));

/** Clears a bank whose links load whole pages. Returns what was done to it, and whether the user must be asked. */
async function clear(shown, rig: Rig, { broken = false, showsNoPage = false, isStaticPage = false } = {}) {
  const traffic = Object.assign(new Traffic(), { linksLoadPages: true, isStaticPage });
  const surface = { locks: rig.locks, traffic, tabs: [0], popUps: 0, showsNoPage, showTab() {}, dropHeld() {} };
  const access = new BankAccess(surface, () => SITE);
  access.knowledge.noteHome(MENU, true);
  const done = [];
  const read = async () => (done.length > 0 ? MENU : shown);
  const go = async (how: string) => void (done.push(how), rig.locks.pageReplaced(0));
  const driver = {
    read,
    settled: read,
    showsDialog: async () => false,
    closePopUps() {},
    knowledge: access.knowledge,
    press: ({ name }) => go(`press ${name}`),
    load: () => go('load'),
  };
  await access.clear(driver, { broken }).catch((error) => done.push(error instanceof FormStuck ? 'ask' : error));
  return done;
}

test('a page that failed, or that may resend a payment, is left by the site’s own link', async () => {
  expect(await clear(MENU, new Rig(), { broken: true })).toEqual(['press Accounts']);
  const rig = new Rig().armed();
  await rig.inStep(() => rig.sends('POST', '/pay', PAYMENT, { status: 'lost' }));
  expect(await clear(MENU, rig)).toEqual(['press Accounts']);
  expect([rig.locks.armed, rig.locks.mayResend]).toEqual([false, false]);
});

test('a review with no menu is left by its link home, and with none the user is asked', async () => {
  const withLogo = showing(...REVIEW.elements, control('link', 'Sample', { href: SITE.url }));
  expect(await clear(withLogo, new Rig().armed())).toEqual(['press Sample']);
  const rig = new Rig().armed();
  expect(await clear(REVIEW, rig)).toEqual(['ask']);
  expect(rig.locks.armed).toBe(true);
});

test('the home page is loaded in place of an error page or a dead end, but not of an application gone blank', async () => {
  expect(await clear(showing(), new Rig().armed(), { showsNoPage: true })).toEqual(['load']);
  expect(await clear(showing(), new Rig().armed(), { isStaticPage: true })).toEqual(['load']);
  expect(await clear(showing(), new Rig(), { broken: true })).toEqual(['ask']);
});
