import { describe, expect, test } from 'vitest';
import { exactly, healed, itemsFor, relinked, traitsOf } from '../../../electron/tasks/errands/recipes/finding.ts';
import { namesMonth } from '../../../electron/tasks/errands/recipes/months.ts';
import { asTaughtReview } from '../../../electron/tasks/errands/recipes/pressing.ts';
import { answerFor, optionSaid, wordsIn } from '../../../electron/tasks/errands/recipes/values.ts';
import { money } from '../../../shared/money.ts';
import { control, page } from '../bank/pages.ts';
import { dropDown, field, link, menuLink, submit } from '../errands/bank-pages.ts';

const on = (elements, lines: string[] = []) => page(lines, { elements });
const noted = (kind: string, element, others = [], more = {}) => ({
  do: kind,
  ...traitsOf(element, on([element, ...others])),
  ...more,
});

describe('a control that has changed', () => {
  test('is a link by its address, unless only a query tells that from the others', () => {
    expect(relinked(noted('click', menuLink('Services', '/s')), on([menuLink('Self service', '/s')]))?.name).toBe(
      'Self service',
    );
    const step = noted('click', menuLink('Transfer', '/go?page=8841'));
    expect(relinked(step, on([menuLink('Home', '/go?page=1207')]))).toBeUndefined();
    expect(JSON.stringify(step)).not.toContain('8841');
  });

  test('is a drop-down by what it offers', () => {
    const step = noted('select', dropDown('Leaves', ['25', '50']));
    const now = [dropDown('Deliver to', ['Home', 'Branch']), dropDown('Book size', ['25', '50', '100'])];
    expect([exactly(step, on(now)), healed(step, on(now), [])?.name]).toEqual([undefined, 'Book size']);
  });

  test('is the form’s own button, and never one that stands outside it', () => {
    const [amount, step] = [field('textbox', 'Amount'), noted('click', submit('Next'), [], { sends: true })];
    const planted = control('button', 'Pay now', { form: 'other', submits: true });
    expect(healed(step, on([planted, amount, submit('Go ahead')]), [amount.id])?.name).toBe('Go ahead');
    expect(healed(step, on([planted, amount]), [amount.id])).toBeUndefined();
  });

  test('is one of several like links by its row, whatever its figures are now', () => {
    const rows = (sum: string) =>
      ['Salary', 'Savings'].map((name) => link('View', '/view', { id: name, href: '', row: `${name} ₹${sum} View` }));
    const [salary, savings] = rows('100.00');
    expect(exactly(noted('click', savings, [salary]), on(rows('2,450.75')))?.id).toBe('Savings');
  });

  test('a list is offered by its rows, less the button that they share', () => {
    const rows = ['Priya', 'Rahul'].map((name) =>
      control('button', 'Select', { id: name, row: `${name} 4821 Select` }),
    );
    const step = { ...noted('click', rows[0], [rows[1]]), slot: 'payee' };
    expect(itemsFor(step, on(rows)).map(({ label }) => label)).toEqual(['Priya 4821', 'Rahul 4821']);
  });
});

