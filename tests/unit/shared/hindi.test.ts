import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { afterEach, expect, test } from 'vitest';
import { repositoryRoot } from '../../../build/paths.ts';
import { HINDI } from '../../../shared/locales/hi.ts';
import { inEnglish, speakIn, spokenLanguage, t } from '../../../shared/language.ts';

function keyOf(template: ts.TemplateLiteral) {
  if (ts.isNoSubstitutionTemplateLiteral(template)) return template.text;
  return template.head.text + template.templateSpans.map(({ literal }, at) => `{${at}}${literal.text}`).join('');
}

function templatesIn(file: string, text: string) {
  const found: { file: string; key: string; atLoad: boolean }[] = [];
  const visit = (node: ts.Node, atLoad: boolean) => {
    if (ts.isTaggedTemplateExpression(node) && ts.isIdentifier(node.tag) && node.tag.text === 't')
      found.push({ file, key: keyOf(node.template), atLoad });
    ts.forEachChild(node, (child) => visit(child, atLoad && !ts.isFunctionLike(node)));
  };
  if (/\bt`/.test(text)) visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest), true);
  return found;
}

const templates = globSync('{electron,renderer,shared}/**/*.{ts,tsx}', { cwd: repositoryRoot }).flatMap((file) =>
  templatesIn(file, readFileSync(join(repositoryRoot, file), 'utf8')),
);
const areas = Object.values(
  import.meta.glob<Record<string, string>>('../../../shared/locales/hi/*.json', { eager: true, import: 'default' }),
);
const placeholders = (text: string) => (text.match(/\{\d+\}/g) ?? []).sort().join();

afterEach(() => speakIn('en'));

test('the search finds templates that are nested, in JSX or made too early', () => {
  const source = 'const early = t`Stop`; const Row = () => <p>{t`Pay ${a} to ${b ?? t`the payee`}.`}</p>;';
  expect(templatesIn('row.tsx', source).map(({ key, atLoad }) => [key, atLoad])).toEqual([
    ['Stop', true],
    ['Pay {0} to {1}.', false],
    ['the payee', false],
  ]);
});

test('everything that is said has its Hindi', () => {
  expect(templates.filter(({ key }) => !HINDI.has(key)).map(({ file, key }) => `${file}: ${key}`)).toEqual([]);
});

test('no Hindi is left over', () => {
  const said = new Set(templates.map(({ key }) => key));
  expect([...HINDI.keys()].filter((key) => !said.has(key))).toEqual([]);
});

test('the Hindi has each value of the English, once', () => {
  expect([...HINDI].filter(([english, hindi]) => placeholders(english) !== placeholders(hindi))).toEqual([]);
});

test('no area is left out, or overruled by another', () => {
  const entries = areas.flatMap((area) => Object.entries(area));
  expect(entries.filter(([english, hindi]) => HINDI.get(english) !== hindi)).toEqual([]);
});

test('nothing is worded as its module loads, before the language is known', () => {
  expect(templates.filter(({ atLoad }) => atLoad)).toEqual([]);
});

test('a value goes in as it is, whatever it looks like', async () => {
  await speakIn('hi');
  expect(t`Add ${'{1} $& Stop'} as a payee, with account ${42}`).toBe(
    '{1} $& Stop को खाता नंबर 42 के साथ प्राप्तकर्ता के रूप में जोड़ें',
  );
});

test('a Hindi full stop is kept off a figure, where it could pass for a 1', async () => {
  await speakIn('hi');
  expect(t`${'₹500'}.`).toBe('₹500\u00A0।');
  expect(t`${'हो गया'}.`).toBe('हो गया।');
});

test('a word that tells two meanings apart is never shown', async () => {
  expect(t`${'April'} to ${'June'}|span`).toBe('April to June');
  await speakIn('hi');
  expect(t`${'अप्रैल'} to ${'जून'}|span`).toBe('अप्रैल से जून');
});

test('the language that was asked for last wins, though Hindi takes longer to load', async () => {
  const fresh = await import('../../../shared/language.ts?unloaded');
  await Promise.all([fresh.speakIn('hi'), fresh.speakIn('en')]);
  expect(fresh.spokenLanguage()).toBe('en');
});

test('English can be had for a moment, even if the wording throws', async () => {
  await speakIn('hi');
  expect(inEnglish(() => t`Stop`)).toBe('Stop');
  expect(() => inEnglish(() => JSON.parse(''))).toThrow();
  expect(spokenLanguage()).toBe('hi');
});
