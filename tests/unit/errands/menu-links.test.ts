import { expect, test } from 'vitest';
import { isMenuLink, leavesSite } from '../../../electron/bank/find/menu-links.ts';
import { wayOut } from '../../../electron/bank/find/leads.ts';
import type { PageElement } from '../../../electron/bank/page/page-state.ts';
import { control, page } from '../bank/pages.ts';
import { field, link, menuLink, ORIGIN } from './bank-pages.ts';

const menu = (query = '') => ['Accounts', 'Bills', 'Cards', 'Loans'].map((name) => menuLink(name, `/${name}${query}`));
const among = (element: PageElement, others = menu()) =>
  isMenuLink(element, page([], { elements: [...others, element] }));

test('a menu’s link to a page, and a tab, only navigate', () => {
  expect(among(menuLink('Cheque book', '/services/cheques'))).toBe(true);
  expect(among(control('tab', 'Deposits'))).toBe(true);
});

test.each<[string, PageElement]>([
  ['carries a query', menuLink('Offers', '/go?t=abc')],
  ['has a number in its path', menuLink('Offers', '/go/48213')],
  ['has a token in its path', menuLink('Offers', `/go/${'x'.repeat(24)}`)],
  ['promises an action', menuLink('Claim reward', '/reward')],
  ['reads like a commit', menuLink('Pay now', '/quick')],
  ['submits a form', control('button', 'Deposits', { inMenu: true, submits: true })],
  ['stands alone in the page', link('Deposits', '/deposits')],
])('one that %s is no menu link', (_, element) => {
  expect(among(element)).toBe(false);
});

test('a link may carry what most of the menu carries, and nothing more', () => {
  const signedIn = menu('?session=1');
  expect(among(menuLink('Deposits', '/deposits?session=1'), signedIn)).toBe(true);
  expect(among(menuLink('Deposits', '/deposits?session=1&to=7'), signedIn)).toBe(false);
});

test('a list of like links to pages is a menu too, unless the page has a form', () => {
  const [cheques, lockers] = [link('Cheque book', '/services/cheques'), link('Lockers', '/services/lockers')];
  expect(among(cheques, [lockers])).toBe(true);
  expect(among(cheques, [lockers, field('textbox', 'Amount')])).toBe(false);
  expect(among(link('Offer', '/promo/offer'), [cheques, lockers])).toBe(false);
});

test('a link leaves the site unless its origin is one of the site’s, or it has no address', () => {
  const leaves = (href: string) => leavesSite(control('link', 'Go', { href }), [ORIGIN, 'https://pay.bank.test']);
  expect([`${ORIGIN}/a`, 'https://pay.bank.test/', 'javascript:void(0)', ''].filter(leaves)).toEqual([]);
  const outside = [`${ORIGIN}:8443/`, 'https://bank.test@elsewhere.test/', 'tel:123', 'data:text/html,a'];
  expect(outside.filter(leaves)).toEqual(outside);
});

test('a form is left only by a link that names a page which shows things', () => {
  const baits = [menuLink('Claim', '/reward'), menuLink('Surprise', '/go?t=abc'), menuLink('Miscellany', '/misc')];
  const harmless = menuLink('Home', '/home');
  expect(wayOut(page([], { url: ORIGIN, elements: [...baits, harmless] }))).toBe(harmless);
  expect(wayOut(page([], { url: ORIGIN, elements: baits }))).toBeUndefined();
});
