import assert from 'node:assert/strict';
import { spawn, spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { startDisplay } from '../../build/machine/display.ts';
import { cacheFolder, repositoryRoot } from '../../build/paths.ts';
import { stop } from '../../build/programs.ts';
import { startDesktopServices } from '../fixtures/desktop-services.ts';
import { statementPdf } from '../fixtures/statement-pdf.ts';
import { Person, until } from './person.ts';

/** A `finpilot` command, and a folder outside the checkout to run it in. */
export interface Installed {
  name: string;
  command: string;
  folder: string;
}

/** As in a new terminal: the machine's own Node, and nothing that npm or a FinPilot setting has added. */
export const USER_ENV: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_|FINPILOT_|GEMINI_|INIT_CWD$|NODE$|DISPLAY$|WAYLAND_)/.test(name),
    ),
  ),
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

const HOUSEHOLD = {
  age: 29,
  status: 'working',
  income: 90_000,
  essentials: 38_000,
  lifestyle: 12_000,
  emergencyFund: 60_000,
  debts: [{ name: 'Card', balance: 180_000, apr: 41, minimum: 9000 }],
  goals: [{ name: 'Home deposit', months: 60, target: 1_500_000 }],
};
const HEADINGS = ['Date', 'Narration', 'Withdrawal', 'Deposit', 'Balance'];
const ROWS = [
  ['13/04/2026', 'SALARY ACME LTD', '', '90,000.00', '1,00,000.00'],
  ['14/04/2026', 'UPI-ADANI POWER', '500.00', '', '99,500.00'],
];
const CSV = [HEADINGS, ...ROWS].map((row) => row.map((cell) => `"${cell}"`).join()).join('\n');
const PDF = await statementPdf({ columns: HEADINGS.map((title) => ({ title, width: 130 })), rows: ROWS });

const SUBCOMMANDS: [args: string[], input: string | Buffer, expected: RegExp][] = [
  [['--version'], '', /^\d+\.\d+\.\d+/],
  [['understand', '-'], 'pay Adani Power 500\nअडानी का बिल पाँच सौ रुपये भरो\n', /("amountMinor":50000.*\n.*){2}/],
  [['statement', '-', '--json'], CSV, /"amountMinor":-50000/],
  [['statement', '-', '--json'], PDF, /"amountMinor":-50000/],
  [['tax', '-', '--json'], '{"fy":"2025-26","age":40,"gross_salary":1285000}', /"totalMinor":1040000/],
  [['plan', '-'], JSON.stringify(HOUSEHOLD), /₹31,000/],
];

function finpilot(
  { command, folder }: Installed,
  args: string[],
  input: string | Buffer = '',
  env = {},
): SpawnSyncReturns<string> {
  return spawnSync(command, args, {
    cwd: folder,
    env: { ...USER_ENV, ...env },
    input,
    encoding: 'utf8',
    timeout: 600_000,
  });
}

/** With no display, each prints just what the checkout prints, and leaves nothing in the user's home. */
export function runsSubcommands(installed: Installed): void {
  const home = mkdtempSync(join(installed.folder, 'home-'));
  for (const [args, input, expected] of SUBCOMMANDS) {
    const { status, stdout, stderr } = finpilot(installed, args, input, { HOME: home });
    assert.deepEqual({ args, status, stderr }, { args, status: 0, stderr: '' });
    assert.match(stdout, expected);
    const checkout = { ...installed, command: process.execPath };
    assert.equal(stdout, finpilot(checkout, [join(repositoryRoot, 'electron/channels/cli.ts'), ...args], input).stdout);
  }
  assert.equal(finpilot(installed, ['tax', 'missing.json']).status, 2);
  assert.deepEqual(readdirSync(home, { recursive: true }), []);
}

export function playsTour(installed: Installed): void {
  const { status, stdout, stderr } = finpilot(installed, ['demo'], '', { TMPDIR: installed.folder });
  assert.equal(status, 0, stdout + stderr);
  assert.match(stdout, /agree with the bank’s own books/);
}

