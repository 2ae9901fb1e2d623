import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { repositoryRoot } from '../../../build/paths.ts';
import { CONTROL_NAMES, FIELD_NAMES, PAGE_NAMES } from '../../../electron/bank/find/titles.ts';
import { describeChanges } from '../../../electron/shell/ipc/settings-changes.ts';
import { stepFacts, summaryOf } from '../../../renderer/wording/audit-trail.ts';
import { DEFAULT_SETTINGS } from '../../../shared/app/settings.ts';
import { speakIn } from '../../../shared/language.ts';
import LINES from '../../../shared/locales/hi/stored/audit-trail.json' with { type: 'json' };
import { Household } from '../tasks/household.ts';

beforeEach(() => speakIn('hi'));
afterEach(() => speakIn('en'));

const shown = (summary: string) => summaryOf({ kind: 'step', summary });
const hasEnglish = (line: string) => /\b[a-z]{2,}\b/.test(line.replace(/“[^”]*”/g, ''));

test.each([
  ['Chose “Completed”', '“Completed” चुना'],
  ['Chose “{1} $&” for “Leaves”', '“Leaves” में “{1} $&” चुना'],
  ['Entered the amount and read it back: 500', '“राशि” में भरा और पढ़कर जाँचा: 500'],
  ['Pressed Enter on “Amount”, once', '“Amount” पर Enter एक बार दबाया'],
  ['Opened “Cards” (“It is under cards”)', '“Cards” खोला (“It is under cards”)'],
  ['You said: “pay\n(“it”)”', 'आपने कहा: “pay\n(“it”)”'],
  ['Changed the daily limit from ₹5,00,000 to ₹500.', 'दैनिक सीमा: पहले ₹5,00,000, अब ₹500\u00A0।'],
  [
    'Imported a.csv: 5 new, 0 already here; of its rows, you left out 2, added 3',
    'a.csv इंपोर्ट की: 5 नए, 0 पहले से मौजूद; आपने इसकी पंक्तियों में से 2 छोड़ीं, 3 जोड़ीं',
  ],
  ['Workflow: open, a-new-step, amount', 'वर्कफ़्लो: पेज खोलना, a-new-step, राशि'],
  ['A line of some other version', 'A line of some other version'],
])('%s is shown in the language of the moment', async (stored, hindi) => {
  expect(shown(stored)).toBe(hindi);
  await speakIn('en');
  expect(shown(stored)).toBe(stored);
});

test('the Hindi has each value of the English, once', () => {
  const slots = (text: string) => (text.match(/(?<=[{[])\d/g) ?? []).sort().join();
  expect(Object.entries(LINES).filter(([english, hindi]) => slots(english) !== slots(hindi))).toEqual([]);
});

test.each(['none', 'lost-after', 'lost-before', 'alters-amount'] as const)(
  'a payment with the fault "%s" has its steps stored in English and shown in Hindi',
  async (fault) => {
    using home = new Household();
    home.bank.fault = fault;
    await home.say('Send 500 to Priya');
    await home.answer('approve');
    await home.pass(60_000);
    const records = home.store.audit.forTask(home.tasks[0].id);
    expect(records.map(({ summary }) => summary)).toContain('Entered the amount and read it back: 500');
    const lines = records.map((record) => `${summaryOf(record)} ${stepFacts(record)}`);
    expect(lines.filter(hasEnglish)).toEqual([]);
  },
);

test('every page, field and setting is named in Hindi', () => {
  const changed = (value) =>
    typeof value === 'object'
      ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key, changed(each)]))
      : ({ number: value + 1, boolean: !value }[typeof value] ?? value);
  const lines = [
    ...Object.values(PAGE_NAMES).map((page) => `Opened ${page}`),
    ...Object.values(FIELD_NAMES),
    ...[CONTROL_NAMES.submit, CONTROL_NAMES.next, CONTROL_NAMES.confirm].map((name) => `Took “Go” for the ${name}`),
    ...describeChanges(DEFAULT_SETTINGS, changed(DEFAULT_SETTINGS)),
  ];
  expect(lines.map(shown).filter(hasEnglish)).toEqual([]);
});

/** What writes to the audit trail. */
const WRITERS = /(\.(did|journal|waitForUser|#?record)|record\.log|^StartOver)$/;

/** A value that is itself English, which a 0 cannot stand for. The tests above have such lines. */
const ENGLISH_VALUE = /_NAMES|SUBJECTS|THROUGH|\{(who|why|name\}`|subject|text\} \(|proof)| \? /;

/** The wordings of an argument, with 0 for each value. */
function wordingsOf(node: ts.Node): string[] {
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(wordingsOf);
  if (ts.isStringLiteralLike(node)) return node.text.includes(' ') ? [node.text] : [];
  if (!ts.isTemplateExpression(node) || ENGLISH_VALUE.test(node.getText())) return [];
  return [[node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join('0')];
}

test('each line that the code writes has its Hindi', () => {
  const lines: string[] = [];
  const visit = (node: ts.Node) => {
    if ((ts.isCallExpression(node) || ts.isNewExpression(node)) && WRITERS.test(node.expression.getText()))
      lines.push(...(node.arguments ?? []).flatMap(wordingsOf));
    ts.forEachChild(node, visit);
  };
  for (const file of globSync('electron/**/*.ts', { cwd: repositoryRoot })) {
    const source = readFileSync(join(repositoryRoot, file), 'utf8');
    if (/(\.did|\.journal|waitForUser|record|record\.log|StartOver)\(/.test(source))
      visit(ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true));
  }
  expect(lines.length).toBeGreaterThan(80);
  expect(lines.filter((line) => shown(line) === line)).toEqual([]);
});
