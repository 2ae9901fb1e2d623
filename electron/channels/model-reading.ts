import { ModelError } from '../../shared/models/model-error.ts';
import { DEFAULT_MODEL_SETTINGS } from '../../shared/models/models.ts';
import { readWithModel, wantsModel } from '../assistant/model/reading.ts';
import { scamIn } from '../assistant/reading/scams.ts';
import { understand } from '../assistant/reading/understand.ts';
import type { Understanding } from '../assistant/reading/understanding.ts';
import { withOverrides, type ModelOverrides } from '../models/config.ts';
import { ModelGateway } from '../models/gateway.ts';
import { maskSecrets } from '../store/redact.ts';

const READING_MS = 60_000;

/** Reads as the app does, with the model that the variables name. After one failure the rest is read without it. */
export function readerWith(
  overrides: ModelOverrides,
  warn: (text: string) => void,
): (text: string) => Promise<Understanding> {
  const { prices, monthlyCapUsdMicros: cap } = DEFAULT_MODEL_SETTINGS;
  const config = withOverrides({ choice: null, backup: null, prices, cap }, overrides);
  // The command stores nothing, so the cap holds for one run.
  const costs: number[] = [];
  let failed = false;
  const model = new ModelGateway({
    config: () => config,
    ledger: {
      spentThisMonth: () => costs.reduce((sum, cost) => sum + cost, 0),
      record: ({ costUsdMicros }) => costs.push(costUsdMicros) - 1,
      correct: (id, { costUsdMicros }) => void (costs[id] = costUsdMicros),
    },
  });
  return async (text) => {
    const own = understand(text);
    if (scamIn(text)) return own;
    if (failed || !model.available || !wantsModel(own) || text.trim() === '' || maskSecrets(text) !== text) return own;
    const signal = AbortSignal.timeout(READING_MS);
    try {
      return await readWithModel(model, { text, own, mode: 'practice' }, signal);
    } catch (error) {
      if (!(error instanceof ModelError) && !signal.aborted) throw error;
      failed = true;
      warn(
        `${error instanceof ModelError ? error.message : 'The language model is taking too long.'} Going on without it.`,
      );
      return own;
    }
  };
}
