// Recognises a balance that the user once pointed at, by the words around it, in any language. Its value is never
// stored.
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { money, type Currency, type Money } from '../../../../shared/money.ts';
import { readMark } from '../../../../shared/text/figures.ts';
import { MONTH_PATTERN } from '../../../../shared/text/months.ts';
import type { PageState, PageTable, TextBlock } from '../../page/page-state.ts';
import { isDateCell } from '../text/dates.ts';
import { CURRENCY_CODES, signed, sumInCell } from '../text/figures-in-text.ts';
import { historyLists } from '../history/history-list.ts';
import {
  accountNameFrom,
  hasKind,
  kindOf,
  namesAccount,
  UNNAMED_ACCOUNT,
  type ListedAccount,
  type AccountList,
} from '../listings.ts';

export const figureMarkSchema = z.object({
  /** The heading of its column, and the words of its caption on either side. */
  column: z.string().optional(),
  before: z.string().optional(),
  after: z.string().optional(),
  /** It had a currency's sign, so a bare number in its place is something else. */
  signed: z.boolean().optional(),
  /** A digest of the account's name without its number, since that may be a person's name. */
  of: z.string().optional(),
  owed: z.boolean().optional(),
});
export type FigureMark = z.infer<typeof figureMarkSchema>;

type Caption = Pick<FigureMark, 'column' | 'before' | 'after'>;

/** A number on the page that may be a sum of money. */
interface Figure {
  /** The place of its block in the page's text. */
  at: number;
  digits: string;
  sum: Money;
  signed: boolean;
  /** Digits alone, which may as well be an account's number. */
  bare: boolean;
  /** The rest of its block on each side, as far as the next figure. */
  lead: string;
  tail: string;
}

const MAX_WORDS = 5;
/** How many blocks of text an account's tile may have, and how far a caption may stand from its figure. */
const TILE_BLOCKS = 14;
const CAPTION_BLOCKS = 3;

const SIGN = String.raw`[₹$€£]|(?<![\p{L}\p{M}])(?:rs|${CURRENCY_CODES}|रु|रुपये|रुपए)(?![\p{L}\p{M}])\.?`;
const FIGURE = new RegExp(
  String.raw`(?:[-−]\s?)?(?:(?<lead>${SIGN})\s?[-−]?|(?<![\p{L}\p{M}\d•*#/.,])(?<!\d[-:\s]))(?<digits>\d[\d,.]*\d|\d)` +
    String.raw`(?![,.]?\d|[-/:]\w|\s?%)(?:/-|-(?!\S))?(?:\s?(?<trail>${SIGN})(?!\s?\d))?(?:\s?\(?(?<way>dr|cr|नामे|जमा)\.?\)?(?!\s?[\p{L}\p{M}]))?`,
  'giu',
);
/** What follows a sum that is rounded, or that is cut at a space between its thousands. */
const GOES_ON = /^(?:[\p{L}]|\s?(?:(?:k|l|m|lakhs?|lacs?|crores?|million)\b|लाख|करोड़|हज़ार|हजार)|\s\d{3}(?!\d))/iu;
const CALENDAR = new RegExp(
  `^(?:${MONTH_PATTERN}|(?:mon|tue|wed|thu|fri|sat|sun)(?:day|sday|nesday|rsday|urday)?|[ap]m|x+)$`,
  'i',
);

function wordsIn(text: string): string[] {
  return (text.match(/\p{L}[\p{L}\p{M}]*/gu) ?? []).filter((word) => !CALENDAR.test(word));
}

/** The words that will be the same tomorrow: those outside any number, date or time. */
export function lastingWords(text: string): string {
  const words = wordsIn(text.replace(/[x•*]*\p{Nd}(?:.*\p{Nd})?(?:st|nd|rd|th)?/isu, ' '));
  return words.join(' ');
}

function digestOf(name: string): string {
  return createHash('sha256').update(lastingWords(name).toLowerCase()).digest('hex').slice(0, 6);
}

function westernDigits(text: string): string {
  return text.replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966));
}

/** A dash that only sets a sum apart from its caption is no minus. Undefined where it could be either. */
function isBelowZero(found: string, lead: string): boolean | undefined {
  if (!/^[-−]/.test(found)) return /[-−](?:\d|$)/.test(found.replace('/-', ''));
  if (/^\s*$|:\s+$/.test(lead)) return true;
  if (/^.\s/.test(found)) return false;
  return /\s$/.test(lead) ? true : undefined;
}

