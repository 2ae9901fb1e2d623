import { plainText } from '../../../shared/text.ts';
import { isField, type PageElement, type PageState, type Place, type TextBlock } from './page-state.ts';

/** Prose is kept only while the description stays under this many characters. */
const COMFORTABLE = 8000;
/** About 12,000 tokens. Past it, figures and then controls are left out too, from the end of the page. */
export const MAX_DESCRIPTION = 40_000;
const MAX_OPTIONS = 300;
const MAX_VALUE = 500;
/** How far, in blocks of text, a field's label may stand from it. */
const LABEL_REACH = 3;

/** What is given room first. */
const RANKS = ['error', 'control', 'figure', 'heading', 'prose'] as const;
type Rank = (typeof RANKS)[number];

/** Many errors are only red text, with nothing in the markup to say what they are. */
const COMPLAINT =
  /\b(error|invalid|incorrect|required|fail(ed|ure)?|insufficient|declined|denied|expired|exceeds?|unable|sorry|must|cannot|(could|does|did|do|is|was) ?n[o’']t|please (enter|select|choose|provide|try))\b/i;

interface Item {
  text: string;
  rank: Rank;
  /** What starts its line. */
  sign: '' | '> ' | '# ' | '! ' | 'Menu: ';
  place?: Place | undefined;
  target?: [id: string, element: PageElement];
}

export interface Description {
  text: string;
  /** The elements that the text shows, by the number that stands for each. */
  targets: Map<string, PageElement>;
}

const LOOKALIKES: Record<string, string> = { '[': '(', ']': ')', '［': '(', '］': ')', '|': '/', '"': "'" };

/** Brackets, bars, double quotes and line breaks belong to the format, so a page's words have none. */
function words(text: string): string {
  return plainText(text)
    .replace(/[[\]［］|"]/g, (mark) => LOOKALIKES[mark] ?? '')
    .replace(/((?:\bhttps?:\/\/|\bwww\.|\/)[^\s?#;/]{0,200})[?#;][\w./-]{1,60}=\S*/gi, '$1');
}

function quoted(text: string): string {
  const whole = words(text);
  // Not through a number, whose first digits might then no longer look private.
  return `"${whole.length > MAX_VALUE ? `${whole.slice(0, MAX_VALUE).replace(/(?:\S{1,80}|[\d -]{1,40})$/, '')}…` : whole}"`;
}

function caption(element: PageElement): string {
  const { name, label, attributes } = element;
  return (isField(element) ? label || name || attributes.placeholder : name || label) || '';
}

/** For a control with no words, what its markup calls it. */
function clue({ attributes, href }: PageElement): string {
  const page = /([a-z_-]{3,30})(?:\.\w{2,5})?(?:;.*)?$/i.exec(URL.parse(href)?.pathname ?? '')?.[1];
  return (attributes.name || attributes.id || page || attributes.classes).slice(0, 40);
}

function optionList({ options }: PageElement): string {
  const more = options.length - MAX_OPTIONS;
  const listed = options.slice(0, MAX_OPTIONS).map(({ label }) => quoted(label));
  return `options: ${listed.join(', ')}${more > 0 ? ` [${String(more)} more left out]` : ''}`;
}

function contents(element: PageElement): string[] {
  const { role, value, options, attributes } = element;
  if (element.secret) return ['secret'];
  if (role !== 'textbox' && role !== 'select' && role !== 'combobox') return element.checked ? ['checked'] : [];
  const shown = role === 'select' ? (options.find((option) => option.selected)?.label ?? '') : value;
  const hint = shown === '' && attributes.placeholder !== caption(element) ? attributes.placeholder : '';
  return [
    `= ${quoted(shown)}`,
    ['date', 'month', 'time'].includes(attributes.type) ? attributes.type : '',
    hint && `hint ${quoted(hint)}`,
  ];
}

/** What tells a control from those that are called the same. Words that stand around all of them do not. */
function contextOf(element: PageElement, alike: PageElement[]): string {
  if (element.role === 'radio') return element.section;
  if (element.inMenu || element.place) return '';
  const telling = (['row', 'section'] as const).find(
    (key) => element[key] !== '' && alike.some((other) => other[key] !== element[key]),
  );
  return telling ? element[telling] : '';
}

function control(element: PageElement, id: string, context: string): Item {
  const { role, inMenu, place } = element;
  const named = caption(element);
  const parts = [
    `[${id}]`,
    inMenu && role === 'link' ? '' : role,
    named && quoted(named),
    /[\p{L}\d]/u.test(named) || !clue(element) ? '' : `(${words(clue(element))})`,
    ...contents(element),
    element.required ? 'required' : '',
    element.disabled ? 'disabled' : '',
    element.expanded ? 'open' : '',
    context && context !== named ? `in ${quoted(context)}` : '',
    element.options.length > 0 ? optionList(element) : '',
  ];
  const text = parts.filter(Boolean).join(' ');
  return {
    text,
    rank: 'control',
    sign: inMenu ? 'Menu: ' : '',
    place: inMenu ? undefined : place,
    target: [id, element],
  };
}

function prose({ text, kind, place }: TextBlock, next: TextBlock | undefined): Item {
  if (kind === 'alert') return { text: words(text), rank: 'error', sign: '! ', place };
  // A figure means little without the few words before it.
  const figure = /\p{Nd}/u.test(text) || kind === 'cell' || (text.length <= 40 && /\p{Nd}/u.test(next?.text ?? ''));
  const plain = kind === 'heading' ? 'heading' : 'prose';
  const rank = COMPLAINT.test(text) ? 'error' : figure ? 'figure' : plain;
  return { text: words(text), rank, sign: kind === 'heading' ? '# ' : '> ', place };
}

/** The blocks that say nothing but what a control's caption says. */
function repeated({ elements, text }: PageState): Set<number> {
  const left = text.map((block) => block.text);
  for (const element of elements) {
    const { after } = element;
    const said = caption(element);
    if (after === undefined || said === '' || said.length > MAX_VALUE || (element.inMenu && !isField(element)))
      continue;
    if (isField(element)) {
      const near = Array.from({ length: LABEL_REACH }, (_, step) => [after - 1 - step, after + step]).flat();
      const at = near.find((index) => left[index] === said && ['text', 'control'].includes(text[index]?.kind ?? ''));
      if (at !== undefined) left[at] = '';
    } else {
      said.split(' · ').forEach((piece, step) => {
        // An icon may come first.
        const at = [after + step, after + step + 1].find((index) => left[index]?.includes(piece));
        if (at !== undefined && text[at]?.kind !== 'alert') left[at] = left[at]?.replace(piece, '') ?? '';
      });
    }
  }
  return new Set(left.flatMap((rest, index) => (/[\p{L}\p{N}\p{Sc}+−-]/u.test(rest) ? [] : [index])));
}

/** Text and controls in reading order. */
function itemsOf(state: PageState): Item[] {
  const { elements, text } = state;
  const likeness = (element: PageElement): string => `${element.role} ${caption(element)}`;
  const alike = Map.groupBy(elements, likeness);
  const controls = Map.groupBy(
    elements.map((element, index) =>
      control(element, String(index + 1), contextOf(element, alike.get(likeness(element)) ?? [])),
    ),
    ({ target }) => Math.min(target?.[1].after ?? Infinity, text.length),
  );
  const dropped = repeated(state);
  return [...text, undefined].flatMap((block, index) => [
    ...(controls.get(index) ?? []),
    ...(block && !dropped.has(index) ? [prose(block, text[index + 1])] : []),
  ]);
}

/** Empty cells are kept, because they are what tells a debit from a credit. */
function tableRow(items: Item[]): string {
  const cells = items.map(({ text, sign, place }, index) => {
    const [from, to] = [index === 0 ? -1 : items[index - 1]?.place?.column, place?.column];
    const bars = from === undefined || to === undefined ? 1 : Math.max(to - from, 0);
    return '| '.repeat(bars) + (sign === '! ' ? sign : '') + text;
  });
  return cells.join(' ');
}

interface Line {
  text: string;
  rank: Rank;
  items: Item[];
}

function linesOf(items: Item[]): Line[] {
  const groups: Item[][] = [];
  for (const item of items) {
    const [first] = groups.at(-1) ?? [];
    const inMenu = item.sign === 'Menu: ' && first?.sign === 'Menu: ';
    if (inMenu || (item.place && item.place.row === first?.place?.row)) groups.at(-1)?.push(item);
    else groups.push([item]);
  }
  return groups.map((group) => {
    const { sign = '', place } = group[0] ?? {};
    const isRow = place !== undefined && (group.length > 1 || (group[0]?.rank === 'figure' && (place.column ?? 0) > 0));
    return {
      text: isRow ? tableRow(group) : sign + group.map(({ text }) => text).join(' '),
      rank: RANKS.find((rank) => group.some((item) => item.rank === rank)) ?? 'prose',
      items: group,
    };
  });
}

function leftOut(lines: Line[]): string {
  const count = (...ranks: Rank[]): number => lines.filter(({ rank }) => ranks.includes(rank)).length;
  const counts = {
    errors: count('error'),
    controls: lines.flatMap(({ items }) => items).filter(({ target }) => target).length,
    'lines with figures': count('figure'),
    'lines of other text': count('heading', 'prose'),
  };
  const parts = Object.entries(counts).flatMap(([what, many]) => (many > 0 ? [`${String(many)} ${what}`] : []));
  return `[The page is too long. Left out: ${parts.join(', ')}]`;
}

/** Room for the lines of FinPilot's own. */
const RESERVED = 300;

/** Words that sound like errors are cheap to plant, so only some of them come before the controls. */
const SHARES: [Rank, limit: number][] = [
  ['error', COMFORTABLE],
  ['control', MAX_DESCRIPTION],
  ['error', MAX_DESCRIPTION],
  ['figure', MAX_DESCRIPTION],
  ['heading', MAX_DESCRIPTION],
  ['prose', COMFORTABLE],
];

function fitting(lines: Line[]): Set<Line> {
  const kept = new Set<Line>();
  let size = RESERVED;
  for (const [rank, limit] of SHARES) {
    for (const line of lines) {
      if (line.rank !== rank || kept.has(line) || size + line.text.length + 1 > limit) continue;
      kept.add(line);
      size += line.text.length + 1;
    }
  }
  return kept;
}

/**
 * The page as a model reads it, in reading order. `[7]` is a control, `#` a heading, `!` an alert, `|` a row and `>` any
 * other text. Only FinPilot writes square brackets. Private numbers are still in it: covering them is the model client's job.
 */
export function describePage(state: PageState): Description {
  if (state.dialog) {
    return {
      text: `[The page shows a ${state.dialog.kind} box]\n! ${quoted(state.dialog.message)}`,
      targets: new Map(),
    };
  }
  const lines = linesOf(itemsOf(state));
  const kept = fitting(lines);
  const shown = lines.filter((line) => kept.has(line));
  const text = [
    state.covered ? '[A layer covers the page. Only the layer is shown]' : '',
    state.busy ? '[The page is still loading]' : '',
    ...shown.map((line) => line.text),
    shown.length < lines.length ? leftOut(lines.filter((line) => !kept.has(line))) : '',
  ];
  return {
    text: text.filter(Boolean).join('\n'),
    targets: new Map(shown.flatMap(({ items }) => items).flatMap(({ target }) => (target ? [target] : []))),
  };
}
