import { findPrivate, PRIVATE_KINDS, type PrivateSpan } from '../../shared/privacy/private-data.ts';
import { replaceSpans } from '../../shared/text/spans.ts';

const SECRET = '[SECRET]';
const PLACEHOLDER = /\[[A-Z]{3,8}_\d{1,7}\]/g;
/** Also near misses, which a model might tidy into the real thing. */
const IMITATION = new RegExp(
  String.raw`[[［][\s\p{Cf}]{0,3}(${PRIVATE_KINDS.join('|')})[\s\p{Cf}_-]{0,3}(\d{1,7})[\s\p{Cf}]{0,3}[\]］]`,
  'giu',
);

/** Swaps what is private in a text for placeholders such as [ACCOUNT_1], and swaps them back in an answer. */
export class ModelRedactor {
  readonly #placeholders = new Map<string, string>();
  readonly #values = new Map<string, string>();
  readonly #counts = new Map<string, number>();

  /** Redact a text once: a placeholder that is already in it is taken for an imitation, and stands for nothing. */
  redact(text: string): string {
    const honest = text.replace(IMITATION, (_whole, kind: string, count: string) => `(${kind.toLowerCase()} ${count})`);
    const spans = findPrivate(honest, (key) => this.#placeholders.has(key));
    return replaceSpans(honest, spans, (span) => this.#placeholderFor(span, honest.slice(span.start, span.end)));
  }

  /** Restores every string of a parsed answer, each value as it was first spelt. A secret was never kept. */
  restore<T>(value: T): T {
    return this.#restored(value) as T;
  }

  #restored(value: unknown): unknown {
    if (typeof value === 'string') return value.replace(PLACEHOLDER, (found) => this.#values.get(found) ?? found);
    if (Array.isArray(value)) return value.map((item) => this.#restored(item));
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, this.#restored(item)]));
  }

  #placeholderFor({ kind, key }: PrivateSpan, value: string): string {
    if (kind === 'secret') return SECRET;
    const known = this.#placeholders.get(key);
    if (known) return known;
    const count = (this.#counts.get(kind) ?? 0) + 1;
    const placeholder = `[${kind.toUpperCase()}_${String(count)}]`;
    this.#counts.set(kind, count);
    this.#placeholders.set(key, placeholder);
    this.#values.set(placeholder, value);
    return placeholder;
  }
}
