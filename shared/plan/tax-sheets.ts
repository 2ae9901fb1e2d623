// The Tax page: a sheet of figures for each person and year, and what the books propose for it.
import { z } from 'zod';
import { t } from '../language.ts';
import type { Inputs } from './inputs.ts';
import type { TaxPart } from './parts.ts';
import { modeSchema } from '../banks/mode.ts';
import { MAX_TAX_AMOUNT_MINOR, TAX_YEARS, taxFiguresSchema, type ClaimKind, type TaxFigures } from './tax.ts';
import { plainText } from '../text.ts';

export const MAX_TAXPAYERS = 20;
/** The name of someone who has given none. It is a stored key, and so is not translated. */
export const YOU = 'You';
/** Where no age is known. Every age under 60 is taxed alike. */
export const UNDER_SIXTY = 40;

export const payerNameSchema = z
  .string()
  .overwrite(plainText)
  .min(1, { error: () => t`Give a name.` })
  .max(90, { error: () => t`A name can have at most 90 characters.` });

const AGE = { error: () => t`Give an age in whole years, up to 120.` };
export const payerAgeSchema = z.int(AGE).min(0, AGE).max(120, AGE);

export const taxSheetSchema = z.object({ id: z.int(), name: z.string(), figures: taxFiguresSchema });
export type TaxSheet = z.infer<typeof taxSheetSchema>;

/** Payments of one kind, from one account to one payee, in one year. */
export interface ProposedClaim {
  /** Stays the same as more statements arrive. */
  key: string;
  kind: ClaimKind;
  payee: string;
  /** Where the books have it, and whose that is. The owner is empty if none is named. */
  account: string;
  owner: string;
  totalMinor: number;
  /** Oldest first. They add up to the total. */
  rows: { date: string; text: string; amountMinor: number }[];
  caveats: string[];
}

/** Looks like a deduction, and is not proposed. */
export interface LeftOut {
  payee: string;
  totalMinor: number;
  why: string;
}

export interface Proposed {
  proposals: ProposedClaim[];
  leftOut: LeftOut[];
}

/** A proposal as it stands for one person. One that they confirmed, and that the books have since lost, has no rows. */
export interface Claim extends ProposedClaim {
  /** The account is in another person's name. */
  isAnothers: boolean;
  confirmedMinor: number;
  forParents: boolean;
  others: { name: string; amountMinor: number }[];
  /** The most that this person can confirm. */
  availableMinor: number;
}

export interface Payer {
  name: string;
  inPlan: boolean;
  /** What has been given for the year. */
  figures: TaxFigures;
  /** Whether anything is stored for them, for any year. */
  isSaved: boolean;
  /** From the plan or from another year. Null where neither has it. */
  impliedAge: number | null;
  /** What the plan implies, for the figures that are left empty. */
  implied: Partial<Pick<TaxFigures, 'grossSalaryMinor' | 'ownEpfMinor' | 'ownNpsMinor'>>;
  /** Null until some income is known. */
  tax: TaxPart | null;
}

export interface TaxView {
  fy: TaxFigures['fy'];
  hasPlan: boolean;
  hasBooks: boolean;
  /** Never empty. */
  payers: (Payer & { claims: Claim[] })[];
  leftOut: LeftOut[];
}

const fy = z.enum(TAX_YEARS);
const ofPerson = z.object({ mode: modeSchema, name: payerNameSchema });
const ofSheet = ofPerson.extend({ fy });

export const taxPayloads = {
  'tax:view': z.object({ mode: modeSchema, fy }),
  /** A figure that is undefined is cleared, and one that is left out stays. */
  'tax:save': ofSheet.extend({
    figures: taxFiguresSchema.omit({ fy: true, confirmed: true, paid80cMinor: true }),
  }),
  /** Zero takes the confirmation back. */
  'tax:confirm': ofSheet.extend({
    key: z.string().max(2000),
    amountMinor: z
      .int()
      .min(0, { error: () => t`An amount cannot be negative.` })
      .max(MAX_TAX_AMOUNT_MINOR),
    forParents: z.boolean().optional(),
  }),
  'tax:add': ofSheet,
  'tax:rename': ofPerson.extend({ to: payerNameSchema }),
  'tax:clear': ofSheet,
};

export interface TaxAnswers {
  'tax:view': TaxView;
}

export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** That very name, or else the only one that it is short or long for: "Asha" and "Asha Rao" are one person. */
export function nameAmong(name: string, names: readonly string[]): string | undefined {
  const opens = (whole: string, part: string): boolean => whole.toLowerCase().startsWith(`${part.toLowerCase()} `);
  const near = names.filter((other) => opens(other, name) || opens(name, other));
  return names.find((other) => isSameName(other, name)) ?? (near.length === 1 ? near[0] : undefined);
}

/** What the Tax page calls each of a plan's earners. No two are alike. */
export function payerNames({ earners, name }: Inputs['household']): string[] {
  if (earners.length === 0) return [name || YOU];
  return earners.map((earner, at) =>
    earners.slice(0, at).some((other) => isSameName(other.name, earner.name))
      ? `${earner.name} (${at + 1})`
      : earner.name,
  );
}
