// What a bank's payment for savings goes into, by the words of its payee and narration.
import type { Transaction } from '../../../shared/books/books.ts';
import type { WorthKind } from '../../../shared/books/worth.ts';
import { listOf, PhraseIndex, wordsOf } from '../categories/phrases.ts';

export interface Destination {
  /** Completes "Paid into". */
  name: string;
  /** What it may have bought. The first is the likeliest. */
  kinds: [WorthKind, ...WorthKind[]];
}

/** Where the words point to several, the first of these wins. */
const DESTINATIONS: (Destination & { words: string })[] = [
  { name: 'PPF', kinds: ['ppf'], words: 'ppf, public provident, ssy, sukanya' },
  { name: 'NPS', kinds: ['nps'], words: 'nps, national pension, pran, atal pension, apy, protean' },
  { name: 'EPF', kinds: ['epf'], words: 'epf, epfo, vpf, employees provident' },
  {
    name: 'mutual funds',
    kinds: ['fund'],
    words: `mutual fund, mf, sip, elss, amc, asset management, indian clearing, iccl, bse star, bse limited, bse ltd,
      nse clearing, nsccl, mfss, cams, kfintech, kuvera, scripbox, fundsindia, et money, redemption`,
  },
  { name: 'recurring deposits', kinds: ['rd', 'fd'], words: 'rd, recurring deposit' },
  {
    name: 'fixed deposits',
    kinds: ['fd', 'rd'],
    words: 'fd, efd, fixed deposit, term deposit, tdr, stdr, deposit, sweep',
  },
  { name: 'gold', kinds: ['gold'], words: 'gold, safegold, augmont, mmtc, sgb' },
  {
    name: 'shares and funds',
    kinds: ['share', 'fund'],
    words: `broking, securities, demat, ipo, asba, zerodha, groww, upstox, angel one, 5paisa, dhan, paytm money, indmoney,
      smallcase, icici direct, sharekhan, motilal oswal`,
  },
];

const INDEX = new PhraseIndex<number>();
for (const [rank, { words }] of DESTINATIONS.entries()) for (const phrase of listOf(words)) INDEX.add(phrase, rank);

const found = new WeakMap<Transaction, Destination>();

export function destinationOf(row: Transaction): Destination {
  const ranks = (): number[] => INDEX.all(wordsOf(`${row.merchant} ${row.description}`)).map(({ value }) => value);
  const destination = found.get(row) ?? DESTINATIONS[Math.min(...ranks())] ?? { name: row.merchant, kinds: ['other'] };
  found.set(row, destination);
  return destination;
}
