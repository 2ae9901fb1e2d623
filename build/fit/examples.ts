// Reads the example files, and what they show of single words.
import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { plainWords } from '../../electron/assistant/reading/classifier/features.ts';
import { fold } from '../../electron/assistant/reading/hindi/spelling.ts';
import values from './values.json' with { type: 'json' };

export const READING = join(import.meta.dirname, '../../electron/assistant/reading');

const LANGUAGES = ['English', 'Hinglish', 'Hindi'] as const;
export const PLACEHOLDER = /\{(\w+)\}/g;
/** A word shows Hinglish if it is in this many such examples, and ten times as many as English ones. */
const MIN_HINGLISH = 3;

const ENDS = String.raw`(?= ?(?:$|\{sum|[,.?]|for |from ))`;
const PAID = new RegExp(
  String.raw`\b(?:to|pay|send|give) (?:my|the|our) ([a-z]+)${ENDS}|([\p{L}\p{M}]+) (?:ko|को) \{sum`,
  'giu',
);
const BILLED = new RegExp(
  String.raw`\b(?:pay|recharge|up) (?:my|the|our) ([a-z]+)(?:${ENDS}| bill)|([\p{L}\p{M}]+) (?:ka bill|का बिल)`,
  'giu',
);

export interface Example {
  label: string;
  language: (typeof LANGUAGES)[number];
  text: string;
}

export function readExamples(folder: 'meanings' | 'scams' | 'plan'): Example[] {
  const examples: Example[] = [];
  for (const file of readdirSync(join(READING, 'examples', folder)).sort()) {
    let language: Example['language'] | undefined;
    const lines = readFileSync(join(READING, 'examples', folder, file), 'utf8').split(/\r?\n/);
    for (const [at, line] of lines.entries()) {
      const [text, place] = [line.trim(), `${folder}/${file}, line ${String(at + 1)}`];
      language = LANGUAGES.find((name) => text === `## ${name}`) ?? language;
      if (text === '' || text.startsWith('#')) continue;
      if (!language) throw new Error(`${place}: an example comes before the first language heading.`);
      const unknown = [...text.matchAll(PLACEHOLDER)].find(
        ([, name = '']) => name !== 'pay' && !(name in values.latin),
      );
      if (unknown) throw new Error(`${place}: there is no placeholder ${unknown[0]}.`);
      examples.push({ label: basename(file, '.txt'), language, text });
    }
  }
  return examples;
}

/** Changes whenever fitting again would give other weights for the examples' sake. */
export function digestOf(examples: Example[]): string {
  return hash('sha256', JSON.stringify([examples, values])).slice(0, 16);
}

function wordsIn({ text, language }: Example): string[] {
  return plainWords(
    text.replace(PLACEHOLDER, (_, name: string) => (name === 'bhej' ? (language === 'Hindi' ? ' भेज' : ' bhej') : ' ')),
  ).filter((word) => /^[\p{Ll}\p{Lo}]/u.test(word));
}

/** How many of the examples use each word. */
export function wordCounts(examples: Example[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of examples.flatMap((example) => [...new Set(wordsIn(example))]))
    counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

export function wordLists(examples: Example[]): Record<'english' | 'hindi' | 'hinglish' | 'roles' | 'billed', string> {
  const countsIn = (name: Example['language']): Map<string, number> =>
    wordCounts(examples.filter(({ language }) => language === name));
  const [english, hinglish, hindi] = [countsIn('English'), countsIn('Hinglish'), countsIn('Hindi')];
  const telling = [...hinglish].filter(
    ([word, count]) => count >= Math.max(MIN_HINGLISH, 10 * (english.get(word) ?? 0)),
  );
  const found = (meaning: string, pattern: RegExp): string[] =>
    examples
      .filter(({ label }) => label === meaning)
      .flatMap(({ text }) => [...text.matchAll(pattern)].map(([, after, before]) => fold(after ?? before ?? '')));
  const listed = (words: string[]): string => [...new Set(words)].sort().join(' ');
  return {
    english: listed([...english.keys()]),
    hindi: listed([...hinglish.keys(), ...hindi.keys()].map(fold)),
    hinglish: listed(telling.map(([word]) => word)),
    roles: listed(found('transfer', PAID)),
    billed: listed(found('pay-bill', BILLED)),
  };
}
