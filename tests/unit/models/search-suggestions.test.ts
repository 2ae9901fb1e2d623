import { expect, test } from 'vitest';
import { readSearchSuggestions } from '../../../electron/models/search-suggestions.ts';
import { searchSuggestionsSchema } from '../../../shared/models/search-suggestions.ts';
import { reply } from '../../fixtures/model-server.ts';
import { activeMarkup, SEARCH_LINK, SUGGESTIONS_HTML } from '../../fixtures/search-suggestions.ts';
import { bench, never } from './bench.ts';

test('a search keeps the styles, shapes, words and links of Google’s suggestions', async () => {
  const { gateway } = await bench('gemini', [reply.grounded('It is 6%.', [], SUGGESTIONS_HTML)]);
  const { searchSuggestions } = await gateway.search('What is the repo rate?', 'real', never);
  const { css, nodes, links } = searchSuggestionsSchema.parse(searchSuggestions);
  expect(css).toBe(/<style>(.*)<\/style>/s.exec(SUGGESTIONS_HTML)[1]);
  expect(links).toEqual([SEARCH_LINK, expect.stringContaining('grounding-api-redirect')]);
  expect(JSON.stringify(nodes)).toContain('"viewBox":"0 0 48 48"');
  expect(JSON.stringify(nodes)).toContain('"link":1,"children":["RBI policy rate today & last year"]');
});

test('whatever could run or load is dropped', () => {
  const lookAlikes = '<a href="https://google.com.example/">a</a><a href="https://notgoogle.com/">b</a>';
  const read = readSearchSuggestions(SUGGESTIONS_HTML + activeMarkup('http://127.0.0.1:1') + lookAlikes);
  expect(read.links).toHaveLength(2);
  expect(JSON.stringify(read)).not.toMatch(/127\.0|document\.title|script|iframe/);
});

test('a stored card cannot bring in what the reader would have dropped', () => {
  const accepts = (tag: string, attributes: object) =>
    searchSuggestionsSchema.safeParse({ css: '', links: [], nodes: [{ tag, attributes, children: [] }] }).success;
  expect([accepts('div', {}), accepts('script', {}), accepts('div', { onclick: '' })]).toEqual([true, false, false]);
});

test.each([
  ['too long', SUGGESTIONS_HTML + ' '.repeat(50_000)],
  ['too deep', '<div>'.repeat(5000) + SUGGESTIONS_HTML],
])('suggestions that are %s are left out', (_name, html) => {
  expect(readSearchSuggestions(html)).toBeUndefined();
});
