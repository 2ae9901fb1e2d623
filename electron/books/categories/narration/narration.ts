// Banks order a narration's fields as they please, so each is known by its own shape and not by its place.
import { KNOWN_BANKS } from '../../../../shared/banks/known-banks.ts';
import { plainText } from '../../../../shared/text.ts';
import { SHORT_MONTHS } from '../../../../shared/text/months.ts';
import { gatewayCutOff, GATEWAYS, merchantLength } from './merchants.ts';
import { isBusiness, isPadding, isPersonsName } from './names.ts';
import { listOf, PhraseIndex, setOf, wordsOf } from './phrases.ts';
import { categoryTold } from './telling-words.ts';
import lists from './narration.json' with { type: 'json' };

export type Rail = 'upi' | 'imps' | 'wire' | 'mandate' | 'card' | 'bill' | 'transfer';

export interface Narration {
  rail?: Rail;
  /** Who paid or was paid. Empty when only a UPI id, a bank or a gateway says. */
  party: string[];
  /** The other fields that hold words, in order. */
  notes: string[][];
  /** A UPI id, split at its @. */
  id?: { local: string; provider: string };
  gateway?: string;
  bank?: string[];
  /** The bank's own words, and the party's name: no note is in it. */
  head: string;
  /** Every word, with a space at each end. */
  text: string;
}

/** Real narrations end well before this. */
const MAX_LENGTH = 300;

const RAIL_WORDS: Record<Rail, string> = lists.rails;
const RAILS = new Map(
  Object.entries(RAIL_WORDS).flatMap(([rail, list]) => wordsOf(list).map((word) => [word, rail as Rail])),
);
const JARGON = setOf(lists.jargon.join(' '));
/** Jargon that may also begin a shop's name. */
const EVERYDAY = setOf('Net Online Bill Value Bulk');
/** Jargon only when a field holds nothing else. */
const LONE_JARGON = setOf(lists.loneJargon.join(' '));
const BANK_CODES = setOf(lists.bankCodes.join(' '));
const BANKS = new PhraseIndex<true>();
for (const name of [
  ...KNOWN_BANKS.flatMap((bank) => [bank.name, ...bank.aliases]),
  ...listOf('Citibank, Paytm Payments, Airtel Payments, India Post Payments, Punjab National, Indian Overseas'),
])
  for (const form of [name, `${name} Bank`, `${name} Ban`, `${name} Ba`]) BANKS.add(form, true);

const MONTH = `(?:${SHORT_MONTHS.join('|').toUpperCase()})`;
const DATES = new RegExp(
  String.raw`\b\d{1,2}[-/.](?:\d{1,2}|${MONTH})[-/.]\d{2,4}\b|\b\d\d:\d\d(?::\d\d)?\b|\b(?:\d\d)?${MONTH}\d{2,4}\b`,
  'g',
);
const NOISE =
  /\bM\/S\b|\b[IO]\/W\b|\((?:INDIA|I|P|OPC|PAY IN EMIS?)\)|\b(?:MOBILE|INTERNET|NET) BANKING\b|\b(?:INTERNAL )?FUNDS?(?= TRANSF| TRF)/g;
/** A branch's or a channel's code, which is no name. */
const CODE = /^(?:[A-Z]{2}|[A-Z]{1,3}\d+)$/;
const REFERENCE = /\d{4}|XX\d|\dXX|^X{3,}$|^[A-Z]{4}0[A-Z\d]{6}$|\d[A-Z]+\d+[A-Z]+\d/;
const UPI_ID = /(?:^|\s)([\w.-]+)@(\w*)/;
const CUT_OFF_ID = /^([A-Z\d]+[._][\w.-]+|(?:PAYTMQR|GPAY-|Q\d{6})\w*)$/;
const ANY_CUT_OFF_ID = /^([\w.-]{10,})$/;
const NOTE_FIRST = / (?:MMT|TPT|INFT) /;
const DIRECTION = / (?:DR|CR|P2[AMPV]) /;

