import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from '../../fixtures/app.ts';
import { violationsOn } from '../../fixtures/axe.ts';
import { reply, startModelServer } from '../../fixtures/model-server.ts';
import { activeMarkup, SEARCH_LINK, SUGGESTIONS_HTML } from '../../fixtures/search-suggestions.ts';

test('Google’s suggestions keep their look, and can run and load nothing', async ({ launch }) => {
  let connections = 0;
  await using outside = createServer((_request, response) => response.end()).listen(0, '127.0.0.1');
  outside.on('connection', () => connections++);
  await once(outside, 'listening');
  const origin = `http://127.0.0.1:${outside.address().port}`;
  const answer = (html: string) =>
    reply.grounded('The repo rate is 6%.', [['bank.example', 'https://bank.example/rates']], html);
  await using server = await startModelServer(() => answer(SUGGESTIONS_HTML));
  const app = await launch({ env: server.env.gemini });
  await app.bankPage();
  await app.inMain(({ shell }) => {
    shell.openExternal = async (url) => void (globalThis.opened = url);
  });

  await app.say('What is the repo rate?');
  const suggestions = app.main.getByRole('group', { name: 'Google Search suggestions' });
  const chip = suggestions.getByRole('link', { name: 'repo rate' });
  await expect(chip).toHaveCSS('border-radius', '16px');
  await expect(suggestions.locator('circle')).toBeVisible();
  expect(await violationsOn(app.main)).toEqual([]);
  await chip.press('Enter');
  await expect.poll(() => app.inMain(() => globalThis.opened)).toBe(SEARCH_LINK);

  const overlay = `<style>@import url(${origin}/import);
    :host, .container { position: fixed !important; inset: 0 !important; background: url(${origin}/css) }</style>`;
  server.script = () => answer(SUGGESTIONS_HTML + overlay + activeMarkup(origin));
  await app.say('What is the repo rate?');
  await expect(suggestions).toHaveCount(2);
  await expect(suggestions.last().getByRole('link')).toHaveCount(2);
  // A click fails if anything covers its target.
  await app.main.getByRole('textbox', { name: 'Message' }).click();
  expect([connections, await app.main.title()]).toEqual([0, expect.not.stringMatching(/^ran$/)]);
});
