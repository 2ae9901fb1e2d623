import { t } from '../../../../shared/language.ts';
import { addDays, localDate } from '../../../../shared/dates.ts';
import type { HoldingsFile, HoldingsReading } from '../../../../shared/books/holdings-files.ts';
import { StatementError } from '../../../../shared/books/statements.ts';
import { plainText } from '../../../../shared/text.ts';
import { holdingsStatementSchema } from '../../../../shared/books/holdings-statement.ts';
import type { Checks } from './checks.ts';

const LISTED = 200;
const NAME_LENGTH = 300;
const OWNER_LENGTH = 80;

function cut<Text extends string | undefined>(text: Text, length: number): Text {
  return (text && plainText(text).slice(0, length).toWellFormed()) as Text;
}

function listed(sentences: string[]): string[] {
  const more = sentences.length > LISTED ? [t`There are ${sentences.length - LISTED} more like these.`] : [];
  return [...sentences.slice(0, LISTED).map((sentence) => cut(sentence, 2 * NAME_LENGTH)), ...more];
}

/** What a reader found, fit to show and to save. Throws if the books could not take it. */
export function readingOf(checks: Checks, found: HoldingsFile): HoldingsReading {
  if (found.holdings.length === 0) {
    const cause = checks.gaps[0] ?? checks.warnings[0] ?? t`Nothing is listed under its headings.`;
    throw new StatementError(t`No holdings could be read from this file. ${cause}`);
  }
  const holdings = found.holdings.map((holding) => ({
    ...holding,
    name: cut(holding.name, NAME_LENGTH),
    folio: cut(holding.folio, NAME_LENGTH),
    holder: cut(holding.holder, OWNER_LENGTH),
  }));
  const { error } = holdingsStatementSchema.shape.holdings.safeParse(holdings);
  if (error) throw new StatementError(t`This file cannot be imported. ${error.issues[0]?.message ?? ''}`);
  const date =
    found.date ??
    holdings
      .flatMap(({ valuedOn }) => valuedOn ?? [])
      .sort()
      .at(-1);
  const dates = holdings.flatMap(({ flows, valuedOn = '' }) => [valuedOn, ...flows.map((flow) => flow.date)]);
  const latest = dates.reduce((last, each) => (each > last ? each : last), '');
  // A day's grace, for a computer in another time zone.
  if (latest > addDays(localDate(new Date()), 1)) checks.gaps.push(t`It has a date in the future: ${latest}.`);
  return {
    kind: 'holdings',
    file: { ...found, date, holder: cut(found.holder, OWNER_LENGTH), holdings },
    checked: checks.passed,
    gaps: listed(checks.gaps),
    warnings: listed(checks.warnings),
  };
}
