import * as fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import { marked } from 'marked';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { afterEach, describe, expect, test } from 'vitest';
import { begin, change, clear } from '../../../electron/planning/orchestrator.ts';
import {
  figuresOf,
  heading,
  list,
  notice,
  paragraph,
  table,
  total,
  warning,
} from '../../../electron/planning/report/document.ts';
import { toMarkdown } from '../../../electron/planning/report/markdown.ts';
import { reportOf } from '../../../electron/planning/report/report.ts';
import { ReportPage } from '../../../renderer/plan/report/report-page.tsx';
import { speakIn } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { SAMPLES } from '../../../shared/plan/samples.ts';
import { monthName, profileName, roughly } from '../../../shared/plan/wording.ts';
import { plainText } from '../../../shared/text.ts';
import { seededHouseholds } from './households.ts';

const TODAY = '2026-04-15';
const { inputs } = SAMPLES['two-debts'];
const AWKWARD = ['<b>|*x*[a](b)', '# one', '1. two', '- `three` &amp; $&', 'www.example.com', 'गृह ऋण \\', '"><svg>'];

function designed(given = {}, changes = {}) {
  const start = begin({ mode: 'real', sample: null, asOf: TODAY, inputs, origins: {}, ...given });
  return (['household', 'goals', 'diagnosis'] as const).reduce(clear, change(start, changes, TODAY));
}

const elementsOf = (html: string, matches) => DomUtils.findAll(matches, parseDocument(html).children);
const fromMarkdown = (report) => marked.parse(toMarkdown(report), { async: false });
const toHtml = ({ blocks }) => renderToStaticMarkup(createElement(ReportPage, { blocks }));
const tagsOf = (html: string) => elementsOf(html, () => true).map(({ name }) => name);

/** What a reader sees, piece by piece, apart from the pictures. A named figure reads "name: figure". */
function textsOf(html: string) {
  const page = parseDocument(html);
  DomUtils.findAll(({ attribs }) => attribs.role === 'img', page.children).forEach(DomUtils.removeElement);
  return DomUtils.findAll(({ name }) => /^(h\d|p|li|th|td|dt)$/.test(name), page.children).map((each) =>
    (each.name === 'dt' ? [each, each.next] : [each]).map((part) => DomUtils.textContent(part).trim()).join(': '),
  );
}

/** The blocks under a heading, down to the next one of its level. */
function under({ blocks }, title: string) {
  const from = blocks.findIndex(({ kind, text }) => kind === 'heading' && text === title);
  if (from < 0) return [];
  const to = blocks.findIndex(({ level }, at) => at > from && level <= blocks[from].level);
  return blocks.slice(from + 1, to);
}

const rowsUnder = (report, title: string) =>
  under(report, title)
    .map((block) => block.table ?? block)
    .find(({ rows }) => rows)
    ?.rows.map(({ cells }) => cells) ?? [];
const sectionsOf = ({ blocks }) => blocks.filter(({ level }) => level === 2).map(({ text }) => text);

/** As the last release's plans are opened. */
function outdated(state) {
  const { today, projections } = state.parts;
  const goals = projections.goals.map((goal) => ({ ...goal, metMonths: null }));
  const retirement = { ...projections.retirement, simulation: null };
  const advice = { ...state.parts.advice, today: [], timeline: [], shortfalls: [] };
  const parts = { ...state.parts, advice, today: { ...today, moves: [], offers: [] } };
  return { ...state, outdated: true, parts: { ...parts, projections: { ...projections, goals, retirement } } };
}

afterEach(() => speakIn('en'));

const HOUSEHOLDS = {
  ...Object.fromEntries(Object.entries(SAMPLES).map(([id, sample]) => [id, designed({ inputs: sample.inputs })])),
  deficit: designed({}, { household: { incomeMinor: 50_000_00 } }),
  'nothing left': designed({}, { household: { incomeMinor: 78_500_00 } }),
  'retired with no debt': designed({}, { household: { age: 70, status: 'retired', debts: [], investmentsMinor: 0 } }),
  'savings beside a card': designed({}, { household: { savingsMinor: 15_00_000_00 } }),
  retiree: designed(
    {},
    { household: { age: 66, status: 'retired', incomeMinor: 30_000_00, debts: [], savingsMinor: 1_50_00_000_00 } },
  ),
  outdated: outdated(designed()),
  'awkward names': designed(
    {},
    {
      household: { name: AWKWARD[0], debts: AWKWARD.map((name) => ({ ...inputs.household.debts[0], name })) },
      goals: AWKWARD.map((name) => ({ kind: 'custom', name, months: 30, targetMinor: 50_000_00 })),
    },
  ),
};

