// What FinPilot's bill payment is measured beside: the same page in an empty Electron window, driven in two other ways.
import { spawn } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { _electron } from 'playwright-core';
import { stop } from '../../build/programs.ts';
import { blankCommand, scratchFolder } from './stage.ts';

const MCP = join(dirname(createRequire(import.meta.url).resolve('@playwright/mcp/package.json')), 'cli.js');

async function signedInPage(cleanUp: AsyncDisposableStack, display: string, url: string) {
  const home = await scratchFolder(cleanUp);
  const command = await blankCommand(home, display, url);
  const electron = cleanUp.use(await _electron.launch({ ...command, chromiumSandbox: true, colorScheme: null }));
  const isBank = (page) => page.url().startsWith(url);
  const page = electron.context().pages().find(isBank) ?? (await electron.context().waitForEvent('page', isBank));
  await page.getByRole('textbox', { name: 'Username' }).fill('demo');
  await page.getByRole('textbox', { name: 'Password' }).fill('demo123');
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.locator('nav a[href="/pay-bill"]').waitFor();
  return { home, page };
}

/** Gives a function that pays so many rupees, and answers with the milliseconds that it took. */
export async function fixedScript(cleanUp: AsyncDisposableStack, display: string, url: string) {
  const { page } = await signedInPage(cleanUp, display, url);
  return async (rupees: number) => {
    const start = performance.now();
    await page.click('nav a[href="/pay-bill"]');
    await page.selectOption('form select', 'Adani Power');
    await page.fill('input[inputmode="decimal"]', String(rupees));
    await page.click('form button.primary');
    await page.click('section.card button.primary');
    await page.locator('section.card:has(.outcome) dl').innerText();
    return performance.now() - start;
  };
}

function mcpClient(cleanUp: AsyncDisposableStack, args: string[], cwd: string) {
  const server = cleanUp.adopt(
    spawn(process.execPath, [MCP, ...args], { cwd, stdio: ['pipe', 'pipe', 'inherit'] }),
    stop,
  );
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  let id = 0;
  return async (method: string, params: object) => {
    server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params })}\n`);
    for (;;) {
      const { value, done } = await lines.next();
      if (done) throw new Error('The MCP server ended.');
      const reply = JSON.parse(value);
      if (reply.id !== id || reply.method) continue;
      if (reply.error ?? reply.result.isError) throw new Error(JSON.stringify(reply));
      return reply.result;
    }
  };
}

/** The same steps as tool calls, with the server's defaults. Each control is looked up in the latest snapshot. */
export async function throughMcp(cleanUp: AsyncDisposableStack, display: string, url: string) {
  const { home, page } = await signedInPage(cleanUp, display, url);
  const [port] = (await readFile(join(home, 'DevToolsActivePort'), 'utf8')).split('\n');
  const send = mcpClient(cleanUp, ['--cdp-endpoint', `http://127.0.0.1:${port}`], home);
  await send('initialize', {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: { name: 'bench', version: '1' },
  });

  let snapshot = '';
  async function call(name: string, args: object) {
    const text = (await send('tools/call', { name, arguments: args })).content.map((part) => part.text).join('\n');
    const file = /\[Snapshot\]\((.+?)\)/.exec(text)?.[1];
    if (file) snapshot = await readFile(join(home, file), 'utf8');
    else if (text.includes('[ref=')) snapshot = text;
    return text;
  }
  async function find(line: string) {
    while (!snapshot.includes(line)) await call('browser_snapshot', {});
    return /\[ref=(\w+)\]/.exec(snapshot.slice(snapshot.indexOf(line)))[1];
  }

  const tabs = (await call('browser_tabs', { action: 'list' })).split('\n');
  const index = parseInt(tabs.find((tab) => tab.includes(page.url())).slice(2));
  await call('browser_tabs', { action: 'select', index });
  return async (rupees: number) => {
    const start = performance.now();
    await call('browser_click', { target: await find('link "Pay bills"') });
    await call('browser_select_option', { target: await find('combobox "Biller"'), values: ['Adani Power'] });
    await call('browser_type', { target: await find('textbox "Amount'), text: String(rupees) });
    await call('browser_click', { target: await find('button "Continue"') });
    await call('browser_click', { target: await find('button "Confirm"') });
    await find('heading "Payment successful"');
    return performance.now() - start;
  };
}