describe('today’s value', () => {
  const terms = ['6 months at 5.75% p.a.', '1 year at 6.60% p.a.', '2 years at 7.00% p.a.'];
  const said = (labels: string[], words: string) =>
    optionSaid(
      labels.map((label) => ({ label })),
      wordsIn(words),
    )?.label;

  test.each([
    [terms, 'for 2 years', terms[2]],
    [terms, 'for 2 months', undefined],
    [['25 leaves', '50 leaves'], 'a book of 50', '50 leaves'],
    [
      ['Credit to account', 'Renew principal', 'Renew principal and interest'],
      'and renew principal',
      'Renew principal',
    ],
    [['Personal Loan', 'Home Loan'], 'a personal loan for home repairs', 'Personal Loan'],
    [['Car Loan Drive home today', 'Home Loan Low rates for all'], 'a car loan', 'Car Loan Drive home today'],
    [
      ['50100234 (Salary Account)', '50100999 (Savings Account)'],
      'for my savings account',
      '50100999 (Savings Account)',
    ],
    [['Credit to account', 'Renew'], 'from my credit card', undefined],
    [['Salary Account ••4821', 'Savings Account ••7395'], 'from savings', 'Savings Account ••7395'],
  ])('of %j, “%s” names %s', (labels, words, label) => expect(said(labels, words)).toBe(label));

  test.each([
    ['November 2026', true],
    ['Nov', true],
    ['2026', true],
    ['11/2026', true],
    ['November 2025', false],
    ['October 2026', false],
    ['25 leaves', false],
  ])('“%s” is November 2026: %s', (label, is) => expect(namesMonth(label, '2026-11-01')).toBe(is));

  async function answer(goal: string, step: object, labels: string[] = []) {
    const context = { request: { type: 'ERRAND', goal }, askForForm: async () => 'asked' };
    return answerFor(
      context,
      { goal: 'open a deposit for 12 months with nominee Asha' },
      step,
      'Field',
    )(labels.map((label) => ({ label })));
  }

  test('is the usual one, unless the request names another or counts what is not on offer', async () => {
    const usual = { do: 'select', text: terms[1] };
    const goals = ['open a deposit', 'open a deposit for 2 years', 'open a deposit for 18 months'];
    expect(await Promise.all(goals.map((goal) => answer(goal, usual, terms)))).toEqual([terms[1], terms[2], 'asked']);
  });

  test('is typed from the words that stand where it stood, and is otherwise asked for', async () => {
    const [months, nominee] = [
      ['for', 'month'],
      ['nominee', ''],
    ].map((between) => ({ do: 'type', slot: 'said', between }));
    expect(await answer('open a 9 month deposit', months)).toBe('9');
    expect(await answer('open a deposit with nominee Ravi Rao', nominee)).toBe('Ravi Rao');
    expect(await answer('open a deposit', nominee)).toBe('asked');
  });
});

describe('a page whose words are not known, with the button that came next in the lesson', () => {
  const yes = control('button', 'Oui', { section: 'Vérifiez' });
  const cause = on([submit('Valider')]);
  const read = (lines: string[], { response = { kind: 'unrecognised' }, step = {}, button = yes } = {}) =>
    asTaughtReview(
      response,
      { cause, state: on([button], lines) },
      { reviews: [noted('click', yes, [], step)], amount: money(555_00) },
    );

  test('is a review of this payment if it repeats the amount under the same heading', () => {
    expect(read(['Somme 555.00'])).toMatchObject({
      kind: 'review',
      doubt: undefined,
      facts: { amount: { minor: 555_00 } },
    });
  });

  test('is in doubt with another sum, no sum, another heading or a stranger’s word for it', () => {
    expect(read(['Somme ₹605'])).toMatchObject({ doubt: expect.any(String), facts: { amount: { minor: 605_00 } } });
    const others = [
      read(['Merci']),
      read(['₹555'], { button: { ...yes, section: 'Fait' } }),
      read(['₹555'], { step: { unproven: true } }),
    ];
    expect(others.map(({ doubt }) => typeof doubt)).toEqual(['string', 'string', 'string']);
  });

  test('is known by where its button sends, unless the form’s own button sends there too', () => {
    const posts = (name: string, section: string) => ({ ...submit(name), section, runs: 'confirm' });
    const known = { reviews: [noted('click', posts('Oui', 'Vérifiez'))], amount: money(555_00) };
    const after = (before) =>
      asTaughtReview(
        { kind: 'unrecognised' },
        { cause: on([before]), state: on([posts('Valide', 'Relisez')], ['₹555']) },
        known,
      );
    expect(after(submit('Suivant'))).toMatchObject({ kind: 'review', doubt: undefined });
    expect(after(posts('Suivant', 'Envoi')).kind).toBe('unrecognised');
  });

  test('is never one once it has a reference, or reads as a receipt', () => {
    const responses = [{ kind: 'unrecognised', reference: 'X123456' }, { kind: 'receipt' }];
    expect(responses.map((response) => read(['₹555'], { response }))).toEqual(responses);
  });
});
