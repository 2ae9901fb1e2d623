import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { repositoryRoot } from '../../../build/paths.ts';

/** Written the same way in every language. */
const NAMES = /FinPilot|WhatsApp|\bEsc\b|https?:\S*|^\/\w+$|\b[A-Z]{2,}\b/g;
/** The attributes and properties whose values a person reads or hears. */
const SHOWN =
  /^(aria-(label|description|valuetext|roledescription)|alt|about|caption|confirm|description|headline|hint|label|placeholder|problem|prompt|text|title|\w+(Label|Title))$/;

function wordsOf(node: ts.Node) {
  if (ts.isJsxText(node) || ts.isStringLiteralLike(node)) return node.text;
  if (!ts.isTemplateExpression(node)) return '';
  return [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join('0');
}

/** Whether the node's value ends up as an element's child, or in one of {@link SHOWN}. */
function isShown(node: ts.Node) {
  const { parent } = node;
  if (ts.isJsxElement(parent) || ts.isJsxFragment(parent)) return true;
  if (ts.isJsxAttribute(parent) || ts.isPropertyAssignment(parent))
    return node === parent.initializer && SHOWN.test(parent.name.getText());
  if (ts.isConditionalExpression(parent)) return node !== parent.condition && isShown(parent);
  if (ts.isBinaryExpression(parent))
    return /^(&&|\|\||\?\?|\+)$/.test(parent.operatorToken.getText()) && isShown(parent);
  return (ts.isJsxExpression(parent) || ts.isParenthesizedExpression(parent)) && isShown(parent);
}

/** A fault's message, what a suggestion `says` to the assistant, or a payload for the main process. */
function isForProgram(holder: ts.Node) {
  if (!ts.isPropertyAssignment(holder)) return ts.isNewExpression(holder);
  const call = holder.parent.parent;
  return holder.name.getText() === 'says' || (ts.isCallExpression(call) && call.expression.getText() === 'invoke');
}

function untranslatedIn(file: string, source: string) {
  const found: string[] = [];
  const visit = (node: ts.Node) => {
    const words = wordsOf(node).trim();
    if (/[A-Za-z]{2}/.test(words.replace(NAMES, '')) && !ts.isTaggedTemplateExpression(node.parent)) {
      const isSentence = /^[A-Z][a-z]*( \S+){2,}[.?…]$/.test(words);
      if ((isSentence || isShown(node)) && !isForProgram(node.parent)) found.push(words);
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true));
  return found;
}

test('the search finds bare text in elements, labels and sentences, and passes over code', () => {
  const source = `
    const why = () => 'That did not work.';
    const Row = () => (
      <p className="soft small" title="Paid" aria-label={t\`Bill\`}>
        FinPilot {kind === 'bill' ? \`\${count} bills\` : t\`None\`} <Field label={name ?? 'Payee'} /> Save
      </p>
    );`;
  expect(untranslatedIn('row.tsx', source)).toEqual(['That did not work.', 'Paid', '0 bills', 'Payee', 'Save']);
});

test('all text on the screens goes through t', () => {
  const found = globSync('renderer/**/*.{ts,tsx}', { cwd: repositoryRoot }).flatMap((file) =>
    untranslatedIn(file, readFileSync(join(repositoryRoot, file), 'utf8')).map((words) => `${file}: ${words}`),
  );
  expect(found).toEqual([]);
});
