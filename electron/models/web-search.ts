import { plainText } from '../../shared/text.ts';
import type { Prompt, ModelReply } from './client.ts';
import type { ModelRequest, AnswerCheck } from './schema-request.ts';
import type { Findings } from './model.ts';
import { ModelRedactor } from './redactor.ts';

const INSTRUCTIONS =
  'Answer this general question about money for a household in India. Search the web first. Reply in the language of the question, in at most five plain sentences with no markup. Give no personal advice, name no product to buy, and ask for nothing.';
const MAX_ANSWER_LENGTH = 2000;
const MAX_SOURCES = 6;

/** One question for a model with search. The answer is prose: a schema would lose the sources. */
export class WebSearch implements ModelRequest<Findings> {
  readonly #question: string;

  constructor(question: string) {
    this.#question = new ModelRedactor().redact(question);
  }

  prompt(): Prompt {
    return { instructions: INSTRUCTIONS, input: this.#question, picture: null, schema: null };
  }

  judge(words: string, { sources = [], queries = [], searchSuggestions }: ModelReply): AnswerCheck<Findings> {
    const secure = sources.filter(({ url }) => URL.parse(url)?.protocol === 'https:' && url.length <= 2000);
    const paragraphs = words.replaceAll('**', '').split('\n').map(plainText).filter(Boolean);
    const brief = (text: string): string => plainText(text).slice(0, 200);
    const answer = {
      text: paragraphs.join('\n').slice(0, MAX_ANSWER_LENGTH).toWellFormed(),
      sources: [...new Map(secure.map(({ url, title }) => [url, { url, title: brief(title) }])).values()].slice(
        0,
        MAX_SOURCES,
      ),
      queries: queries.slice(0, MAX_SOURCES).map(brief),
      searchSuggestions,
    };
    return { accepted: true, answer };
  }

  correct(_words: string, why: string): string {
    return why;
  }
}
