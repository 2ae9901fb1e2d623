// Compares the page description that a model reads with Playwright's AI snapshot of the same pages.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { runnerImport } from 'vite';
import { startDisplay } from '../../build/machine/display.ts';
import { pageScriptPlugin } from '../../build/bundling/page-script-plugin.ts';
import { describePage } from '../../electron/bank/page/description.ts';
import { signInForm } from '../../electron/bank/find/page-kinds.ts';
import { captionOf, isPressable, type PageElement, type PageState } from '../../electron/bank/page/page-state.ts';
import { locate, markOf } from '../../electron/bank/profiles/site-profile.ts';
import { until } from '../../electron/bank/page/waiting.ts';
import { missingFrom } from './snapshot-check.ts';

const USAGE = `Usage: npm run test:description -- [options] <address> [<address>…]
  --user <name> --password <word>   sign in at the first address
  --walk           also open whatever the page after that offers
  --skip <regexp>  captions and addresses not to open, besides signing out
  --send <text>    also send each form with this in its empty fields; may be repeated, and may be ''
  --print          print each description
It presses buttons with no approval, so it takes only loopback addresses. Use a site whose data can be thrown away.`;
const TARGET = 0.5;
/** A page has settled once it has not changed, and has had no request open, for this long. */
const STILL_MS = 1000;
const SIGN_OUT = /\b(log|sign) ?(out|off)\b/i;

const { values: options, positionals: addresses } = parseArgs({
  allowPositionals: true,
  options: {
    user: { type: 'string' },
    password: { type: 'string', default: '' },
    skip: { type: 'string', default: '^$' },
    walk: { type: 'boolean' },
    send: { type: 'string', multiple: true, default: [] },
    print: { type: 'boolean' },
  },
});
const isLoopback = (address: string) =>
  ['127.0.0.1', 'localhost', '[::1]'].includes(URL.parse(address)?.hostname ?? '');
const [first, ...others] = addresses;
if (!first || !addresses.every(isLoopback)) {
  console.error(USAGE);
  process.exit(2);
}

// Through Vite, which bundles the script that runs in the page.
const { module: fixture } = await runnerImport(join(import.meta.dirname, '..', 'fixtures', 'bare-view.ts'), {
  plugins: [pageScriptPlugin()],
});
await using screen = await startDisplay();
await using view = await fixture.openBareView(screen.display, 'about:blank');
const { page, bankPage } = view;
const origins = addresses.map((address) => new URL(address).origin);
await view.electron.evaluate(({ session }, allowed) => {
  session.defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !allowed.includes(new URL(url).origin) }),
  );
}, origins);
const unanswered = new Set();
page.on('request', (request) => unanswered.add(request));
page.on('requestfinished', (request) => unanswered.delete(request));
page.on('requestfailed', (request) => unanswered.delete(request));
page.on('domcontentloaded', () => unanswered.clear());
const rows = [];
const measured = new Set<string>();

/** The bare view does not watch the wire, so `bankPage.settled` would return too soon. */
async function settled() {
  let [last, changedAt] = ['', Date.now()];
  const holdsStill = async () => {
    const state = await bankPage.look().catch(() => bankPage.read());
    const { text } = describePage(state);
    if (state.busy || unanswered.size > 0 || text !== last) [last, changedAt] = [text, Date.now()];
    return Date.now() - changedAt >= STILL_MS && state;
  };
  const state = await until(holdsStill, { timeoutMs: 60_000, everyMs: 100, signal: bankPage.signal });
  if (!state) throw new Error(`${page.url()} does not hold still.`);
  return state;
}

async function measure(name: string) {
  const state = await settled();
  const { text } = describePage(state);
  if (measured.has(text)) return state;
  measured.add(text);
  const snapshot = await page.ariaSnapshot({ mode: 'ai' });
  const { checked, missing } = await missingFrom(text, snapshot, page);
  rows.push({ page: name.slice(0, 50), description: text.length, snapshot: snapshot.length, checked, missing });
  if (options.print) console.log(`\n=== ${name}\n${text}`);
  return state;
}

