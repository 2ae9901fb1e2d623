import { formatUsd, type CallSummary } from '../../shared/models/model-calls.ts';
import type { ModelProblem } from '../../shared/models/model-error.ts';
import { countText } from '../../shared/text.ts';

const OUTCOMES: Record<string, string> = {
  unanswered: 'No answer',
  answered: 'Answered',
  stopped: 'Stopped',
  'not-set-up': 'Not set up',
  'bad-key': 'Key refused',
  'no-such-model': 'No such model',
  'rate-limited': 'Rate limited',
  overloaded: 'Overloaded',
  unreachable: 'Not reached',
  'timed-out': 'Timed out',
  blocked: 'Blocked',
  empty: 'Empty answer',
  malformed: 'Unusable answer',
  refused: 'Refused',
  'over-cap': 'Over the cap',
} satisfies Record<ModelProblem | 'unanswered' | 'answered' | 'stopped', string>;

const PURPOSES: Record<string, string> = {
  planner: 'Planning an errand',
  navigator: 'Choosing the next step',
  finder: 'Finding a control',
  reader: 'Reading your message',
  summariser: 'Summarising the conversation',
  searcher: 'Searching the web',
};

export function outcomeInWords(outcome: string): string {
  return OUTCOMES[outcome] ?? 'Failed';
}

export function purposeOf({ agent, mode, withPicture }: CallSummary): string {
  const purpose = mode === null ? 'Connection test' : (PURPOSES[agent] ?? `Asked by the ${agent}`);
  return withPicture ? `${purpose}, with a picture` : purpose;
}

export function costInWords({ costUsdMicros, cautious }: CallSummary): string {
  if (costUsdMicros === null) return 'cost unknown';
  return cautious ? `counted as ${formatUsd(costUsdMicros)}` : formatUsd(costUsdMicros);
}

/** "1,204 tokens in, 38 out · 950 ms". */
export function callFacts({ tokens, latencyMs }: CallSummary): string {
  const counted = tokens
    ? `${countText(tokens.input)} tokens in, ${countText(tokens.output + tokens.thinking)} out`
    : 'no tokens reported';
  return `${counted} · ${countText(Math.round(latencyMs))} ms`;
}
