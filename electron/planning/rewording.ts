import { z } from 'zod';
import { t } from '../../shared/language.ts';
import type { DesignedState } from '../../shared/plan/state.ts';
import { plainText } from '../../shared/text.ts';
import type { Model } from '../models/model.ts';
import { faultInProse } from './guardrails/prose.ts';

const MAX_LENGTH = 1500;

const INSTRUCTIONS = `Reword this summary of a household's financial plan, so that it is warm, plain and no longer than it is.
Keep every fact. Copy each figure exactly as it is written, and add none.
Name no fund, share, insurer or broker, give no new advice, and promise no return.`;

/** A model's wording of the narrative, or why it was dropped. The model is sent the narrative and nothing else. */
export async function reword(
  state: DesignedState,
  model: Model,
  signal: AbortSignal,
): Promise<{ text: string } | { dropped: string }> {
  const { narrative } = state.parts.summary;
  const question = { agent: 'summariser', mode: state.mode, instructions: INSTRUCTIONS, input: narrative };
  const text = plainText((await model.ask({ ...question, schema: z.object({ text: z.string() }) }, signal)).text);
  if (text === '' || text.length > MAX_LENGTH) return { dropped: t`It was empty or too long.` };
  const dropped = faultInProse(text, state, narrative);
  return dropped === undefined ? { text } : { dropped };
}