export async function refusesDebuggers(installed: Installed): Promise<void> {
  await using screen = await startDisplay();
  const env = { ...screen.env, FINPILOT_HOME: join(installed.folder, 'never-made') };
  for (const flag of ['--remote-debugging-port=0', '--remote-debugging-pipe']) {
    const { status, stderr } = finpilot(installed, [flag], '', env);
    assert.equal(status, 2, stderr);
    assert.match(stderr, /is refused/);
    assert.doesNotMatch(stderr, /DevTools listening/);
  }
  assert.equal(existsSync(env.FINPILOT_HOME), false);
}

interface Session {
  /** Whether the data's key goes in the system keychain, which takes keytar, or behind a passphrase. */
  keychain: boolean;
  /** Another user to run as. */
  uid?: number;
}

/** Opens the app, asks for a payment and presses Approve. The practice bank's own file is the judge. */
export async function paysBill({ name, command, folder }: Installed, { keychain, uid }: Session): Promise<void> {
  await using parts = new AsyncDisposableStack();
  const screen = parts.use(await startDisplay());
  const home = mkdtempSync(join(folder, 'home-'));
  if (uid !== undefined) chownSync(home, uid, uid);
  const env = {
    ...USER_ENV,
    ...screen.env,
    ...(keychain
      ? parts.use(await startDesktopServices(screen.display)).env
      : { FINPILOT_PASSPHRASE: 'a throwaway passphrase', DBUS_SESSION_BUS_ADDRESS: 'disabled:' }),
    HOME: home,
    FINPILOT_HOME: join(home, 'data'),
    XDG_CACHE_HOME: uid === undefined ? join(cacheFolder(), '..') : undefined,
  };
  const app = spawn(command, [], { cwd: home, env, uid, gid: uid, stdio: ['ignore', 'ignore', 'pipe'] });
  let complaints = '';
  app.stderr.setEncoding('utf8').on('data', (text: string) => (complaints += text));
  parts.defer(() => stop(app));

  const ledgerFile = join(env.FINPILOT_HOME, 'practice-bank', 'ledger.json');
  const ledger = (): unknown[] =>
    JSON.parse(readFileSync(ledgerFile, 'utf8')).movements.map(({ kind, payee, amountMinor }) => [
      kind,
      payee,
      amountMinor,
    ]);
  const picture = join(repositoryRoot, 'test-results', 'install', `${name}${uid === undefined ? '' : '-user'}.png`);
  const person = new Person(screen, picture);
  try {
    const main = await until('the app and its bank', async () => {
      assert.equal(app.exitCode ?? app.signalCode, null, 'The app ended.');
      return existsSync(ledgerFile) && person.window('^FinPilot$');
    });
    await person.focus(main);
    await person.untilSettled();
    if (uid !== undefined) assertSandboxed(app.pid);
    await person.enter('Pay my Adani Power bill of 500 rupees');

    const dialog = await until('the approval dialog', () => person.window('^Approval needed'));
    assert.deepEqual(ledger(), [], 'It paid before approval.');
    // Approve ignores the pointer for its first moments.
    await until('Approve to be pressed', async () => {
      await person.clickInCorner(dialog, 55, 35).catch(() => undefined);
      return !(await person.window('^Approval needed'));
    });
    await until('the payment', async () => ledger().length > 0);
    await person.untilSettled();
    assert.deepEqual(ledger(), [['BILL_PAY', 'Adani Power', 500_00]]);
  } catch (cause) {
    await person.look();
    throw new Error(`The bill was not paid. The screen is in ${picture}\n${complaints}`, { cause });
  }
}

function descendantsOf(pid: number): number[] {
  const children =
    spawnSync('ps', ['-o', 'pid=', '--ppid', String(pid)], { encoding: 'utf8' }).stdout.match(/\d+/g) ?? [];
  return children.map(Number).flatMap((child) => [child, ...descendantsOf(child)]);
}

/** A sandboxed page's process has a system-call filter, and is process 1 of a namespace of its own. */
function assertSandboxed(pid: number): void {
  const confined = descendantsOf(pid)
    .map((each) => readFileSync(`/proc/${each}/status`, 'utf8'))
    .filter((status) => /^Seccomp:\s+2$/m.test(status) && /^NSpid:.*\t1$/m.test(status));
  assert.ok(confined.length >= 2, 'The main window and the bank view are not both sandboxed.');
}
