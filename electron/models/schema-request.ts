import { z } from 'zod';
import type { Prompt, ModelReply } from './client.ts';
import { objectIn } from './json.ts';
import type { ModelQuestion } from './model.ts';
import { closed, portableSchema } from './portable-schema.ts';
import { ModelRedactor } from './redactor.ts';

const MAX_ECHO_LENGTH = 1500;
const MAX_ISSUES = 5;
/** As deep as no schema goes. Walking an answer nested thousands deep would overflow the stack. */
const MAX_DEPTH = 32;

const PLACEHOLDERS = 'Private details appear as placeholders in square brackets. Copy one exactly if you need it.';
const FORMAT = 'Reply with one JSON object and nothing else. It must fit this JSON Schema:';
const NO_PICTURE = 'No picture comes with this message. Do not guess at anything that only a picture would show.';

export type AnswerCheck<T> = { accepted: true; answer: T } | { accepted: false; why: string };

export type Question<T> = Omit<ModelQuestion<T>, 'mode' | 'taskId'>;

/** A question as it is sent, with private details redacted, and the checks on its answer. */
export interface ModelRequest<T> {
  prompt(sees: boolean): Prompt;
  judge(words: string, reply: ModelReply): AnswerCheck<T>;
  correct(words: string, why: string): string;
}

/** A question whose answer must fit a schema. */
export class SchemaRequest<T> implements ModelRequest<T> {
  readonly #question: Question<T>;
  readonly #redactor = new ModelRedactor();
  readonly #schema: NonNullable<Prompt['schema']>;
  /** Services want an object at the root. */
  readonly #wrapped: boolean;
  readonly #input: string;
  #correction = '';

  constructor(question: Question<T>) {
    this.#question = question;
    this.#input = this.#redactor.redact(question.input);
    const schema = portableSchema(question.schema, (text) => this.#redactor.redact(text));
    this.#wrapped = schema.type !== 'object';
    const title = question.agent.replace(/[^\w-]/g, '_').slice(0, 64) || 'answer';
    this.#schema = { title, ...(this.#wrapped ? closed([['answer', schema]]) : schema) };
  }

  /** The schema is spelt out too, since llama.cpp and Ollama enforce it without showing it to the model. */
  prompt(sees: boolean): Prompt {
    const { instructions, picture = null } = this.#question;
    return {
      instructions: `${instructions}\n\n${PLACEHOLDERS}\n${FORMAT}\n${JSON.stringify(this.#schema)}`,
      input: [this.#input, picture && !sees && NO_PICTURE, this.#correction].filter(Boolean).join('\n\n') || '(empty)',
      picture: sees ? picture : null,
      schema: this.#schema,
    };
  }

  judge(words: string): AnswerCheck<T> {
    const json = objectIn(words);
    if (json === undefined || nestedBeyond(json, MAX_DEPTH))
      return { accepted: false, why: 'It is not one JSON object.' };
    const { schema, objection } = this.#question;
    const expected = this.#wrapped ? z.object({ answer: schema }).transform(({ answer }) => answer) : schema;
    const parsed = expected.safeParse(this.#redactor.restore(json));
    if (!parsed.success) {
      const issues = parsed.error.issues.slice(0, MAX_ISSUES);
      return {
        accepted: false,
        why: issues.map(({ path, message }) => `${['$', ...path].join('.')}: ${message}`).join('\n'),
      };
    }
    const why = objection?.(parsed.data);
    return why === undefined ? { accepted: true, answer: parsed.data } : { accepted: false, why };
  }

  /** From here on, the prompt also shows the model its answer and what was wrong with it. Returns that, redacted. */
  correct(words: string, why: string): string {
    const [echo, reason] = [words, why].map((text) => this.#redactAgain(text).slice(0, MAX_ECHO_LENGTH).toWellFormed());
    this.#correction = `Your last answer was:\n${echo ?? ''}\n\nIt was not accepted:\n${reason ?? ''}\n\nAnswer again, corrected.`;
    return reason ?? '';
  }

  /**
   * An objection may quote an answer whose placeholders were swapped back. A model that had glued letters to one would get
   * a value that no longer looks private, so those values are found by their exact text first.
   */
  #redactAgain(text: string): string {
    const placeholders = new Map<string, string>();
    for (const [placeholder] of `${this.#input} ${JSON.stringify(this.#schema)}`.matchAll(/\[[A-Z]+_\d+\]/g)) {
      const value = this.#redactor.restore(placeholder);
      if (value !== placeholder) placeholders.set(value, placeholder).set(placeholder, placeholder);
    }
    if (placeholders.size === 0) return this.#redactor.redact(text);
    const known = [...placeholders.keys()].sort((a, b) => b.length - a.length).map((one) => RegExp.escape(one));
    return text
      .split(new RegExp(`(${known.join('|')})`))
      .map((piece) => placeholders.get(piece) ?? this.#redactor.redact(piece))
      .join('');
  }
}

function nestedBeyond(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((part) => nestedBeyond(part, depth - 1));
}
