// Which of the bank's saved billers a bill is from. The bill's words only pick from that list, and never add to it.
import { BILLERS, billerNamed, kindNamed, kindsOf } from '../../../shared/banks/billers.ts';
import { leadingName, nameWords, numbersIn, sameNumber } from '../../../shared/text/names.ts';
import type { StatedBill } from '../reading/stated-bill.ts';

export interface Matched {
  /** As the bank lists them. */
  labels: string[];
  /** The bill gives a consumer's number, and it is not that of any of them. */
  otherNumber: boolean;
}

/** These are also plain words, and name a biller only in capitals. */
const PLAIN_WORDS = /^(?:best|act|vi)$/i;

function spaced(text: string): string {
  return ` ${nameWords(text).join(' ')} `;
}

function spellingsOf(name: string): string[] {
  const known = billerNamed(name);
  return known ? [name, known.name, ...known.aliases] : [name];
}

/** Where the bill first names it. Infinity if it does not. */
function placeOf(name: string, words: string): number {
  const said = spaced(words.replace(/\b(?:[Bb]est|[Aa]ct)\b/g, ''));
  const places = spellingsOf(name).flatMap((spelling) => {
    const whole = spaced(spelling);
    if (whole.trim() === '' || (PLAIN_WORDS.test(spelling) && !new RegExp(`\\b${spelling}\\b`).test(words))) return [];
    return [said.indexOf(whole), said.indexOf(` ${whole.replaceAll(' ', '')} `)];
  });
  return Math.min(...places.filter((place) => place >= 0), Infinity);
}

/** A bill names its sender before any partner or payment app. Of two names at one place, the longer is meant. */
function firstNamed(names: string[], words: string): string | undefined {
  const placed = [...new Set(names)].map((name) => ({ name, place: placeOf(name, words) }));
  return placed
    .filter(({ place }) => place < Infinity)
    .sort((a, b) => a.place - b.place || b.name.length - a.name.length)[0]?.name;
}

/** The well-known biller that a bill names, in the catalogue's spelling. */
export function senderOf({ words }: StatedBill): string | undefined {
  return firstNamed(
    BILLERS.map(({ name }) => name),
    words,
  );
}

function isCard(label: string): boolean {
  return kindsOf(leadingName(label)).includes('card');
}

export function matchBill(bill: StatedBill, saved: string[]): Matched {
  const { words, numbers } = bill;
  const bears = (label: string, among: string[]): boolean =>
    numbersIn(label).some((own) => among.some((number) => sameNumber(own, number)));
  const long = numbersIn(words).filter(({ length }) => length >= 7);
  const byNumber = saved.filter((label) => numbersIn(label).some((own) => own.length >= 7 && long.includes(own)));
  const sender = senderOf(bill);
  const name = firstNamed(saved.filter((label) => !isCard(label)).map(leadingName), words);
  // Any bill may say that it can be paid by card, and may advertise another biller.
  const isOfCard =
    /\bcard\b[^.\n]{0,40}\b(?:statement|bill|due|ending)|\bcard\b.{0,12}[x*]\d{4}|statement[^.\n]{0,40}\bcard\b|min(?:imum|\.)? (?:amount |amt\.? )?due/i.test(
      words,
    );
  const isFirst = name !== undefined && (sender === undefined || placeOf(name, words) <= placeOf(sender, words));
  const named = saved.filter((label) => (isFirst ? leadingName(label) === name : isOfCard && isCard(label)));
  if (named.length === 0) {
    // "Your gas bill", with no name and no number.
    const kind = kindNamed(/(\p{L}+) (?:bill|invoice)\b/iu.exec(words)?.[1] ?? '');
    const isBare = kind !== undefined && sender === undefined && numbers.length === 0 && byNumber.length === 0;
    const labels = isBare ? saved.filter((label) => kindsOf(leadingName(label)).includes(kind)) : byNumber;
    return { labels, otherNumber: false };
  }
  const own = named.filter((label) => bears(label, [...numbers, ...long]));
  if (own.length > 0) return { labels: own, otherNumber: false };
  return { labels: named, otherNumber: numbers.length > 0 && named.every((label) => numbersIn(label).length > 0) };
}