function figuresIn(blocks: TextBlock[], at: number, currency: Currency): Figure[] {
  const text = westernDigits(blocks[at]?.text ?? '');
  if (isDateCell(text) && wordsIn(text).length === 0) return [];
  const matches = [...text.matchAll(FIGURE)].filter(({ groups = {}, index, 0: found }) => {
    const isPlain = !(groups.lead ?? groups.trail) && !/[.,]\d\d$|,\d{3}$/.test(groups.digits ?? '');
    const standsAlone = /^$|:\s*$/.test(text.slice(0, index)) && index + found.length === text.length;
    return !isPlain || (standsAlone && /^(?:0|[1-9]\d{0,6}(?:\.\d)?)$/.test(groups.digits ?? ''));
  });
  const endOf = (match: RegExpExecArray | undefined): number => (match ? match.index + match[0].length : 0);
  return matches.flatMap((match, place) => {
    const { lead: before, trail, way, digits = '' } = match.groups ?? {};
    const lead = text.slice(endOf(matches[place - 1]), match.index);
    const tail = text.slice(endOf(match), matches[place + 1]?.index);
    const sign = before ?? trail;
    const cell = sumInCell(`${sign?.replace(/^रु.*/, '₹') ?? ''} ${digits}`.trim(), currency);
    const minus = lead === '(' && tail === ')' ? true : isBelowZero(match[0], lead);
    if (!cell || minus === undefined || GOES_ON.test(tail)) return [];
    // "Dr" may be drawn apart from its sum.
    const next = tail === '' && /^(?:dr|नामे)\.?$/i.test(blocks[at + 1]?.text ?? '');
    const sum = signed({ ...cell, sign: minus || next ? -1 : undefined, mark: way ? readMark(way) : undefined });
    return { at, digits, sum, signed: sign !== undefined, bare: !sign && /^\d+$/.test(digits), lead, tail };
  });
}

/** The page's figures, with what each is called and whose it is. */
class Figures {
  readonly all: Figure[];
  readonly #state: PageState;
  readonly #sums: Set<number>;
  readonly #captions = new Map<Figure, Caption>();

  constructor(state: PageState, currency: Currency) {
    this.#state = state;
    const ledgers = historyLists(state, currency).map(({ table }) => table);
    const found = state.text.flatMap((_, at) => figuresIn(state.text, at, currency));
    this.#sums = new Set(found.filter(({ bare }) => !bare).map(({ at }) => at));
    // Leave out a history's running balances, which go stale with the next transaction.
    this.all = found.filter(({ at }) => !this.#tableOf(at, ledgers));
  }

  captionOf(figure: Figure): Caption {
    const caption = this.#captions.get(figure) ?? this.#findCaption(figure);
    this.#captions.set(figure, caption);
    return caption;
  }

  /** The figures whose captions match the mark exactly. */
  like({ column, before, after, signed: wasSigned }: FigureMark): Figure[] {
    return this.all.filter((figure) => {
      const own = this.captionOf(figure);
      return own.column === column && own.before === before && own.after === after && (figure.signed || !wasSigned);
    });
  }

  /** The account's name as the page gives it now. `twins` are the figures with its caption, itself among them. */
  nameOf(figure: Figure, twins: Figure[]): string {
    const { text } = this.#state;
    const others = twins.filter(({ at }) => at !== figure.at).map(({ at }) => at);
    const { row } = text[figure.at]?.place ?? {};
    const inRow = text.flatMap(({ place }, at) => (row !== undefined && place?.row === row ? [at] : []));
    const boxes = [inRow, ...this.#boxesAround(figure.at)];
    const own = boxes.filter((box) => box.length <= TILE_BLOCKS && !box.some((at) => others.includes(at)));
    // If no element groups an account's text, its name is taken from just before its figure.
    const from = Math.max(figure.at - CAPTION_BLOCKS, ...others.filter((at) => at < figure.at).map((at) => at + 1), 0);
    const run = Array.from({ length: figure.at - from + 1 }, (_, step) => from + step);
    const caption = Object.values(this.captionOf(figure));
    const piecesOf = (box: number[]): string[] =>
      box.flatMap((at) => {
        const piece = at === figure.at ? figure.lead.replace(/[\s:–—-]+$/, '') : (text[at]?.text ?? '');
        const isOther =
          at !== figure.at && (this.#sums.has(at) || this.#isButton(at, figure) || this.#isElsewhere(at, figure));
        return isOther || piece === '' || piece.length > 60 || isDateCell(piece) ? [] : [piece];
      });
    const numbered = [...own, run].map(piecesOf).find((pieces) => pieces.filter(namesAccount).length === 1);
    const plain = (pieces: string[]): string[] => pieces.filter((piece) => !caption.includes(lastingWords(piece)));
    if (!numbered) return accountNameFrom(others.length > 0 ? plain(piecesOf(own.at(-1) ?? [])) : []);
    const at = numbered.findIndex(namesAccount);
    // Beside a bare number, the words next to it say more than a heading further up.
    const name = plain(numbered.slice(0, at)).at(-1) ?? plain(numbered.slice(at + 1))[0] ?? numbered[at - 1];
    return accountNameFrom([...numbered.filter(hasKind), numbered[at] ?? '', name ?? '']);
  }

  /** Whether the block is on a tile that has a sum of its own, and not this figure. */
  #isElsewhere(at: number, figure: Figure): boolean {
    const tile = this.#boxesAround(at).find((box) => box.some((each) => each === figure.at || this.#sums.has(each)));
    return tile !== undefined && !tile.includes(figure.at);
  }

  #isButton(at: number, figure: Figure): boolean {
    const { text } = this.#state;
    return text[at]?.kind === 'control' && text[figure.at]?.kind !== 'control';
  }

  #tableOf(at: number, tables: PageTable[]): PageTable | undefined {
    const { text } = this.#state;
    const { row } = text[at]?.place ?? {};
    if (row === undefined) return undefined;
    const near = text.slice(Math.max(0, at - TILE_BLOCKS), at + TILE_BLOCKS);
    const pieces = near.filter(({ place }) => place?.row === row).map((block) => block.text);
    return tables.find(({ rows }) =>
      rows.some((cells) => pieces.every((piece) => cells.some((cell) => cell.includes(piece)))),
    );
  }