async function click(element: PageElement) {
  await bankPage.aimAt(element);
  const { box } = (await bankPage.read()).elements.find(({ id }) => id === element.id);
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
}

/** The page's first form with an empty field. */
function formOn({ elements }: PageState) {
  const isEmpty = ({ role, value, secret }: PageElement) => role === 'textbox' && value === '' && !secret;
  const parts = elements.filter(({ form }) => form === elements.find(isEmpty)?.form);
  const buttons = parts.filter(({ role }) => role === 'button');
  return {
    fields: parts.filter(isEmpty),
    lists: parts.filter(({ role, value }) => role === 'select' && value === ''),
    send: buttons.find(({ submits }) => submits) ?? buttons.at(-1),
  };
}

/** Sends the page's form in each way that was asked for, for its errors, its review and its receipt. */
async function measureWithOutcomes(name: string, reopen: () => Promise<unknown>) {
  let state = await measure(name);
  if (formOn(state).fields.length === 0) return;
  for (const [round, value] of options.send.entries()) {
    if (round > 0) state = await reopen().then(settled);
    const { fields, lists, send } = formOn(state);
    if (value !== '') {
      for (const list of lists) await bankPage.select(list, list.options.at(-1));
      for (const field of fields) await bankPage.type(field, value);
    }
    const { elements: filled } = await bankPage.read();
    if (filled.some(({ id, disabled }) => id === send?.id && !disabled)) await click(send);
    const { covered, elements } = await measure(`${name}, sent ${value || 'empty'}`);
    const confirm = covered && elements.findLast(({ role }) => role === 'button');
    if (confirm) await click(confirm).then(() => measure(`${name}, confirmed`));
  }
}

async function enter(address: string) {
  await bankPage.load(address);
  const state = await settled();
  const form = options.user === undefined ? undefined : signInForm(state);
  if (!form?.username || !form.password || !form.button) return state;
  await bankPage.type(form.username, options.user);
  await bankPage.type(form.password, options.password);
  await click(form.button);
  const signedIn = async () => !signInForm(await settled());
  if (!(await until(signedIn, { timeoutMs: 20_000, everyMs: 0, signal: bankPage.signal })))
    throw new Error('The sign-in was refused.');
  return settled();
}

await bankPage.load(first);
await measure('first page');
const home = await enter(first);
if (options.user !== undefined) await measure('signed in');
const skipped = new RegExp(options.skip, 'i');
const offered = home.elements.filter(
  (element, index) =>
    isPressable(element) &&
    !element.submits &&
    ![SIGN_OUT, skipped].some((pattern) => pattern.test(`${captionOf(element)} ${element.href}`)) &&
    (element.href === '' ||
      (origins.includes(new URL(element.href).origin) &&
        home.elements.findIndex(({ href }) => href === element.href) === index)),
);
for (const element of options.walk ? offered : []) {
  const open = async () =>
    element.href
      ? bankPage.load(element.href)
      : click(locate(markOf(element), (await enter(home.url)).elements, element.box).element);
  await open();
  await measureWithOutcomes(captionOf(element) || element.href, open);
}
for (const address of others) {
  await enter(address);
  await measureWithOutcomes(new URL(address).pathname, () => enter(address));
}

const sum = (column: string) => rows.reduce((total, row) => total + row[column], 0);
const ratio = ({ description, snapshot }) => description / snapshot;
console.table(rows.map((row) => ({ ...row, missing: row.missing.length, ratio: ratio(row).toFixed(2) })));
for (const row of rows) for (const item of row.missing) console.log(`Missing from “${row.page}”: ${item}`);
const total = { description: sum('description'), snapshot: sum('snapshot') };
const worst = Math.max(...rows.map(ratio));
console.log(
  `${rows.length} pages: ${total.description} of ${total.snapshot} characters (${ratio(total).toFixed(2)}), ` +
    `worst ${worst.toFixed(2)}; ${sum('checked')} items checked.`,
);
process.exitCode = !(worst <= TARGET) || rows.some((row) => row.missing.length > 0) ? 1 : 0;
