// Guardrail G4, for FinPilot's own sentences and for a model's.
import { t } from '../../../shared/language.ts';
import type { Inputs } from '../../../shared/plan/inputs.ts';
import type { Parts } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { entriesOf } from '../../../shared/text/word-lists.ts';
import { fieldsOf } from './fields.ts';
import { figuresIn, figuresOf } from './figures.ts';
import lists from './firms.json' with { type: 'json' };

/** Fund houses, insurers, brokers, indices and well-known shares. No list is whole, so products are also known by form. */
const FIRMS = entriesOf(lists.firms).join('|');
const FIRM = new RegExp(String.raw`\b(?:${FIRMS})\b`, 'i');
const PRODUCT =
  /\b[A-Z][\w&.-]* (?:Fund|ETF|Index|Bluechip|Securities|Broking|Capital|Insurance|Assurance|Industries|Life|Ltd|Limited)\b|\b(?:[Ss]hares?|[Ss]tock) (?:of|in) [A-Z]|(?<=[a-z] )[A-Z]\w+ (?:shares|stock)\b/;

const PROMISE =
  /\b(?:guarantee\w*|assured|risk[- ]free|no risk|zero risk|sure[- ]?(?:shot|fire)|can(?:not|[’']t) (?:lose|fail|go wrong)|(?:will|shall|is going to|(?:sure|certain|bound) to|[’']ll)(?: \w+ly)? (?:earn|return|yield|grow|double|triple|multiply|beat|outperform|be worth|make you)|(?:fixed|certain|promised|definite) (?:returns?|profits?|gains?))\b/i;

/** Figures in words cannot be checked, so they are not let through. */
const SPELLED =
  /(?<!\d ?)\b(?:hundred|thousand|lakhs?|crores?|million|billion|per ?cent|doubles?|triples?)\b|\b(?:three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|two) (?:rupees|years|months|weeks|times)\b/i;

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** A household may owe money to a bank with a famous name, or call a goal "Trip in 2030". */
function withoutNames(prose: string, inputs: Inputs): string {
  const names = fieldsOf(inputs).names.filter((name) => /\p{L}/u.test(name));
  if (names.length === 0) return prose;
  const longestFirst = names.sort((a, b) => b.length - a.length).map(escaped);
  return prose.replace(new RegExp(`(?<!\\w)(?:${longestFirst.join('|')})(?!\\w)`, 'g'), 'It');
}

/** What is wrong with the text, if anything. `quoting` narrows its figures to those of the text that it rewords. */
export function faultInProse(
  prose: string,
  whole: { inputs: Inputs; parts: Parts },
  quoting?: string,
): string | undefined {
  const text = withoutNames(prose.normalize('NFC'), whole.inputs);
  const [product] = FIRM.exec(text) ?? PRODUCT.exec(text) ?? [];
  if (product) return t`It names a product or a firm: “${product}”.`;
  const [promise] = PROMISE.exec(text) ?? [];
  if (promise) return t`It promises a return: “${promise}”.`;
  const [spelled] = SPELLED.exec(text) ?? [];
  if (spelled) return t`It gives a figure in words, which cannot be checked: “${spelled}”.`;

  const fields = fieldsOf([whole, NORMS]);
  const known = new Set(
    quoting === undefined
      ? [...figuresOf(fields), ...fields.names.flatMap((name) => figuresIn(name).map(({ key }) => key))]
      : figuresIn(withoutNames(quoting, whole.inputs)).map(({ key }) => key),
  );
  const invented = figuresIn(text).find(({ key }) => !known.has(key));
  return invented && t`It gives a figure that is not in the plan: “${invented.written}”.`;
}
