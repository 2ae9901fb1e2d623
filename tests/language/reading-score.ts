import { understand } from '../../electron/assistant/reading/understand.ts';
import type { Request } from '../../shared/tasks/requests.ts';
import { type Command, type Meant, movesMoney } from './command.ts';

export interface ReadingScore {
  /** Values that were read and not meant, and payments that nobody asked for. */
  wrong: string[];
  /** What was meant and not read, and so would be asked for. */
  unread: string[];
}

const VALUES = ['amountMinor', 'gramsTenThousandths', 'amountKind', 'payee'] as const;

function valuesOf({ type, amount, payee }: Request): Meant {
  if (amount?.kind === 'exact') return { type, payee, amountMinor: amount.minor };
  if (amount?.kind === 'grams') return { type, payee, gramsTenThousandths: amount.tenThousandths };
  return { type, payee, amountKind: amount?.kind };
}

/** Compares how a command is read with how it was meant. */
export function verdictOn({ text, type, then = [], ...first }: Command): ReadingScore {
  const result = understand(text);
  const waiting: Meant[] = type === null ? [] : [{ ...first, type }, ...then];
  const verdict: ReadingScore = { wrong: [], unread: [] };
  for (const request of result.kind === 'requests' ? result.requests : []) {
    const at = waiting.findIndex((meant) => meant.type === request.type);
    const [meant] = at < 0 ? [] : waiting.splice(at, 1);
    if (!meant) {
      verdict[movesMoney(request) ? 'wrong' : 'unread'].push(`${request.type} was not meant`);
      continue;
    }
    const read = valuesOf(request);
    for (const key of VALUES.filter((name) => read[name] !== meant[name])) {
      verdict[read[key] === undefined ? 'unread' : 'wrong'].push(`${key} ${read[key]}, not ${meant[key]}`);
    }
  }
  verdict.unread.push(...waiting.map((meant) => `no ${meant.type}`));
  return verdict;
}
