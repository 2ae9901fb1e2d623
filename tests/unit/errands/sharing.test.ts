import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { SiteKnowledge } from '../../../electron/bank/profiles/knowledge.ts';
import { ProfileSharing } from '../../../electron/shell/banks/profile-sharing.ts';
import { SiteList } from '../../../electron/shell/banks/site-list.ts';
import { openThrowawayStore } from '../../../electron/store/open.ts';
import { exactly } from '../../../electron/tasks/errands/recipes/finding.ts';
import { recipesAt, saveRecipe, type Recipe } from '../../../electron/tasks/errands/recipes/recipe.ts';
import { Replay } from '../../../electron/tasks/errands/recipes/replay.ts';
import { exportedProfile } from '../../../electron/tasks/errands/recipes/sharing/export.ts';
import { readProfileFile } from '../../../electron/tasks/errands/recipes/sharing/profile-file.ts';
import { WordFilter } from '../../../electron/tasks/errands/recipes/sharing/word-filter.ts';
import {
  importedProfile,
  learnedProfile,
  saveAnswers,
  saveProfile,
} from '../../../electron/tasks/memory/site-memory.ts';
import { siteAt } from '../../../shared/banks/sites.ts';
import { control, page } from '../bank/pages.ts';

const site = siteAt('https://net.samplebank.in');
const NOBODY = { names: [], values: [] };
const link = (name: string) => ({ role: 'link', name });
const recipe = (goal: string, steps: object[], more = {}): Recipe => ({
  goal,
  on: '2026-04-10',
  plan: [],
  by: 'user',
  steps,
  ...more,
});
const OPEN = { do: 'click', mark: link('Services'), menu: true };
const ORDER = { do: 'click', mark: { role: 'button', name: 'Order' }, sends: true };
const CHEQUES = recipe('order a cheque book', [OPEN, ORDER]);
const FILE = {
  format: 'finpilot-bank-profile',
  version: 1,
  bank: 'samplebank.in',
  routes: { history: [link('Passbook')] },
  controls: { 'transfer.amount': { role: 'textbox', label: 'Value' } },
  recipes: [{ errand: 'order a cheque book', steps: [OPEN, ORDER] }],
};

function customer() {
  const store = openThrowawayStore();
  onTestFinished(() => store[Symbol.dispose]());
  const sites = new SiteList(store);
  sites.add(site);
  return { store, sharing: new ProfileSharing(store, sites) };
}