function isBank(words: readonly string[]): boolean {
  const [first = ''] = words;
  if (words.length === 1 && BANK_CODES.has(first)) return true;
  if (merchantLength(words, 0) === words.length) return false;
  const end = BANKS.at(words, 0)?.to ?? words.indexOf('BANK') + 1;
  return (
    end > 0 &&
    words
      .slice(end)
      .every(
        (word) =>
          'LIMITED'.startsWith(word) || 'LTD'.startsWith(word) || 'OF'.startsWith(word) || 'INDIA'.startsWith(word),
      )
  );
}

function fieldsOf(description: string): string[] {
  const text = plainText(description.slice(0, MAX_LENGTH))
    .toUpperCase()
    .replace(DATES, ' ')
    .replace(/\bA\/C\b/g, 'ACCOUNT')
    .replace(NOISE, ' ')
    .replace(/[()]|\b(?= (?:REF|VALUE DT|UTR|TRANSFER (?:FROM|TO))\b)/g, '|')
    .replace(/(?<=\d)\*+(?=\d)/g, 'XX')
    .replace(/\b(\w+)-(?=([A-Z]+))/g, (whole, start: string, end: string) =>
      merchantLength([start, end], 0) === 2 ? `${start} ` : whole,
    )
    .replace(/(IMPS|NEFT|RTGS)(\d{9,})/, '$1/$2/');
  // Where slashes part the fields, a hyphen may be part of a name.
  return text.split(text.split(/[/*]/).length > 2 ? /[/*:|~]|--| - / : /[/*:|~-]/);
}

/** A field's runs of words between references, with null for each reference. */
function piecesOf(field: string): (string[] | null)[] {
  const pieces: (string[] | null)[] = [];
  for (const word of wordsOf(field)) {
    const last = pieces.at(-1);
    const glued = /^([A-Z]{5,})\d+$/.exec(word)?.[1];
    const isReference = REFERENCE.test(word);
    const kept = isReference
      ? glued !== undefined && (RAILS.has(glued) || merchantLength([glued], 0) > 0)
        ? glued
        : undefined
      : word;
    if (kept !== undefined && last) last.push(kept);
    else if (kept !== undefined) pieces.push([kept]);
    if (isReference) pieces.push(null);
  }
  return pieces;
}

/** What is left of a piece after the jargon and gateways in front, which are noted. */
function withoutJargon(words: string[], narration: Narration): string[] {
  const cutOff = narration.rail === 'upi' && merchantLength(words, 0) < words.length ? gatewayCutOff(words) : undefined;
  narration.gateway ??= cutOff;
  let from = cutOff === undefined ? 0 : words.length;
  while (from < words.length) {
    const word = words[from] ?? '';
    const gateway = GATEWAYS.at(words, from);
    if (merchantLength(words, from) > (gateway ? gateway.to - from : 0) && !isBank(words.slice(from))) break;
    const rail =
      RAILS.get(word) ?? (word === 'DC' || (word === 'CARD' && words[from - 1] === 'DEBIT') ? 'card' : undefined);
    if (rail && narration.party.length === 0 && (narration.rail ?? 'transfer') === 'transfer') narration.rail = rail;
    const next = words[from + 1] ?? '';
    const startsName =
      EVERYDAY.has(word) &&
      /^[A-Z]{3}/.test(next) &&
      !JARGON.has(next) &&
      !RAILS.has(next) &&
      merchantLength(words, from + 1) === 0;
    const isName =
      startsName ||
      (word === 'CREDIT' && next.startsWith('CA')) ||
      (word === 'DR' && from === 0 && isPersonsName(next));
    if (gateway && !isBank(words.slice(from))) {
      narration.gateway ??= gateway.value;
      if (words.slice(gateway.to).every((rest) => isPadding(rest) || 'PRIVATE'.startsWith(rest))) return [];
      from = gateway.to;
    } else if (!isName && (rail || JARGON.has(word) || /^\d+$/.test(word))) from++;
    else if (/^[DC]$/.test(word) && RAILS.get(words[from - 1] ?? '') === 'mandate') from++;
    else break;
  }
  const rest = words.slice(from);
  return rest.every((word) => LONE_JARGON.has(word) || JARGON.has(word)) || rest.join('').length < 2 ? [] : rest;
}

function looksLikeName(words: readonly string[]): boolean {
  return words.some(isPersonsName) || isBusiness(words.slice(1)) || merchantLength(words, 0) > 0;
}

/** In layouts that open with a reference and no direction, the payer's note may come before the name. */
function putNoteLast(narration: Narration, followsId: boolean): void {
  const { party, notes, id, rail } = narration;
  const [next] = notes;
  if (rail === 'upi' && id) {
    const isInId = party.some((word) =>
      word.length > 4 || isPersonsName(word)
        ? word.length > 3 && id.local.includes(word.slice(0, 5))
        : word.length === 4 && id.local.startsWith(word),
    );
    const idIsName = !followsId && /^[A-Z._]{5,}\d{0,4}$/.test(id.local);
    if (isInId || (looksLikeName(party) && !idIsName && !party.includes('FOR'))) return;
    narration.notes = [party, ...notes];
    narration.party = [];
  } else if ((rail === 'imps' || rail === 'transfer') && next) {
    const isNote =
      NOTE_FIRST.test(narration.text) ||
      (!looksLikeName(party) && (looksLikeName(next) || categoryTold(party) !== undefined));
    if (!isNote) return;
    narration.notes = [party, ...notes.slice(1)];
    narration.party = next;
  }
}

function noteId(narration: Narration, [, found = '', provider = '']: RegExpExecArray, before: string): void {
  // An id that holds a hyphen may have been split with the fields: "rahul.s-1", "gpay-1234".
  const endsNote = /^\d{1,2}$/.test(found) && narration.notes.at(-1)?.join() === wordsOf(before).join();
  if (endsNote) narration.notes.pop();
  const isSplit = endsNote || (GATEWAYS.get(before) !== undefined && !found.includes(before));
  // Of "From: payer, To: payee" the second counts.
  if (!narration.id || before.trim() === 'TO')
    narration.id = { local: isSplit ? `${before}-${found}` : found, provider };
}

export function readNarration(description: string): Narration {
  const fields = fieldsOf(description.normalize());
  const narration: Narration = { party: [], notes: [], head: '', text: ` ${wordsOf(fields.join(' ')).join(' ')} ` };
  const lead: string[] = [];
  const hasWholeId = fields.some((field) => UPI_ID.test(field));
  let afterReference = false;
  let followsId = false;

  for (const [at, whole] of fields.entries()) {
    const mayBeCutOff = !hasWholeId && narration.rail === 'upi' && (afterReference || narration.party.length > 0);
    // In "UPI/DR/reference/name/bank/id/note" an id that has lost its @ is known by its place.
    const isIdsPlace = BANK_CODES.has(fields[at - 1] ?? '') && /^[DC]R$/.test(fields[at - 4] ?? '');
    const id = UPI_ID.exec(whole) ?? (mayBeCutOff ? (isIdsPlace ? ANY_CUT_OFF_ID : CUT_OFF_ID).exec(whole) : null);
    if (id) {
      followsId ||= narration.party.length === 0;
      noteId(narration, id, fields[at - 1] ?? '');
    }
    for (const piece of piecesOf(id ? whole.replace(id[0], ' 0000 ') : whole)) {
      const isOpen = narration.party.length === 0;
      if (!piece) {
        afterReference ||= isOpen;
        continue;
      }
      const words = withoutJargon(piece, narration);
      if (isOpen) lead.push(...piece.slice(0, piece.length - words.length));
      const isCode = at > 0 && at < fields.length - 1 && CODE.test(words.join(' ')) && merchantLength(words, 0) === 0;
      if (words.length === 0 || isCode) continue;
      if (isBank(words)) narration.bank ??= words;
      else if (isOpen) narration.party = words;
      else narration.notes.push(words);
    }
  }

  if (afterReference && narration.party.length > 0 && !DIRECTION.test(` ${lead.join(' ')} `))
    putNoteLast(narration, followsId);
  narration.head = ` ${[...lead, ...narration.party].join(' ')} `;
  return narration;
}
