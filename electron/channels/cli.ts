import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import manifest from '../../package.json' with { type: 'json' };
import { MAX_MESSAGE_LENGTH } from '../../shared/app/conversation.ts';
import { siteAt } from '../../shared/banks/sites.ts';
import { plainText } from '../../shared/text.ts';
import { understand } from '../assistant/reading/understand.ts';
import type { Understanding } from '../assistant/reading/understanding.ts';
import { choosesModel, readOverrides } from '../models/config.ts';
import { linesOf, TOO_LONG, understandAsJson, understandAsText } from './understand-command.ts';

const HELP = `Usage:
  finpilot [--site URL]              Open the app, on the practice bank or on that site
  finpilot do TEXT [--json]          Give the running app a request, through its local API; you approve on the desktop
      [--hidden]                     Start in the tray, with no window
  finpilot understand TEXT [--json]  Show how a request is read; nothing is done or stored
  finpilot understand -              Read one request a line; print one line of JSON for each
  finpilot statement FILE [--json]   Show a bank or card statement's transactions; - reads standard input
      [--password P]                 Open a protected PDF or workbook
      [--date-order day-first|month-first] [--positive in|out] [--decimal point|comma]
      [--currency CODE] [--columns date,description,…]
                                     Settle what the file leaves open
      [--accept-gap]                 Take rows that do not add up to the statement's own totals
  finpilot tax FILE [--json]         Compare the old and new income-tax regimes; - reads standard input
  finpilot plan FILE [--json]        Share a household's monthly surplus, and show why; - reads standard input
  finpilot demo                      Play a tour in the real app, on a throwaway data folder
  finpilot --help | --version

Bad input gives a message on standard error and exit status 2.`;

const BAD_INPUT = 2;

/** Each is loaded only when it is run. */
const FILE_COMMANDS = new Map<string, (args: string[]) => Promise<{ output: string } | { refusal: string }>>([
  ['statement', async (args) => (await import('./statement-command.ts')).statementCommand(args)],
  ['tax', async (args) => (await import('./tax-command.ts')).taxCommand(args)],
  ['plan', async (args) => (await import('./plan-command.ts')).planCommand(args)],
]);

class UsageError extends Error {}

async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

/** Runs `read`, whose errors are all about what the user typed. */
function checkingInput<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw new UsageError(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}

type Reader = (text: string) => Understanding | Promise<Understanding>;

/** FinPilot's own reading, and a model only where a variable names one. */
async function reader(): Promise<Reader> {
  const overrides = checkingInput(() => readOverrides(process.env));
  if (!choosesModel(overrides)) return (text) => understand(text);
  const { readerWith } = await import('./model-reading.ts');
  return readerWith(overrides, (warning) => process.stderr.write(`finpilot: ${plainText(warning)}\n`));
}

async function understandLines(read: Reader): Promise<number> {
  let status = 0;
  let number = 0;
  for await (const line of linesOf(process.stdin)) {
    number++;
    if (line.length <= MAX_MESSAGE_LENGTH) {
      await print(understandAsJson(line, await read(line)));
      continue;
    }
    // The line is still answered, so that output lines keep matching input lines.
    await print(JSON.stringify({ requests: [], error: TOO_LONG }));
    process.stderr.write(`finpilot: line ${String(number)}: ${TOO_LONG}\n`);
    status = BAD_INPUT;
  }
  return status;
}

async function understandCommand(args: string[]): Promise<number> {
  // A negative amount among unquoted words is text, not a flag.
  const guarded = args.map((arg) => (/^-[\d₹$]/.test(arg) ? ` ${arg}` : arg));
  const { values, positionals } = checkingInput(() =>
    parseArgs({ args: guarded, options: { json: { type: 'boolean' } }, allowPositionals: true }),
  );
  if (positionals.length === 0) throw new UsageError('understand needs the text to read, or - for standard input.');
  const text = positionals.join(' ');
  const read = await reader();
  if (text === '-') return understandLines(read);
  if (text.length > MAX_MESSAGE_LENGTH) throw new UsageError(TOO_LONG);
  await print((values.json ? understandAsJson : understandAsText)(text, await read(text)));
  return 0;
}

/** In an installed copy, each is built beside this file, under its key. */
const SCRIPTS = { start: 'build/bin/start.ts', demo: 'build/demo/main.ts' };

async function runScript(name: keyof typeof SCRIPTS, args: string[]): Promise<number> {
  const beside = (path: string): URL => new URL(path, import.meta.url);
  const script = import.meta.url.endsWith('.ts')
    ? [fileURLToPath(beside(`../../${SCRIPTS[name]}`))]
    : ['--import', beside('polyfills.js').href, fileURLToPath(beside(`${name}.js`))];
  const child = spawn(process.execPath, [...script, ...args], { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal));
  await once(child, 'exit');
  return child.exitCode ?? 1;
}

function openApp(args: string[]): Promise<number> {
  const options = { site: { type: 'string' }, hidden: { type: 'boolean' } } as const;
  const { site, hidden } = checkingInput(() => parseArgs({ args, options })).values;
  if (site !== undefined) checkingInput(() => siteAt(site));
  return runScript('start', [...(site === undefined ? [] : ['--site', site]), ...(hidden ? ['--hidden'] : [])]);
}

async function run(args: string[]): Promise<number> {
  const [command, ...rest] = args;
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  if (flags.includes('--help') || flags.includes('-h') || command === '--version') {
    await print(command === '--version' ? manifest.version : HELP);
    return 0;
  }
  if (command === 'understand') return understandCommand(rest);
  if (command === 'do') {
    const ending = await (await import('./do-command.ts')).doCommand(rest);
    if ('refusal' in ending) throw new UsageError(ending.refusal);
    return ending.status;
  }
  const onFile = FILE_COMMANDS.get(command ?? '');
  if (onFile) {
    const result = await onFile(rest);
    if ('refusal' in result) throw new UsageError(result.refusal);
    await print(result.output);
    return 0;
  }
  if (command === 'demo') {
    checkingInput(() => parseArgs({ args: rest }));
    return runScript('demo', []);
  }
  if (command === undefined || command.startsWith('-')) return openApp(args);
  throw new UsageError(`Unknown command “${command}”.`);
}

// A reader that has seen enough, such as `head`, closes the pipe; that is not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  process.stderr.write(`finpilot: ${plainText(error.message)}\nSee finpilot --help.\n`);
  process.exitCode = BAD_INPUT;
}
