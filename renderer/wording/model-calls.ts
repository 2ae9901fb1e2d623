import { t } from '../../shared/language.ts';
import { formatUsd, type CallSummary } from '../../shared/models/model-calls.ts';
import type { ModelProblem } from '../../shared/models/model-error.ts';
import { countText } from '../../shared/text.ts';

const OUTCOMES: Record<string, () => string> = {
  unanswered: () => t`No answer`,
  answered: () => t`Answered`,
  stopped: () => t`Stopped`,
  'not-set-up': () => t`Not set up`,
  'bad-key': () => t`Key refused`,
  'no-such-model': () => t`No such model`,
  'rate-limited': () => t`Rate limited`,
  overloaded: () => t`Overloaded`,
  unreachable: () => t`Not reached`,
  'timed-out': () => t`Timed out`,
  blocked: () => t`Blocked`,
  empty: () => t`Empty answer`,
  malformed: () => t`Unusable answer`,
  refused: () => t`Refused`,
  'over-cap': () => t`Over the cap`,
} satisfies Record<ModelProblem | 'unanswered' | 'answered' | 'stopped', () => string>;

const PURPOSES: Record<string, () => string> = {
  planner: () => t`Planning an errand`,
  navigator: () => t`Choosing the next step`,
  finder: () => t`Finding a control`,
  reader: () => t`Reading your message`,
  summariser: () => t`Summarising the conversation`,
  searcher: () => t`Searching the web`,
};

export function outcomeInWords(outcome: string): string {
  return OUTCOMES[outcome]?.() ?? t`Failed`;
}

export function purposeOf({ agent, mode, withPicture }: CallSummary): string {
  const purpose = mode === null ? t`Connection test` : (PURPOSES[agent]?.() ?? t`Asked by the ${agent}`);
  return withPicture ? t`${purpose}, with a picture` : purpose;
}

export function costInWords({ costUsdMicros, cautious }: CallSummary): string {
  if (costUsdMicros === null) return t`cost unknown`;
  return cautious ? t`counted as ${formatUsd(costUsdMicros)}` : formatUsd(costUsdMicros);
}

/** "1,204 tokens in, 38 out · 950 ms". */
export function callFacts({ tokens, latencyMs }: CallSummary): string {
  const counted = tokens
    ? t`${countText(tokens.input)} tokens in, ${countText(tokens.output + tokens.thinking)} out`
    : t`no tokens reported`;
  return t`${counted} · ${countText(Math.round(latencyMs))} ms`;
}