describe('a plan’s report', () => {
  test.each(Object.entries(HOUSEHOLDS))('reads the same in both formats: %s', (_, state) => {
    const report = reportOf(state);
    const html = toHtml(report);
    expect(textsOf(fromMarkdown(report))).toEqual(textsOf(html));
    expect(html).not.toMatch(/NaN|undefined|null|Infinity|\[object/);
  });

  test('opens with the advice, and has the council’s argument after it', () => {
    const state = HOUSEHOLDS['savings beside a card'];
    const report = reportOf(state);
    const opening = sectionsOf(report).filter((title) => !title.includes('falls short'));
    expect(opening.slice(0, 3)).toEqual(['What to do today', 'What to do each month', 'Your timeline']);
    expect(sectionsOf(report).at(-1)).toBe('How the council decided');
    const [{ items }] = under(report, 'What to do today');
    expect(items[0].lead).toBe('Clear Credit card with ₹1,80,000 of your savings.');
    expect(items).toHaveLength(state.parts.today.moves.length + state.parts.advice.today.length);
    expect(rowsUnder(report, 'Your timeline')[0]).toEqual([
      'Today',
      expect.stringContaining('Credit card is paid off'),
    ]);
  });

  test('gives each offer with its cost', () => {
    const { offers } = HOUSEHOLDS['two-debts'].parts.today;
    const [, { items }] = under(reportOf(HOUSEHOLDS['two-debts']), 'If you choose to');
    expect(items).toHaveLength(offers.length);
    for (const [at, { costsMinor }] of offers.entries()) expect(items[at].text).toContain(roughly(costsMinor));
  });

  test('gives the ruling, the guardrails, the debts and the tax working', () => {
    const state = designed({}, { household: { savingsMinor: 0 } });
    const markdown = toMarkdown(reportOf(state));
    expect(markdown).toContain('| Extra to debt | ₹16,500 | 100% |');
    expect(markdown.match(/^\| G\d: .* \| Pass \|/gm)).toHaveLength(6);
    // A month's interest at 41% is ₹6,150, and GST adds 18%.
    expect(markdown).toContain('| Credit card | ₹1,80,000 | 41% | ₹7,257 | ₹9,000 | ₹16,500 |');
    expect(markdown).toContain('−₹75,000');
    expect(markdown).toContain('education, not registered investment advice');
    expect(under(reportOf(state), 'Negotiation ledger')[0].items).toHaveLength(state.parts.ruling.ledger.length);
  });

  test('shows a failed guardrail before any advice, and again among the guardrails', () => {
    const guardrails = [{ id: 'G1', pass: false, detail: 'Too much.' }];
    expect(toMarkdown(reportOf({ ...designed(), guardrails }))).toMatch(
      /Do not act on it.*Too much\.[^]*## What to do today[^]*\| Fail \| Too much\. \|/,
    );
  });

  test('states a deficit before anything else, and gives no split', () => {
    const markdown = toMarkdown(reportOf(HOUSEHOLDS.deficit));
    expect(markdown).toMatch(/> \*\*You are ₹28,500 short each month[^]*## What to do today/);
    expect(markdown).toContain('| **Shortfall** | **₹28,500** |');
    expect(markdown).not.toContain('**Surplus**');
  });

  test('leads a retiree with what may safely be drawn, and follows the money to 90', () => {
    const report = reportOf(HOUSEHOLDS.retiree);
    const { safeDrawMinor } = HOUSEHOLDS.retiree.parts.projections.retirement.simulation;
    expect(sectionsOf(report)[0]).toBe('What you may safely draw');
    expect(under(report, 'What you may safely draw')[0].figures.slice(0, 2)).toEqual([
      ['Safe to draw each month', rupees(safeDrawMinor)],
      ['You draw now', '₹30,000'],
    ]);
    const ages = rowsUnder(report, 'Year by year').map(([age]) => age);
    expect([ages[0], ages.at(-1)]).toEqual(['66', '89']);
  });

  test('says that an outdated plan is one, and claims no date or chance that it did not work out', () => {
    const report = reportOf(HOUSEHOLDS.outdated);
    expect(toMarkdown(report)).toContain('An earlier version of FinPilot');
    expect(toMarkdown(report)).not.toMatch(/Nothing needs moving|Chance that it lasts|Your timeline/);
    expect(rowsUnder(report, 'Goals').map(([, , , met]) => met)).toEqual(['–', '–']);
  });

  test('has no English heading of its own in Hindi', async () => {
    await speakIn('hi');
    const report = reportOf(designed({}, { goals: [{ kind: 'custom', name: 'घर', months: 30, targetMinor: 1e7 }] }));
    const titles = report.blocks.flatMap((block) =>
      block.kind === 'heading' ? block.text : ((block.table ?? block).columns?.map(({ title }) => title) ?? []),
    );
    expect(report.language).toBe('hi');
    expect(titles.filter((title) => /[a-z]/.test(title.replace(profileName('moderate'), '')))).toEqual([
      'Ananya की वित्तीय योजना',
    ]);
  });

  test('says where a figure came from', () => {
    const state = designed({ origins: { incomeMinor: 'Three salaries in your statements.' } });
    expect(toMarkdown(reportOf(state))).toContain('| Income a month | ₹95,000 | Three salaries in your statements. |');
  });

  test('marks a practice plan, a sample and a model’s wording, and only those', () => {
    const markdownOf = (changes) => toMarkdown(reportOf({ ...designed(), ...changes }));
    expect(markdownOf({})).not.toMatch(/practice|sample|language model/i);
    expect(markdownOf({ mode: 'practice' })).toContain('**Practice plan.**');
    expect(markdownOf({ mode: 'practice', sample: 'two-debts' })).toContain('**Practice plan, from a sample.**');
    expect(markdownOf({ reworded: 'All is well.' })).toContain('**Worded by a language model.** All is well.');
  });

  test('tells the printed page which cells are figures or totals, and that a plan is practice', () => {
    const report = reportOf(designed({ mode: 'practice' }));
    expect(report.footer).toContain('Practice plan');
    expect(toHtml(report)).toContain('<tr class="total"><th scope="row">Surplus</th><td class="numeric">₹16,500</td>');
    expect(reportOf(designed()).footer).not.toContain('Practice');
  });

  test('draws awkward names with the same elements as plain ones', () => {
    const tags = (state) => new Set(tagsOf(toHtml(reportOf(state))));
    const plain = tags(HOUSEHOLDS['two-debts']);
    expect(plain).toContain('svg');
    expect(tags(HOUSEHOLDS['awkward names']).difference(plain)).toEqual(new Set());
  });
});

describe('the same quantity has the same figure all through a report', () => {
  const plans = [...seededHouseholds(60, 21)]
    .filter(({ goals }) => goals.length > 0)
    .map(({ household, goals, ...others }) => {
      // Names that tell the rows apart.
      const debts = household.debts.map((debt, at) => ({ ...debt, name: `Debt ${'ABCDEFGH'[at]}` }));
      const named = goals.map((goal, at) => ({ ...goal, name: `Goal ${'ABCDEFGH'[at]}` }));
      const state = designed({ inputs: { ...others, household: { ...household, debts }, goals: named } });
      return { parts: state.parts, report: reportOf(state), markdown: toMarkdown(reportOf(state)) };
    });
  const SUM = String.raw`(₹[\d,]*\d(?:\.\d+)?(?: lakh| crore)?)`;
  const quoted = (text: string, pattern: string) =>
    [...text.matchAll(new RegExp(pattern, 'g'))].map((match) => match.slice(1).find(Boolean));
  const dateOnTimeline = (report, title: string) =>
    rowsUnder(report, 'Your timeline').find(([, text]) => text.startsWith(title))?.[0];

  test('what retirement takes', () => {
    const mentions = `Needed (?:by .+?|today): \\*\\*${SUM}|you need about ${SUM}|takes about ${SUM}(?:, and the plan| in all)`;
    for (const { parts, report, markdown } of plans) {
      const { neededMinor, months } = parts.projections.retirement;
      const figures = quoted(markdown, mentions);
      expect(figures.length).toBeGreaterThanOrEqual(months > 0 ? 3 : 1);
      expect(new Set(figures)).toEqual(new Set([roughly(neededMinor)]));
      const row = rowsUnder(report, 'Goals')[parts.goals.findIndex(({ kind }) => kind === 'retirement')];
      if (row) expect(row[1]).toBe(roughly(neededMinor));
    }
  });

  test('each goal’s target, its date and when it is met', () => {
    const goals = plans.flatMap(({ parts, report }) =>
      parts.goals.map((goal, at) => ({ goal, report, row: rowsUnder(report, 'Goals')[at] })),
    );
    const priced = goals.filter(({ goal }) => goal.funding === 'pot' && goal.grownMinor !== null);
    expect(priced.length).toBeGreaterThan(20);
    for (const { goal, report, row } of priced) {
      const [, target, by, met] = row;
      const [{ text }] = under(report, goal.name);
      expect([target, by]).toEqual([roughly(goal.grownMinor), monthName(goal.by)]);
      expect(quoted(text, `today is about ${SUM}|It takes ${SUM}|The ${SUM} that it takes`)).toEqual([target, target]);
      expect(new Set(quoted(text, String.raw`by (\w+ \d{4})`))).toEqual(new Set([by]));
      expect(
        dateOnTimeline(report, goal.kind === 'retirement' ? 'You could afford to retire' : `Goal met: ${goal.name}`) ??
          'Not in 50 years',
      ).toBe(met);
    }
  });

  test('each debt’s end', () => {
    const debts = plans.flatMap(({ parts, report }) =>
      parts.debt.debts.length === 0 ? [] : rowsUnder(report, 'Debts').map((row) => ({ report, row })),
    );
    expect(debts.length).toBeGreaterThan(20);
    for (const { report, row } of debts) {
      expect(dateOnTimeline(report, `${row[0]} is paid off`) ?? 'Not in 50 years').toBe(row.at(-1));
    }
  });

  test('the pool, and its parts', () => {
    const paise = (text: string) => Math.round(100 * Number(text.replace(/[₹,]/g, '')));
    const added = (rows, column: number) => rows.reduce((sum, row) => sum + paise(row[column]), 0);
    const sharing = plans.filter(({ parts }) => parts.budget.poolMinor > 0);
    expect(sharing.length).toBeGreaterThan(10);
    for (const { parts, report, markdown } of sharing) {
      const [buffer, debt, investing, [, pool]] = rowsUnder(report, 'How the council decided');
      expect(quoted(markdown, `You have ${SUM} a month to share out`)).toEqual([pool]);
      expect([paise(pool), added([buffer, debt, investing], 1)]).toEqual(Array(2).fill(parts.budget.poolMinor));
      expect(added(rowsUnder(report, 'Asset mix'), 2)).toBe(paise(investing[1]));
      if (parts.debt.debts.length > 0) expect(added(rowsUnder(report, 'Debts'), 5)).toBe(paise(debt[1]));
    }
  });
});

test('any text stays text, wherever it is put in either format', async () => {
  const reportWith = (text: string) => ({
    blocks: [
      heading(2, text),
      paragraph(text),
      notice(text, text),
      warning(text, text),
      figuresOf([[text, text]]),
      list([{ text }, { lead: text, text }]),
      table([text, text], [[text, text], total(text, text)]),
    ],
  });
  const pieces = [
    ...'\\`*_[]()<>|#~&$@!-+=.:"\' \n1a',
    '<b>',
    '&lt;',
    '---',
    'http://a.in',
    'www.a.in',
    'a@b.in',
    'ऋण',
  ];
  const texts = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 }).filter((text) => text.trim() !== '');
  const expected = reportWith('word');
  await fc.assert(
    fc.property(texts, (text) => {
      for (const render of [fromMarkdown, toHtml]) {
        const [html, plain] = [render(reportWith(text)), render(expected)];
        expect(tagsOf(html)).toEqual(tagsOf(plain));
        expect(textsOf(html)).toEqual(textsOf(plain).map((each) => each.replaceAll('word', () => plainText(text))));
      }
    }),
    { seed: 8, numRuns: 300, examples: AWKWARD.map((name) => [name]) },
  );
});