  /** How many ancestor elements the block shares with the one before it. */
  #joint(at: number): number {
    return at <= 0 || at >= this.#state.text.length ? -1 : (this.#state.text[at]?.nesting ?? 0);
  }

  /** The blocks inside this block's ancestor at `depth`. */
  #box(at: number, depth: number): number[] {
    let [first, end] = [at, at + 1];
    while (this.#joint(first) >= depth) first--;
    while (this.#joint(end) >= depth) end++;
    return Array.from({ length: end - first }, (_, step) => first + step);
  }

  /** Innermost first. */
  #boxesAround(at: number): number[][] {
    const boxes: number[][] = [];
    for (let depth = Math.max(this.#joint(at), this.#joint(at + 1)); depth >= 0; depth--) {
      const box = this.#box(at, depth);
      if (box.length !== boxes.at(-1)?.length) boxes.push(box);
      if (box.length > TILE_BLOCKS) break;
    }
    return boxes;
  }

  /** The nearest words on one side within the box, unless they belong with another sum. */
  #wordsBeside(figure: Figure, box: number[], way: -1 | 1): string | undefined {
    const depth = Math.min(...box.slice(1).map((at) => this.#joint(at)));
    for (let at = figure.at + way; box.includes(at) && Math.abs(at - figure.at) <= CAPTION_BLOCKS; at += way) {
      if (this.#box(at, depth + 1).some((each) => each !== figure.at && this.#sums.has(each))) return undefined;
      const words = lastingWords(this.#state.text[at]?.text ?? '');
      if (words !== '' && !this.#isButton(at, figure) && !/^(?:dr|cr|नामे|जमा)$/i.test(words)) return words;
    }
    return undefined;
  }

  #findCaption(figure: Figure): Caption {
    const { text, tables } = this.#state;
    const sides = (before: string | undefined, after?: string): Caption => ({
      ...(before && { before: before.split(' ').slice(-MAX_WORDS).join(' ') }),
      ...(after && { after: after.split(' ').slice(0, MAX_WORDS).join(' ') }),
    });
    const headed = tables.filter(({ headings }) => headings.length > 0);
    const heading = this.#tableOf(figure.at, headed)?.headings[text[figure.at]?.place?.column ?? -1];
    const column = lastingWords(heading ?? '');
    const [lead, tail] = [lastingWords(figure.lead), lastingWords(figure.tail)];
    // In "₹500 available, ₹200 on hold" the words between two sums may be either's.
    const opens = this.all.find(({ at }) => at === figure.at)?.lead === '';
    const own = opens || lead === '' ? sides(undefined, tail) : sides(lead);
    if (column || own.before || own.after) return { ...(column && { column }), ...own };

    for (const box of this.#boxesAround(figure.at)) {
      const [before, after] = [this.#wordsBeside(figure, box, -1), this.#wordsBeside(figure, box, 1)];
      if (!before && !after) continue;
      // A box puts its captions either all before their sums or all after. If it is unclear which, both sides are kept.
      const [first = 0, last = 0] = [box[0], box.at(-1)];
      const leads = this.#sums.has(last) || last === figure.at || /:\s*$/.test(text[figure.at - 1]?.text ?? '');
      if (before && leads) return sides(before);
      return after && this.#sums.has(first) ? sides(undefined, after) : sides(before, after);
    }
    return {};
  }
}

/** The words by which the figure is known, to show the user. */
export function figureCaption({ column, before, after }: FigureMark): string {
  return [column, before, after].filter(Boolean).join(' … ');
}

/** The accounts whose figures the marks find. One that is missing, or that two figures could be, is unread. */
export function readPointedFigures(marks: FigureMark[], state: PageState, currency: Currency): AccountList | undefined {
  const figures = new Figures(state, currency);
  const found = new Map<Figure, ListedAccount>();
  const unread: string[] = [];
  for (const mark of marks) {
    const twins = figureCaption(mark) === '' ? [] : figures.like(mark);
    const named = twins.map((figure) => ({ figure, name: figures.nameOf(figure, twins) }));
    const own = named.filter(({ name }) => mark.of === undefined || digestOf(name) === mark.of);
    unread.push(...named.map(({ name }) => name).filter(namesAccount));
    if (own.length === 0) unread.push(figureCaption(mark));
    for (const { figure, name: shown } of own) {
      const isSole = marks.length === 1 && own.length === 1;
      const name = shown || (isSole ? UNNAMED_ACCOUNT : (mark.before ?? figureCaption(mark)));
      const stated = kindOf(name, '');
      const kind = mark.owed && stated !== 'loan' ? 'card' : stated;
      const { minor, currency: its } = figure.sum;
      const owes = kind === 'card' || kind === 'loan';
      // A card's minus is a debt at some banks and a credit at others.
      if (owes && (minor < 0 || /^\s*\(?cr\b/i.test(textAfter(state, figure)))) unread.push(name);
      else found.set(figure, { name, kind, balance: owes ? money(0 - minor, its) : figure.sum });
    }
  }
  const accounts: ListedAccount[] = [];
  for (const [name, [first, ...rest]] of Map.groupBy(found.values(), (account) => account.name)) {
    if (first && rest.every(({ balance }) => balance.minor === first.balance.minor)) accounts.push(first);
    else unread.push(name);
  }
  const lacking = [...new Set(unread)].filter((name) => !accounts.some((account) => account.name === name));
  return accounts.length > 0 ? { accounts, unread: lacking } : undefined;
}

function textAfter({ text }: PageState, { at, digits }: Figure): string {
  return `${text[at]?.text.split(digits)[1] ?? ''} ${text[at + 1]?.text ?? ''}`;
}

export interface PointedFigure {
  sum: Money;
  /** Undefined if nothing around the figure would tell it from the others next time. */
  mark: FigureMark | undefined;
}

/** The figures in the text that the user pointed at. There are several only where they stand in one run of text. */
export function figuresPointedAt(state: PageState, currency: Currency): PointedFigure[] {
  const figures = new Figures(state, currency);
  const inBlock = figures.all.filter(({ at }) => state.text[at]?.pointed !== undefined);
  const hit = inBlock.filter(({ at, digits }) => westernDigits(state.text[at]?.pointed ?? '').includes(digits));
  return (hit.length > 0 ? hit : inBlock).map((figure) => {
    const caption = { ...figures.captionOf(figure), ...(figure.signed && { signed: true }) };
    const twins = figures.like(caption);
    const name = figures.nameOf(figure, twins);
    const mark = { ...caption, ...(twins.length > 1 && { of: digestOf(name) }) };
    const read = readPointedFigures([mark], state, currency)?.accounts ?? [];
    const isFound = read.some(({ balance }) => Math.abs(balance.minor) === Math.abs(figure.sum.minor));
    return { sum: figure.sum, mark: isFound ? mark : undefined };
  });
}
