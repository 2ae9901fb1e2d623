// The contact details that a profile shows as text, in no box.
import type { Request } from '../../../shared/tasks/requests.ts';
import { sameValue } from '../../payment/figures.ts';
import { FIELDS, fit } from '../find/vocabulary.ts';
import type { PageState } from '../page/page-state.ts';

type Detail = NonNullable<Request['field']>;

const MAX_LABEL_WORDS = 4;
/** Each is anchored at the start alone, since a badge such as "Verified" may follow. A masked value fits none. */
const SHAPES: Record<Detail, RegExp> = {
  email: /^(?![^@]*x{3})[\w.+-]+@[\w-]+(?:\.[\w-]+)+/i,
  phone: /^\+?\(?\d[\d ()-]{6,}\d(?= \p{L}{4,}$|$)/u,
  address: /^(?!.*(?:@|[x•*]{3}))(?=.*\p{L}{3}).*[\d,].*$/iu,
};
/** A label that is of the bank's detail, another person's, or a value that the bank does not hold yet. */
const NOT_HELD = /\b(new|pending|requested|us|our|bank|branch|support|help\w*|care|nominee|alternate)\b/i;

/** The value beside the detail's label. Undefined if there is none, or if two labels give different ones. */
export function statedDetail({ text, tables }: Pick<PageState, 'text' | 'tables'>, detail: Detail): string | undefined {
  // An alert may repeat what was sent, whether or not the bank stored it.
  const lines = text.map(({ kind, text: words }) => (kind === 'alert' || kind === 'control' ? '' : words));
  const pairs = [
    ...lines.map((line, at) => /^([^:]+):\s*(\S.*)$/.exec(line)?.slice(1) ?? [line, lines[at + 1]]),
    ...tables.flatMap(({ headings, rows }) =>
      rows.length === 1 ? headings.map((name, at) => [name, rows[0]?.[at]]) : [],
    ),
  ];
  const values = pairs.flatMap(([label = '', value = '']) => {
    const words = label.replace(/\b(current|existing)\b/i, '').trim();
    const isLabel = words.split(/\s+/).length <= MAX_LABEL_WORDS && !/[\d@]/.test(words) && !NOT_HELD.test(words);
    return (isLabel && fit(FIELDS[detail], words) > 0 && SHAPES[detail].exec(value.replace(/^:\s*/, ''))?.[0]) || [];
  });
  const [first = ''] = values;
  return values.every((value) => sameValue(value, first)) ? values[0] : undefined;
}
