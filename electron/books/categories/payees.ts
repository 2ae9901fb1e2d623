// Each bank prints a payee in its own way, and cuts the name and the UPI id where it likes. This finds which are one.
import { eachInSlices, groupInSlices } from '../slices.ts';
import type { RowReading } from './categorise.ts';
import { GATEWAYS } from './narration/merchants.ts';
import { isPersonsName } from './narration/names.ts';
import { wordsOf } from './narration/phrases.ts';

/** One way in which a payee is printed. */
interface Printing {
  name: string;
  named: RowReading['named'];
  letters: string;
  upiId: string;
  readings: RowReading[];
  /** Those that are known to be the same payee, itself among them. They share this list. */
  same: Printing[];
}

export interface Payee {
  /** The best of its names. */
  name: string;
  /** Every name that it is printed under. */
  names: string[];
}

/** A shorter start of an id or a name is shared by too many. */
const MIN_CUT_ID = 8;
const MIN_CUT_NAME = 10;
/** An id under more names than this collects for many shops. */
const MAX_NAMES = 3;
/** A start that more share than this could be any of them. */
const MAX_CANDIDATES = 20;
const RANK = { list: 3, party: 2, id: 1, nothing: 0 };

/** The payee of each reading that is printed in more than one way. */
export async function payeesOf(readings: Iterable<RowReading>): Promise<Map<RowReading, Payee>> {
  const groups = await groupInSlices(readings, (reading) =>
    // The name of a transfer or a bill says what the row is, and not who was paid.
    reading.named === 'nothing' || reading.category === 'transfer' || reading.category === 'card-bill'
      ? undefined
      : `${reading.merchant}\n${reading.upiId ?? ''}`,
  );
  const printings: Printing[] = [];
  await eachInSlices(groups.values(), (group) => {
    const [{ merchant: name, named, upiId = '' }] = group as [RowReading];
    const words = wordsOf(name);
    // An id often has the whole name in its first word, and a branch or a number after it.
    const [first = ''] = words;
    const letters = named === 'id' && first.length >= MIN_CUT_NAME ? first : words.join('');
    const printing: Printing = {
      name,
      named,
      letters,
      upiId: isGateways(upiId) ? '' : upiId,
      readings: group,
      same: [],
    };
    printing.same.push(printing);
    printings.push(printing);
  });

  await joinByIds(printings);
  await joinByNames(printings);

  const payees = new Map<RowReading, Payee>();
  await eachInSlices(new Set(printings.map(({ same }) => same)), (same) => {
    const names = [...new Set(same.toSorted(bestFirst).map(({ name }) => name))];
    const [name, another] = names;
    if (name === undefined || another === undefined) return;
    const payee = { name, names };
    for (const printing of same) for (const reading of printing.readings) payees.set(reading, payee);
  });
  return payees;
}

function bestFirst(a: Printing, b: Printing): number {
  return RANK[b.named] - RANK[a.named] || b.letters.length - a.letters.length || a.name.localeCompare(b.name);
}

/** An id such as "razorpay@icici" is the gateway's own, whoever is paid through it. */
function isGateways(upiId: string): boolean {
  const [local = ''] = upiId.split('@');
  return wordsOf(local).every((word) => GATEWAYS.get(word) ?? /^(?:PAY|PAYMENTS?|UPI)$/.test(word));
}

/** Two merchants of the list stay two, as Swiggy and Instamart do behind one id. */
function join(a: Printing, b: Printing): void {
  if (a.same === b.same) return;
  const [listed, other] = [a, b].map(({ same }) => same.find(({ named }) => named === 'list')?.name);
  if (listed !== undefined && other !== undefined && listed !== other) return;
  const [few, many] = a.same.length < b.same.length ? [a.same, b.same] : [b.same, a.same];
  for (const printing of few) {
    many.push(printing);
    printing.same = many;
  }
}

function namesAgree(a: Printing, b: Printing): boolean {
  return a.named === 'id' || b.named === 'id' || a.letters.startsWith(b.letters) || b.letters.startsWith(a.letters);
}

/** Calls `visit` with each key's printings and those whose key goes on from it. The longest keys come first. */
async function eachWithLonger(
  byKey: Map<string, Printing[]>,
  visit: (own: Printing[], longer: Printing[], key: string) => void,
): Promise<void> {
  const keys = [...byKey.keys()].sort();
  await eachInSlices([...keys.entries()].reverse(), ([at, key]) => {
    let end = at + 1;
    while (end - at <= MAX_CANDIDATES && keys[end]?.startsWith(key)) end++;
    const longer = end - at > MAX_CANDIDATES ? [] : keys.slice(at + 1, end).flatMap((each) => byKey.get(each) ?? []);
    visit(byKey.get(key) ?? [], longer, key);
  });
}

async function joinByIds(printings: Printing[]): Promise<void> {
  const byId = await groupInSlices(printings, ({ upiId }) => upiId || undefined);
  await eachWithLonger(byId, (own, longer, upiId) => {
    if (own.length > MAX_CANDIDATES) return;
    // A cut id may be the start of several, so the names must agree too.
    const isWhole = /@.{3}|\d{8}@|^\d{10}$/.test(upiId);
    const isOnePayee = isWhole && own.length <= MAX_NAMES;
    for (const printing of own) {
      const fits = (other: Printing): boolean => other !== printing && (isOnePayee || namesAgree(printing, other));
      const rivals = [...own, ...(upiId.length >= MIN_CUT_ID ? longer : [])].filter(fits);
      if (isOnePayee) for (const other of rivals.filter((each) => each.upiId === upiId)) join(printing, other);
      const fuller = rivals.filter(
        (other) => other.same !== printing.same && (other.upiId !== upiId || bestFirst(other, printing) < 0),
      );
      const [first] = fuller;
      if (first && fuller.every(({ same }) => same === first.same)) join(printing, first);
    }
  });
}

/** Where one of the two banks prints no id, a long name that breaks off is the only name that it is the start of. */
async function joinByNames(printings: Printing[]): Promise<void> {
  const byLetters = await groupInSlices(printings, ({ letters }) =>
    letters.length >= MIN_CUT_NAME ? letters : undefined,
  );
  await eachWithLonger(byLetters, (own, longer) => {
    if (own.length > MAX_CANDIDATES) return;
    for (const printing of own) {
      const mayBe = (other: Printing): boolean => !other.upiId || !printing.upiId;
      for (const other of own.filter(mayBe)) join(printing, other);
      const [first] = longer;
      if (!first || printing.named === 'list' || !longer.every(({ same }) => same === first.same)) continue;
      if (longer.some((other) => mayBe(other) && breaksOff(printing, other))) join(printing, first);
    }
  });
}

/** "Suresh Kumar" is a whole name, and not Suresh Kumari or Suresh Kumar Gupta cut short. */
function breaksOff(short: Printing, long: Printing): boolean {
  const words = wordsOf(short.name);
  if (isPersonsName(words.at(-1) ?? '')) return false;
  const isMidWord = wordsOf(long.name)[words.length - 1] !== words.at(-1);
  return (
    short.named === 'id' || isMidWord || short.readings.some(({ party }) => party === 'shop' || party === 'company')
  );
}
