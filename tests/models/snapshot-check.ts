import type { Page } from 'playwright-core';

const NODE = /^\s*- '?([\w/]+)(?: "((?:[^"\\]|\\.)*)")?((?: \[[^\]]+\])*)'?(?::(?: (.*))?)?$/;
const ACTIONABLE =
  /^(link|button|textbox|searchbox|spinbutton|combobox|listbox|checkbox|radio|switch|slider|tab|menuitem)$/;
const AMOUNT = /[-+]?(?:[₹$€£]|\bRs\.?) ?\d[\d,]*(?:\.\d+)?|\b\d[\d,]*\.\d\d\b/g;
const ERROR = /error|invalid|required|fail|cannot|could not|must|please|insufficient|empty/i;

const letters = (text: string) => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');

function nodesOf(snapshot: string) {
  const nodes = snapshot.split('\n').flatMap((line) => {
    const [, role, name = '', marks = '', text = ''] = NODE.exec(line) ?? [];
    return role && role !== '/url' ? [{ depth: line.indexOf('-'), role, name, marks, text }] : [];
  });
  return nodes.map((node, index) => {
    const end = nodes.findIndex((other, at) => at > index && other.depth <= node.depth);
    return { ...node, inner: nodes.slice(index + 1, end < 0 ? undefined : end) };
  });
}

/** Takes one occurrence out of a list, so that two alike in the snapshot need two in the description. */
function take(list: string[], test: (item: string) => boolean): boolean {
  const at = list.findIndex(test);
  return at >= 0 && list.splice(at, 1).length > 0;
}

/** What Playwright's snapshot has, of controls, options, amounts and errors, that the description lacks. */
export async function missingFrom(description: string, snapshot: string, page: Page) {
  const all = nodesOf(snapshot);
  const nodes = description.startsWith('[A layer') ? await uncovered(all, page) : all;
  const controls = Array.from(description.matchAll(/\[\d+\]([^[\n|]*)/g), ([, said]) => letters(said));
  const amounts = description.match(AMOUNT) ?? [];
  const whole = letters(description);
  const results: { what: string; found: boolean }[] = [];

  // What is inside a link or a button is part of it.
  const parts = new Set(
    nodes.filter(({ role }) => /^(link|button)$/.test(role)).flatMap(({ inner }) => inner.map(({ marks }) => marks)),
  );
  const actionable = nodes
    .filter(({ role, marks }) => ACTIONABLE.test(role) || (marks.includes('cursor=pointer') && !parts.has(marks)))
    .map((node) => {
      const inner = node.role === 'combobox' ? [] : node.inner.map(({ name, text }) => name || text);
      const said =
        node.name || (ACTIONABLE.test(node.role) && /box$/.test(node.role) ? '' : node.text || inner.join(' '));
      return { ...node, said };
    });
  // The most particular first, so that "Pay" does not use up "Pay bills".
  for (const { role, said } of actionable.toSorted((a, b) => b.said.length - a.said.length)) {
    const field = /^(textbox|spinbutton|combobox)$/.test(role);
    const fits = (control: string) =>
      control.includes(letters(said)) && field === /^(textbox|select|combobox)/.test(control);
    const exact = (control: string) => control.replace(/^(link|button|tab)/, '') === letters(said);
    results.push({
      what: `${role} "${said}"`,
      found: take(controls, exact) || take(controls, fits),
    });
  }
  for (const { role, name, text, inner } of nodes) {
    // A parent's name repeats its children's words.
    const own = inner.length > 0 ? text : `${name} ${text}`;
    for (const amount of own.match(AMOUNT) ?? []) {
      results.push({ what: `amount ${amount}`, found: take(amounts, (other) => other === amount) });
    }
    if (role === 'option' || role === 'alert' || ERROR.test(own)) {
      results.push({ what: `${role} "${own.trim()}"`, found: whole.includes(letters(own)) });
    }
  }

  return { checked: results.length, missing: results.filter(({ found }) => !found).map(({ what }) => what) };
}

/** What lies under an overlay is in the snapshot, but cannot be used. A node with no ref goes with its parent. */
async function uncovered(nodes: ReturnType<typeof nodesOf>, page: Page) {
  const kept: typeof nodes = [];
  const path: { depth: number; covered: boolean }[] = [];
  for (const node of nodes) {
    while (path.length > 0 && path.at(-1).depth >= node.depth) path.pop();
    const ref = /ref=(\w+)/.exec(node.marks)?.[1];
    const covered = ref ? await isCovered(page, ref) : path.at(-1)?.covered;
    path.push({ depth: node.depth, covered });
    if (!covered) kept.push(node);
  }
  return kept;
}

function isCovered(page: Page, ref: string): Promise<boolean> {
  return page.locator(`aria-ref=${ref}`).evaluate((element) => {
    element.scrollIntoView({ block: 'center', behavior: 'instant' });
    const { x, y, width, height } = element.getBoundingClientRect();
    return !element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}
