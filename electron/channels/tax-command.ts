import { z } from 'zod';
import { rupees } from '../../shared/money.ts';
import {
  taxInputSchema,
  type TaxComparison,
  type TaxInput,
  type TaxRoom,
  type WorkingLine,
} from '../../shared/plan/tax.ts';
import { compareRegimes } from '../planning/tax/compare.ts';
import { jsonCommand, rupeesSchema } from './json-input.ts';

/** What the file calls each input. */
const FILE_KEYS: Record<keyof TaxInput, string> = {
  fy: 'fy',
  age: 'age',
  grossSalaryMinor: 'gross_salary',
  basicPlusDaMinor: 'basic_plus_da',
  professionalTaxMinor: 'professional_tax',
  employerNpsMinor: 'employer_nps',
  employerNpsAllowedMinor: 'employer_nps_allowed',
  employerPfMinor: 'employer_pf',
  governmentEmployer: 'government_employer',
  hraReceivedMinor: 'hra_received',
  rentPaidMinor: 'rent_paid',
  city: 'city',
  otherIncomeMinor: 'other_income',
  savingsInterestMinor: 'savings_interest',
  depositInterestMinor: 'deposit_interest',
  dividendsMinor: 'dividends',
  equityStcgMinor: 'equity_stcg',
  equityLtcgMinor: 'equity_ltcg',
  homeLoanInterestMinor: 'self_occupied_interest',
  homeLoanRepairOrLate: 'loan_repair_or_late',
  letOutRentMinor: 'let_out_rent',
  municipalTaxMinor: 'municipal_tax',
  letOutInterestMinor: 'let_out_interest',
  paid80cMinor: 'paid_80c',
  ownNpsMinor: 'paid_80ccd_1b',
  educationLoanInterestMinor: 'paid_80e',
  healthPremiumMinor: 'paid_80d_self',
  checkUpsMinor: 'check_ups_self',
  medicalBillsMinor: 'medical_bills_self',
  spouseSenior: 'spouse_senior',
  parentsHealthPremiumMinor: 'paid_80d_parents',
  parentsCheckUpsMinor: 'check_ups_parents',
  parentsMedicalBillsMinor: 'medical_bills_parents',
  parentsSenior: 'parents_senior',
};

const KEYS = Object.entries(FILE_KEYS) as [keyof TaxInput, string][];

function schemaFor(key: keyof TaxInput): z.ZodType {
  if (key.endsWith('Minor')) return rupeesSchema.optional();
  if (key !== 'age') return taxInputSchema.shape[key];
  // What writes amounts as text writes the age that way too.
  return z.preprocess(
    (age) => (typeof age === 'string' && /^\d+$/.test(age) ? Number(age) : age),
    taxInputSchema.shape.age,
  );
}

function unknownKeys([first = '']: string[]): string {
  return `has an unknown key, “${first.slice(0, 40)}”. The keys are ${Object.values(FILE_KEYS).join(', ')}`;
}

// Strict, because a mistyped key would otherwise count as zero.
const fileSchema = z
  .strictObject(Object.fromEntries(KEYS.map(([key, name]) => [name, schemaFor(key)])), {
    error: (issue) => (issue.code === 'unrecognized_keys' ? unknownKeys(issue.keys) : undefined),
  })
  .refine((file) => !(file[FILE_KEYS.employerNpsMinor] && file[FILE_KEYS.employerNpsAllowedMinor]), {
    path: [FILE_KEYS.employerNpsMinor],
    error: `cannot be given together with ${FILE_KEYS.employerNpsAllowedMinor}`,
  })
  .transform((file) => taxInputSchema.parse(Object.fromEntries(KEYS.map(([key, name]) => [key, file[name]]))));

const LABEL_WIDTH = 58;
const AMOUNT_WIDTH = 18;

function workingAsText({ label, amountMinor, note, total }: WorkingLine): string[] {
  const row = `${total ? '=' : ' '} ${label.padEnd(LABEL_WIDTH)}${rupees(amountMinor).padStart(AMOUNT_WIDTH)}`;
  return note ? [row, `      ${note}`] : [row];
}

function roomAsText({ label, unusedMinor, limitMinor, savesMinor, note }: TaxRoom): string[] {
  const saves = savesMinor > 0 ? `; filling it saves ${rupees(savesMinor)}` : '';
  return [`  ${label}: ${rupees(unusedMinor)} of ${rupees(limitMinor)} unused${saves}`, `      ${note}`];
}

function asText(comparison: TaxComparison): string {
  const { fy, better, savingMinor, breakEven, room, notes } = comparison;
  const unused = room.filter(({ unusedMinor }) => unusedMinor > 0);
  const sections = [
    [
      `Income tax for FY ${fy}: ${rupees(comparison.new.totalMinor)} in the new regime, ${rupees(comparison.old.totalMinor)} in the old.`,
      savingMinor > 0
        ? `The ${better} regime costs ${rupees(savingMinor)} less.`
        : 'Both cost the same, and the new regime is the default.',
    ],
    ['New regime', ...comparison.new.working.flatMap(workingAsText)],
    ['Old regime', ...comparison.old.working.flatMap(workingAsText)],
    ['Break-even', `  ${breakEven.note}`],
    ...(unused.length > 0 ? [['Unused room', ...unused.flatMap(roomAsText)]] : []),
    ['Notes', ...notes.map((note) => `  - ${note}`)],
  ];
  return sections.map((lines) => lines.join('\n')).join('\n\n');
}

/** What `finpilot tax` prints, or why the input was refused. */
export async function taxCommand(args: string[]): Promise<{ output: string } | { refusal: string }> {
  const read = await jsonCommand('tax', args, fileSchema);
  if ('refusal' in read) return read;
  const comparison = compareRegimes(read.input);
  return { output: read.json ? JSON.stringify(comparison) : asText(comparison) };
}
