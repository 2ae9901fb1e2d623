// The audit trail's lines are stored in English, because they are hashed, exported, printed by the `finpilot` command
// and, in an errand, read by a model. So they are translated as they are shown, by matching them against the keys of
// a catalogue. In a key, {0} is a value that is kept as it is, such as a payee or a task's title, and [0] is a phrase
// that is translated in its turn.
import { spokenLanguage, t } from '../../shared/language.ts';
import HINDI_LINES from '../../shared/locales/hi/stored/audit-trail.json' with { type: 'json' };
import HINDI_STEPS from '../../shared/locales/hi/stored/workflow-steps.json' with { type: 'json' };
import type { AuditRecord } from '../../shared/tasks/tasks.ts';

const SLOT = /[{[]\d[}\]]/g;

interface Pattern {
  english: RegExp;
  slots: string[];
  hindi: string;
}

let patterns: Pattern[] | undefined;

/** The key with the most words of its own comes first: "Chose “{0}” for “{1}”" before "Chose “{0}”". */
function compilePatterns(): Pattern[] {
  const ownLength = (key: string): number => key.replace(SLOT, '').length;
  const escaped = (words: string): string => words.replace(/[^\w\s]/g, '\\$&');
  return Object.entries(HINDI_LINES)
    .sort(([one], [other]) => ownLength(other) - ownLength(one))
    .map(([key, hindi]) => ({
      english: new RegExp(`^${key.split(SLOT).map(escaped).join('(.*?)')}$`, 's'),
      slots: key.match(SLOT) ?? [],
      hindi,
    }));
}

/** A line that the catalogue lacks is shown as it was stored. */
export function lineText(line: string): string {
  if (spokenLanguage() === 'en') return line;
  for (const { english, slots, hindi } of (patterns ??= compilePatterns())) {
    const found = english.exec(line)?.slice(1);
    if (!found) continue;
    const values = found.map((value, at) => (slots[at]?.startsWith('[') ? lineText(value) : value));
    // As in `t`, a full stop is kept off a figure.
    return hindi.replace(/\{(\d)\}/g, (_, at: string) => values[Number(at)] ?? '').replace(/(?<=\w)।/g, '\u00A0।');
  }
  return line;
}

/** "Workflow: open, amount, commit" with the names of its steps translated. A name that the catalogue lacks is kept. */
function withStepNames(line: string): string {
  if (spokenLanguage() === 'en' || !line.startsWith('Workflow: ')) return line;
  const names = new Map(Object.entries(HINDI_STEPS));
  return line.replace(/(?<= )[^ ,]+/g, (step) => names.get(step) ?? step);
}

/** An outcome is a message, which stays in the language in which it was said. */
export function summaryOf({ kind, summary }: AuditRecord): string {
  return kind === 'outcome' ? summary : lineText(withStepNames(summary));
}

/** How a step's control was found and how long it took: "profile · 120 ms". Empty for a record that has neither. */
export function stepFacts({ detail: { method, ms } }: AuditRecord): string {
  const facts = [];
  if (typeof method === 'string') facts.push(lineText(method));
  if (typeof ms === 'number') facts.push(t`${Math.round(ms).toLocaleString('en-IN')} ms`);
  return facts.join(' · ');
}
