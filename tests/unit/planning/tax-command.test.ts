import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { z } from 'zod';
import { jsonCommand, rupeesSchema } from '../../../electron/channels/json-input.ts';
import { taxCommand } from '../../../electron/channels/tax-command.ts';

const folder = mkdtempSync(join(tmpdir(), 'finpilot-tax-'));
afterAll(() => {
  rmSync(folder, { recursive: true });
});

function fileOf(content: string | Buffer): string {
  const path = join(folder, 'input.json');
  writeFileSync(path, content);
  return path;
}

const SALARY = '{"fy":"2025-26","age":"40","gross_salary":"₹12,85,000"}';
const TOTALS = { new: { totalMinor: 1_040_000 }, old: { totalMinor: 19_032_000 }, better: 'new' };
const withKeys = (keys: string): string => `{"fy":"2025-26","age":40,${keys}}`;

async function outputOf(content: string | Buffer, ...flags: string[]): Promise<string> {
  const result = await taxCommand([fileOf(content), ...flags]);
  if ('refusal' in result) throw new Error(result.refusal);
  return result.output;
}

test('the command reads standard input, and exits with status 2 on a year it does not know', () => {
  const run = (input: string) =>
    spawnSync(process.execPath, ['electron/channels/cli.ts', 'tax', '-', '--json'], { input, encoding: 'utf8' });
  expect(JSON.parse(run(SALARY).stdout)).toMatchObject(TOTALS);
  expect(run('{"fy":"2024-25","age":40}')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('fy must be “2025-26” or “2026-27”, not “2024-25”.'),
  });
});

test('the text gives the verdict, the working and a pointer to a CA', async () => {
  const text = await outputOf(SALARY);
  expect(text).toContain('The new regime costs ₹1,79,920 less.');
  expect(text).toMatch(/marginal relief \(section 87A\) +-₹51,500/);
  expect(text).toContain('chartered accountant');
});

test('each key of the file reaches its own deduction', async () => {
  const keys = `"gross_salary":1380000,"basic_plus_da":960000,"hra_received":240000,"rent_paid":300000,"city":"Delhi",
    "self_occupied_interest":210000,"paid_80c":150000,"paid_80ccd_1b":50000,"paid_80d_self":32000,
    "paid_80d_parents":55000,"parents_senior":true`;
  expect(JSON.parse(await outputOf(withKeys(keys), '--json'))).toMatchObject({
    new: { totalMinor: 7_878_000 },
    old: { hraExemptionMinor: 20_400_000, deductionsMinor: 27_500_000, totalIncomeMinor: 65_100_000 },
    better: 'old',
  });
});

test.each([
  ['UTF-8', Buffer.from(`\uFEFF${SALARY}\r\n`)],
  ['UTF-16 LE', Buffer.from(`\uFEFF${SALARY}\r\n`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\uFEFF${SALARY}\r\n`, 'utf16le').swap16()],
])('a %s file with a byte-order mark is read', async (_name, bytes) => {
  expect(JSON.parse(await outputOf(bytes, '--json'))).toMatchObject(TOTALS);
});

test.each([
  ['is empty', ' \n'],
  ['not valid JSON', '{"fy":'],
  ['must be a JSON object, not a list', '[]'],
  ['fy is missing. age is missing.', '{}'],
  ['age must be a whole number, not 40.5', '{"fy":"2025-26","age":40.5}'],
  ['age must be at most 120', '{"fy":"2025-26","age":1985}'],
  ['unknown key, “gross_salry”. The keys are fy, age, gross_salary', withKeys('"gross_salry":1')],
  ['“paid_80c” is given twice', withKeys('"paid_80c":1,"city":"{\\"","paid_80c":2')],
  ['paid_80c cannot be negative', withKeys('"paid_80c":-1')],
  ['paid_80c cannot be more than', withKeys('"paid_80c":1e400')],
  ['paid_80c must be rupees with at most two decimals', withKeys('"paid_80c":1.005')],
  ['not “1,5”', withKeys('"paid_80c":"1,5"')],
  ['not null', withKeys('"paid_80c":null')],
  ['parents_senior must be true or false', withKeys('"parents_senior":"no"')],
  ['cannot be given together', withKeys('"employer_nps":1,"employer_nps_allowed":1')],
  ['larger than 1 MB', SALARY.padEnd(1024 * 1024)],
])('bad input is refused with its cause: %s', async (cause, content) => {
  expect(await taxCommand([fileOf(content)])).toEqual({ refusal: expect.stringContaining(cause) });
});

test.each([
  ['needs one JSON file', []],
  ['needs one JSON file', ['a.json', 'b.json']],
  ['--jsno', ['a.json', '--jsno']],
  ['no such file', [join(folder, 'missing.json')]],
  ['it is a folder', [folder]],
])('bad arguments are refused with their cause: %s', async (cause, args) => {
  expect(await taxCommand(args)).toEqual({ refusal: expect.stringContaining(cause) });
});

test('a fault inside a list is named by its place, and objects may share keys', async () => {
  const schema = z.object({ debts: z.array(z.object({ balance: rupeesSchema })) });
  expect(await jsonCommand('plan', [fileOf('{"debts":[{"balance":1},{"balance":-1},{}]}')], schema)).toEqual({
    refusal: 'debts[1].balance cannot be negative. debts[2].balance is missing.',
  });
});

test('rupees become exact paise, as a number or as grouped text', async () => {
  const grouped = new Intl.NumberFormat('en-IN');
  await fc.assert(
    fc.property(fc.oneof(fc.nat(10_000), fc.integer({ min: 0, max: 1_000_000_000_000 })), (paise) => {
      expect(rupeesSchema.parse(paise / 100)).toBe(paise);
      expect(rupeesSchema.parse(`Rs. ${grouped.format(paise / 100)}`)).toBe(paise);
    }),
    { seed: 8, numRuns: 500 },
  );
});
