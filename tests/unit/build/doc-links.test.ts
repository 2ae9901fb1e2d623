import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked, type Token } from 'marked';
import { expect, test } from 'vitest';
import { repositoryRoot } from '../../../build/paths.ts';

const PAGES = globSync(['*.md', '{bank-sandbox,build,docs,electron,renderer,shared,tests}/**/*.md'], {
  cwd: repositoryRoot,
});

function tokensOf(file: string): Token[] {
  const tokens: Token[] = [];
  void marked.walkTokens(marked.lexer(readFileSync(file, 'utf8')), (token) => void tokens.push(token));
  return tokens;
}

/** The anchor that GitHub gives a heading. */
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

function resolves(from: string, href: string): boolean {
  const [path, anchor] = href.split('#');
  const file = path ? join(dirname(from), path) : from;
  if (!existsSync(file)) return false;
  return !anchor || tokensOf(file).some((token) => token.type === 'heading' && anchorOf(token.text) === anchor);
}

test('every link in a Markdown page leads to a file and a heading that exist', () => {
  expect(PAGES).toContain('README.md');
  const broken = PAGES.flatMap((page) => {
    const file = join(repositoryRoot, page);
    return tokensOf(file)
      .flatMap((token) => (token.type === 'link' || token.type === 'image' ? [token.href] : []))
      .filter((href) => !/^[a-z]+:/.test(href) && !resolves(file, href))
      .map((href) => `${page}: ${href}`);
  });
  expect(broken).toEqual([]);
});
