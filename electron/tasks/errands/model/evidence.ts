import { MONTH_PATTERN } from '../../../../shared/text/months.ts';
import { leadingName } from '../../../../shared/text/names.ts';
import type { PageState } from '../../../bank/page/page-state.ts';
import { reportsFailure } from '../../../bank/read/responses/sentences.ts';
import type { Held } from './form.ts';

const MIN_QUOTE_LENGTH = 4;
const MAX_QUOTED = 400;
const REFERENCE =
  /\b(ref(erence)?|request|ticket|confirmation|acknowledge?ment|transaction|id|no|number)\b.{0,20}\d{5}|\b[a-z]{2,}\d{5,}\b/i;

function bare(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\d]+/gu, ' ')
    .trim();
}

function passages({ text, tables }: PageState): string[] {
  const blocks = text.filter(({ kind }) => kind !== 'control').map((block) => block.text);
  const pairs = blocks.slice(1).map((block, at) => `${blocks[at] ?? ''} ${block}`);
  return [...blocks, ...tables.flatMap(({ rows }) => rows.map((row) => row.join(' · '))), ...pairs];
}

/** The page's own passage that has the quoted words. The user is shown that, and never the model's version. */
export function passageWith(quote: string, state: PageState): string | undefined {
  const words = bare(quote);
  if (words.length < MIN_QUOTE_LENGTH) return undefined;
  return passages(state)
    .find((passage) => ` ${bare(passage)} `.includes(` ${words} `))
    ?.slice(0, MAX_QUOTED);
}

/**
 * Whether a passage shows that a press did its work: it came with the bank's answer, tells of no failure, and has a
 * reference or repeats something that was sent. A bare "Success!" proves nothing.
 */
export function proves(passage: string, before: PageState, sent: { held: Held[] }): boolean {
  const isNew = !passages(before).some((old) => bare(old).includes(bare(passage)));
  const repeats = sent.held.some(({ value }) => ` ${bare(passage)} `.includes(` ${bare(leadingName(value))} `));
  return isNew && !reportsFailure(passage) && (repeats || REFERENCE.test(passage));
}

/** A passage without its figures and dates, so that it can be recognised on another day. */
export function wordingOf(passage: string): string {
  return bare(passage.replace(new RegExp(String.raw`\b${MONTH_PATTERN}[a-z]*\b|\S*\d\S*`, 'gi'), ' '));
}

/** The page's one passage with this wording, as `wordingOf` gives it. */
export function passageWorded(wording: string, state: PageState): string | undefined {
  const [only, another] = new Set(
    passages(state).filter((passage) => wording !== '' && wordingOf(passage) === wording),
  );
  return another === undefined ? only : undefined;
}
