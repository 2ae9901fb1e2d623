import { parseJson } from '../../shared/json.ts';

/**
 * The one JSON object in a model's words. Where a server does not enforce the schema, thoughts, a code fence or a polite
 * sentence may surround it. Two objects are no answer: there is no telling which was meant.
 */
export function objectIn(words: string): unknown {
  const whole = parseJson(words);
  if (whole !== undefined) return whole;
  // Some chat templates supply the opening tag themselves, so the closing one can come alone.
  const thoughts = /^\s*(\{|```)/.test(words) ? null : /<\/think(ing)?>/i.exec(words);
  if (!thoughts && /^\s*<think(ing)?>/i.test(words)) return undefined;
  const said = thoughts ? words.slice(thoughts.index + thoughts[0].length) : words;
  return parseJson(said.slice(said.indexOf('{'), said.lastIndexOf('}') + 1));
}