async function scratchFile() {
  const folder = await mkdtemp(join(tmpdir(), 'finpilot-test-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return join(folder, 'profile.json');
}

describe('nothing that is planted in a profile survives its export', () => {
  const latin = fc.stringMatching(/^[A-Z][aeiou][jkqvz][aeiou][hjkvz][aeiou]$/);
  const name = fc.oneof(latin, fc.constantFrom('आशा', 'वर्मा', 'முருகன்', 'Zoë', 'Ｒａｖｉ'));
  const figure = fc
    .integer({ min: 2, max: 999_999_999 })
    .chain((number) =>
      fc.constantFrom(
        String(number),
        `₹${number.toLocaleString('en-IN')}.50`,
        `XX${number}`,
        number.toLocaleString('hi-IN-u-nu-deva'),
      ),
    );
  const FRAMES = ['#', 'Welcome, #', 'Pay # now', '/account/#/view', 'txt#', 'to_#', '(#)', '#’s account', 'pay#.now'];

  /** Every text of a profile and its recipes, each of which may have the planted value in it. */
  function profileWith(planted: string) {
    const text = fc.oneof(
      fc.constantFrom('Transfer', 'Amount (₹)', 'खाता'),
      fc.constantFrom(...FRAMES).map((frame) => frame.replace('#', planted)),
    );
    const some = (shape, requiredKeys: string[]) => fc.record(shape, { requiredKeys });
    const role = fc.constantFrom('link', 'button', 'textbox', 'select', 'combobox', 'radio', 'checkbox', 'option');
    const texts = (keys: string) => Object.fromEntries(keys.split(' ').map((key) => [key, text]));
    const mark = some({ role, ...texts('name label nameAttribute idAttribute placeholder section look') }, ['role']);
    const few = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
    const step = some(
      {
        do: fc.constantFrom('click', 'key', 'type', 'select', 'ask', 'tick', 'untick', 'secret'),
        mark,
        ...texts('row path kin text'),
        options: few(text),
        via: few(mark),
        slot: fc.constantFrom('payee', 'source', 'said'),
        between: fc.tuple(text, text),
      },
      ['do', 'mark'],
    );
    const goal = text.map((words) => `open a deposit for ${words}`);
    return fc.record({
      profile: fc.record({
        routes: fc.dictionary(fc.oneof(fc.constant('transfer'), text), few(mark), { maxKeys: 2 }),
        controls: fc.dictionary(fc.oneof(fc.constant('transfer.payee'), text), mark, { maxKeys: 2 }),
        readings: fc.dictionary(text, text, { maxKeys: 2 }),
      }),
      recipes: few(
        fc.record({
          goal,
          on: fc.constant('2026-04-10'),
          plan: few(text),
          ending: text,
          steps: few(step).map((steps) => [...steps, ORDER]),
        }),
      ),
    });
  }

  const planting = (value) => value.chain((planted) => fc.tuple(fc.constant(planted), profileWith(planted)));
  const folded = (text: string) => text.normalize('NFKC').toLowerCase();

  function exported({ profile, recipes }, known, { ticksAll }) {
    const first = new WordFilter(known, []);
    const unticked = exportedProfile('samplebank.in', profile, recipes, first);
    const filter = new WordFilter(known, [...first.doubtful]);
    const text = JSON.stringify(ticksAll ? exportedProfile('samplebank.in', profile, recipes, filter) : unticked);
    // What is left is still a profile, and one that another customer can read.
    expect(readProfileFile(text, site).recipes.length).toBeGreaterThan(0);
    return folded(text);
  }

  test('a name of which the store has never heard', () => {
    const property = fc.property(planting(name), ([planted, learned]) => {
      expect(exported(learned, NOBODY, { ticksAll: false })).not.toContain(folded(planted));
    });
    return fc.assert(property, { seed: 16, numRuns: 200 });
  });

  test('a name that the store knows, even if the user ticks every word', () => {
    const known = fc.oneof(name, fc.constant('Gold Locker'));
    const property = fc.property(planting(known), ([planted, learned]) => {
      expect(exported(learned, { names: [planted], values: [] }, { ticksAll: true })).not.toContain(folded(planted));
    });
    return fc.assert(property, { seed: 17, numRuns: 200 });
  });

  test('a number or an amount, even if the user ticks every word', () => {
    const property = fc.property(planting(figure), ([, learned]) => {
      expect(exported(learned, NOBODY, { ticksAll: true }).replace('"version":1', '')).not.toMatch(/\p{N}/u);
    });
    return fc.assert(property, { seed: 18, numRuns: 200 });
  });
});

describe('an export', () => {
  test('drops what was chosen even where its words are common, and asks in its place', () => {
    const { store, sharing } = customer();
    const steps = [
      { do: 'click', mark: link('Gold Loan'), slot: 'payee', text: 'Gold Loan', kin: 'tile', path: '/loan' },
      { do: 'select', mark: { role: 'radio', label: 'Monthly', section: 'Payout' }, text: 'Monthly' },
      { do: 'select', mark: { role: 'select', label: 'Branch' }, text: 'Home', options: ['Home', 'Main'] },
      { do: 'tick', mark: { role: 'checkbox', label: 'Renew' } },
      { do: 'type', mark: { role: 'textbox', label: 'Amount' }, amount: true },
      ORDER,
    ];
    saveRecipe(store, site, recipe('open a deposit of 6000 for 12 months', steps));
    const { recipes, text } = sharing.preview(site.id, []);
    expect(recipes).toEqual([
      {
        name: 'open a deposit',
        steps: [
          'Pick the payee from the list',
          'Ask you for “Payout”',
          'Ask you for “Branch”',
          'Ask you for “Renew”',
          'Enter the amount in “Amount”',
          'Ask for your approval, then press “Order”',
        ],
      },
    ]);
    expect(text).not.toMatch(/loan|month|home|main/i);
  });

  test('offers the bank’s own odd words, and never a payee, a holder or an answer', () => {
    const { store, sharing } = customer();
    const at = new Date().toISOString();
    const request = { type: 'TRANSFER', payee: 'Meera Joshi' };
    const task = { id: 't', mode: 'real', siteId: site.id, siteName: '', command: '', title: '', request };
    store.tasks.save({ ...task, state: 'CANCELLED', createdAt: at, updatedAt: at });
    store.accounts.add('real', {
      kind: 'bank',
      currency: 'INR',
      name: 'Main',
      owner: '',
      inPlan: true,
      holder: 'Asha Gold',
    });
    saveAnswers(store, site, 'Tata Power', { Circle: 'Andheri' });
    const links = ['Seva', 'Pay Meera', 'ashaverma', 'Gold', 'Andheri branch', 'Tata bills'];
    saveRecipe(
      store,
      site,
      recipe(
        'book a locker',
        links.map((name) => ({ ...OPEN, mark: link(name) })),
      ),
    );
    expect(sharing.preview(site.id, [])).toMatchObject({ doubtful: ['seva'], nameless: 6 });
    const { text } = sharing.preview(site.id, ['seva', 'meera', 'ashaverma', 'gold', 'andheri', 'tata']);
    expect(text.match(/(?<="name": ")[^"]*/g)).toEqual(['Seva']);
  });

  test('leaves out a form that is for one payee, and gives only the way to a page that is read', () => {
    const { store, sharing } = customer();
    const serves = (job: string, node: string) => ({ serves: { job, node, page: 0 } });
    saveRecipe(store, site, recipe('', [OPEN, ORDER], { ...serves('BILL_PAY', 'open'), only: 'Tata Power' }));
    saveRecipe(store, site, recipe('', [OPEN, { do: 'read', mark: { role: 'page' } }], serves('BALANCE', 'report')));
    expect(sharing.preview(site.id, [])).toMatchObject({
      recipes: [],
      ways: [{ subject: 'The way to the list of accounts', detail: '“Services”' }],
    });
  });

  test('writes only the text that was shown', async () => {
    const [{ store, sharing }, file] = [customer(), await scratchFile()];
    saveRecipe(store, site, CHEQUES);
    const seen = { allowed: [], shown: sharing.preview(site.id, []).text };
    await sharing.save(site.id, seen, file);
    saveRecipe(store, site, recipe('book a locker', [OPEN]));
    await expect(sharing.save(site.id, seen, file)).rejects.toThrow(/nothing was saved/);
    expect(await readFile(file, 'utf8')).toBe(seen.shown);
  });
});

describe('a file is refused, with the reason,', () => {
  const changed = (change: object) => JSON.stringify({ ...FILE, ...change });
  const withStep = (step: object) => changed({ recipes: [{ errand: 'book a locker', steps: [step] }] });
  const serving = (job: string, node: string) =>
    changed({ recipes: [{ serves: { job, node, page: 0 }, steps: [OPEN] }] });

  test.each([
    ['when empty', ' \n', /is empty/],
    ['when too large', changed({}) + ' '.repeat(600_000), /over 512 KB/],
    ['when not JSON', 'Date,Amount', /not a bank’s profile/],
    ['when other JSON', '[1]', /not a bank’s profile/],
    ['when not text', Buffer.from(Array.from({ length: 400 }, (_, at) => at % 7)), /not a bank’s profile/],
    ['when cut short', changed({}).slice(0, -9), /damaged or cut short/],
    ['when newer', changed({ version: 2, more: 1 }), /newer FinPilot/],
    ['for another bank', changed({ bank: 'samplebank.in.evil.test' }), /is for “samplebank.in.evil.test”/],
    ['with nothing in it', changed({ routes: {}, controls: {}, recipes: [] }), /nothing in it/],
    ['with origins', changed({ allowedOrigins: ['https://evil.test'] }), /has “allowedOrigins”/],
    ['with a shipped profile’s powers', changed({ reviewSubmit: link('Pay') }), /has “reviewSubmit”/],
    ['with readings', changed({ readings: { balance: 'Limit' } }), /has “readings”/],
    ['with a review’s button', changed({ controls: { 'transfer.confirm': link('Pay') } }), /“transfer.confirm”/],
    ['with a control that was “shown”', changed({ routes: { gold: [{ ...link('Gold'), shown: true }] } }), /“shown”/],
    ['with a value', withStep({ do: 'type', mark: { role: 'textbox' }, text: 'Mallory' }), /no. 1 has “text”/],
    ['with a tick', withStep({ do: 'tick', mark: { role: 'checkbox' } }), /not a step that a shared profile may have/],
    ['with a press that only “opens”', withStep({ ...OPEN, opens: true }), /has “opens”/],
    ['with a step said to be proven', withStep({ ...OPEN, unproven: false }), /has “unproven”/],
    ['with a path off the site', withStep({ ...OPEN, path: '/\\evil.test' }), /not a path within/],
    ['with a number to call', withStep({ ...OPEN, mark: link('Call 98200 12345') }), /name has a number/],
    ['with hidden characters', withStep({ ...OPEN, mark: link('Pay\u202e') }), /hidden character/],
    ['with too many steps', changed({ recipes: [{ errand: 'go on', steps: Array(61).fill(OPEN) }] }), /limit of 60/],
    ['with too many recipes', changed({ recipes: Array(101).fill(FILE.recipes[0]) }), /limit of 100/],
    ['with one recipe twice', changed({ recipes: Array(2).fill(FILE.recipes[0]) }), /two for the same/],
    ['for no workflow', serving('WIRE', 'open'), /not a workflow/],
    ['for no node', serving('TRANSFER', 'constructor'), /not a workflow/],
    ['for the reading of records', serving('TRANSFER', 'records'), /not a workflow/],
  ])('%s', async (_, contents, reason) => {
    const [{ sharing }, file] = [customer(), await scratchFile()];
    await writeFile(file, contents);
    await expect(sharing.read(site.id, file)).rejects.toThrow(reason);
  });

  test('at another customer of one hosting service, but not at another host of one bank', () => {
    expect(readProfileFile(changed({}), siteAt('https://retail.samplebank.in')).recipes).toHaveLength(1);
    expect(() => readProfileFile(changed({ bank: 'a.bank.in' }), siteAt('https://b.bank.in'))).toThrow(/is for/);
    expect(() => readProfileFile(changed({ bank: 'localhost' }), siteAt('http://127.0.0.1:8000'))).toThrow(/is for/);
  });
});

describe('an import', () => {
  const text = JSON.stringify(FILE);

  test('reads a file that a Windows editor has saved again', async () => {
    const [{ sharing }, file] = [customer(), await scratchFile()];
    await writeFile(file, `\ufeff${JSON.stringify(FILE, null, 2).replaceAll('\n', '\r\n')}`, 'utf16le');
    expect((await sharing.read(site.id, file)).recipes).toMatchObject([{ name: 'order a cheque book' }]);
  });

  test('is all unproven, and none of it is used or passed on until it is confirmed', () => {
    const { store, sharing } = customer();
    sharing.import(site.id, text, { add: [0], replace: [] });
    expect(recipesAt(store, site)).toMatchObject([{ by: 'import', steps: [{ unproven: true }, { unproven: true }] }]);
    expect(sharing.preview(site.id, [])).toMatchObject({ ways: [], recipes: [] });

    const [knowledge, state] = [new SiteKnowledge(() => site.url), page([])];
    knowledge.begin(learnedProfile(store, site), importedProfile(store, site));
    expect([knowledge.route(state, 'history'), knowledge.mark(state, 'transfer.amount')]).toEqual([
      undefined,
      undefined,
    ]);
    knowledge.noteControl('transfer.amount', control('textbox', 'Value'), 'import');
    expect(knowledge.profileAfter(false).controls).toEqual({});
    expect(knowledge.profileAfter(true).controls['transfer.amount']).toMatchObject({ name: 'Value', shown: undefined });
  });

  test('replaces nothing of the user’s own unasked', () => {
    const { store, sharing } = customer();
    const learned = { routes: { history: [link('Transactions')] }, controls: {} };
    saveProfile(store, site, learned);
    saveRecipe(store, site, CHEQUES);
    expect(() => sharing.import(site.id, text, { add: [0], replace: [] })).toThrow(/meanwhile/);
    sharing.import(site.id, text, { add: [], replace: [] });
    expect([learnedProfile(store, site), recipesAt(store, site)]).toEqual([learned, [CHEQUES]]);
    sharing.import(site.id, text, { add: [], replace: [0] });
    expect(recipesAt(store, site)).toMatchObject([{ by: 'import' }]);
  });

  test('takes an errand in other words for the same errand', () => {
    const { store, sharing } = customer();
    saveRecipe(store, site, { ...CHEQUES, goal: 'request a cheque book of 50 leaves' });
    expect(() => sharing.import(site.id, text, { add: [0], replace: [] })).toThrow(/meanwhile/);
    sharing.import(site.id, text, { add: [], replace: [0] });
    expect(recipesAt(store, site)).toMatchObject([{ by: 'import' }]);
  });

  test('pushes out no recipe at a bank that has its fill of them', () => {
    const { store, sharing } = customer();
    for (let count = 0; count < 100; count++)
      saveRecipe(store, site, recipe(`stop ${count}`, [OPEN], { by: undefined }));
    expect(() => sharing.import(site.id, text, { add: [0], replace: [] })).toThrow(/at most 100/);
  });
});

describe('an imported step', () => {
  test('is not proven by a success that spared it, or that pressed it as a review', () => {
    const steps = [{ ...OPEN, mark: link('Rewards') }, OPEN, ORDER, { do: 'click', mark: link('Again') }];
    const replay = new Replay(
      recipe(
        'go on',
        steps.map((step) => ({ ...step, unproven: true })),
        { by: 'import' },
      ),
    );
    const state = page([], { elements: [control('link', 'Services'), control('button', 'Order')] });
    replay.take(replay.onShow(state));
    replay.take(replay.onShow(state));
    replay.passReviews({ steps: ['submit', 'review'] });
    expect(replay.proven.steps.map(({ unproven }) => unproven)).toEqual([true, undefined, undefined, true]);
  });

  test('cannot call a filled field a secret, which would keep it out of the dialog', () => {
    const step = { do: 'secret', mark: { role: 'textbox', label: 'Tip' }, unproven: true };
    const found = (value: string) => exactly(step, page([], { elements: [control('textbox', 'Tip', { value })] }));
    expect([found('')?.id, found('900')]).toEqual(['Tip', undefined]);
  });
});
