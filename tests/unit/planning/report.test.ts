import * as fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { begin, change, clear } from '../../../electron/planning/orchestrator.ts';
import { heading, list, notice, paragraph, table, total } from '../../../electron/planning/report/document.ts';
import { toHtml } from '../../../electron/planning/report/html.ts';
import { toMarkdown } from '../../../electron/planning/report/markdown.ts';
import { reportOf } from '../../../electron/planning/report/report.ts';
import { SAMPLES } from '../../../shared/plan/samples.ts';
import { plainText } from '../../../shared/text.ts';

const TODAY = '2026-04-15';
const { inputs } = SAMPLES['two-debts'];
const AWKWARD = ['<b>|*x*[a](b)', '# one', '1. two', '- `three` &amp; $&', 'www.example.com', 'गृह ऋण \\', '"><svg>'];

function designed(given = {}, changes = {}) {
  const start = begin({ mode: 'real', sample: null, asOf: TODAY, inputs, origins: {}, ...given });
  return (['household', 'goals', 'diagnosis'] as const).reduce(clear, change(start, changes, TODAY));
}

const elementsOf = (html: string, matches) => DomUtils.findAll(matches, parseDocument(html).children);
const fromMarkdown = (report) => marked.parse(toMarkdown(report), { async: false });
const tagsOf = (html: string) => elementsOf(html, () => true).map(({ name }) => name);

/** What a reader sees, piece by piece. */
const textsOf = (html: string) =>
  elementsOf(html, ({ name }) => /^(h\d|p|li|th|td)$/.test(name)).map((each) => DomUtils.textContent(each).trim());

const HOUSEHOLDS = {
  ...Object.fromEntries(Object.entries(SAMPLES).map(([id, sample]) => [id, designed({ inputs: sample.inputs })])),
  deficit: designed({}, { household: { incomeMinor: 50_000_00 } }),
  'nothing left': designed({}, { household: { incomeMinor: 78_500_00 } }),
  'retired with no debt': designed({}, { household: { age: 70, status: 'retired', debts: [], investmentsMinor: 0 } }),
  'awkward names': designed(
    {},
    {
      household: { name: AWKWARD[0], debts: AWKWARD.map((name) => ({ ...inputs.household.debts[0], name })) },
      goals: AWKWARD.map((name) => ({ kind: 'custom', name, months: 30, targetMinor: 50_000_00 })),
    },
  ),
};

describe('a plan’s report', () => {
  test.each(Object.entries(HOUSEHOLDS))('reads the same in both formats: %s', async (_, state) => {
    const report = reportOf(state);
    const html = await toHtml(report);
    expect(textsOf(fromMarkdown(report))).toEqual(textsOf(html));
    expect(html).not.toMatch(/NaN|undefined|null|Infinity|\[object/);
  });

  test('gives the ruling, the guardrails, the debts and the tax working', () => {
    const markdown = toMarkdown(reportOf(HOUSEHOLDS['two-debts']));
    expect(markdown).toContain('| Debt | ₹16,500 | 100% |');
    expect(markdown.match(/^\| G\d: .* \| Pass \|/gm)).toHaveLength(6);
    expect(markdown).toContain('| Credit card | ₹1,80,000 | 41% | ₹6,150 | ₹9,000 | ₹16,500 |');
    expect(markdown).toContain('| −₹75,000 |');
    expect(markdown).toContain('| **Tax for the year** | **₹1,45,080** |');
    expect(markdown).toContain('education, not registered investment advice');
  });

  test('shows a failed guardrail as failed', () => {
    const guardrails = [{ id: 'G1', pass: false, detail: 'Too much.' }];
    expect(toMarkdown(reportOf({ ...designed(), guardrails }))).toContain('| Fail | Too much. |');
  });

  test('gives a deficit’s shortfall and no split', () => {
    const markdown = toMarkdown(reportOf(HOUSEHOLDS.deficit));
    expect(markdown).toContain('| **Shortfall** | **₹28,500** |');
    expect(markdown).not.toContain('**Pool**');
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

  test('calls the tax an estimate until a gross salary is given, whichever year is chosen', () => {
    const markdownOf = (tax) => toMarkdown(reportOf(designed({}, { tax: { fy: '2025-26', age: 29, ...tax } })));
    expect(markdownOf({ paid80cMinor: 1_00_000_00 })).toMatch(/FY 2025-26\n\n> \*\*A rough estimate[^]*₹11,40,000/);
    expect(markdownOf({ grossSalaryMinor: 0 })).not.toContain('A rough estimate');
  });

  test('tells the printed page which cells are figures or totals, and that a plan is practice', async () => {
    const html = await toHtml(reportOf(designed({ mode: 'practice' })));
    expect(html).toContain('<main class="practice">');
    expect(html).toContain('<tr class="total"><th scope="row">Pool</th><td class="numeric">₹16,500</td>');
    expect(await toHtml(reportOf(designed()))).not.toContain('practice');
  });

  test('draws awkward names with the same elements as plain ones', async () => {
    const tags = async (state) => new Set(tagsOf(await toHtml(reportOf(state))));
    const plain = await tags(HOUSEHOLDS['two-debts']);
    expect(plain).toContain('svg');
    expect(await tags(HOUSEHOLDS['awkward names'])).toEqual(plain);
  });
});

test('any text stays text, wherever it is put in either format', async () => {
  const reportWith = (text: string) => ({
    practice: false,
    blocks: [
      heading(2, text),
      paragraph(text),
      notice(text, text),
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
    fc.asyncProperty(texts, async (text) => {
      for (const render of [fromMarkdown, toHtml]) {
        const [html, plain] = [await render(reportWith(text)), await render(expected)];
        expect(tagsOf(html)).toEqual(tagsOf(plain));
        expect(textsOf(html)).toEqual(textsOf(plain).map((each) => each.replaceAll('word', () => plainText(text))));
      }
    }),
    { seed: 8, numRuns: 300, examples: AWKWARD.map((name) => [name]) },
  );
});
