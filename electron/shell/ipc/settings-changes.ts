import { formatUsd } from '../../../shared/models/model-calls.ts';
import { endpointName } from '../../../shared/models/model-services.ts';
import type { Endpoint, ModelSettings } from '../../../shared/models/models.ts';
import { rupees } from '../../../shared/money.ts';
import type { Settings } from '../../../shared/app/settings.ts';
import { SPEECH_MODEL_NAMES } from '../../../shared/app/voice.ts';

const LIMIT_NAMES: Record<keyof Settings['limits'], string> = {
  billMinor: 'the limit for a bill',
  cardMinor: 'the limit for a card payment',
  transferMinor: 'the limit for a transfer',
  goldMinor: 'the limit for gold',
  dailyMinor: 'the daily limit',
};

/** One sentence for the audit trail for each setting that differs. */
export function describeChanges(before: Settings, after: Settings): string[] {
  return [inWords, voiceInWords, desktopInWords].flatMap((words) => differences(words(before), words(after)));
}

export function describeModelChanges(before: ModelSettings, after: ModelSettings): string[] {
  return differences(modelsInWords(before), modelsInWords(after));
}

function differences(before: Map<string, string>, after: Map<string, string>): string[] {
  return [...new Set([...after.keys(), ...before.keys()])]
    .filter((name) => before.get(name) !== after.get(name))
    .map((name) => `Changed ${name} from ${before.get(name) ?? 'none'} to ${after.get(name) ?? 'none'}.`);
}

function inWords({ theme, language, textSize, summariseEvery, limits, settleSeconds }: Settings): Map<string, string> {
  return new Map([
    ['the theme', theme],
    ['the language', { en: 'English', hi: 'Hindi' }[language]],
    ['the text size', `${textSize}%`],
    ['the turns between summaries', String(summariseEvery)],
    ...(Object.keys(LIMIT_NAMES) as (keyof Settings['limits'])[]).map(
      (key) => [LIMIT_NAMES[key], rupees(limits[key])] as const,
    ),
    ['the wait before “not paid” at practice banks', `${settleSeconds.practice} seconds`],
    ['the wait before “not paid” at real banks', `${settleSeconds.real} seconds`],
  ]);
}

function voiceInWords({ voice: { language, model, readAloud } }: Settings): Map<string, string> {
  return new Map([
    ['the language for voice', { app: 'that of the replies', en: 'English', hi: 'Hindi' }[language]],
    ['the speech model', SPEECH_MODEL_NAMES[model]],
    ['reading aloud', readAloud ? 'on' : 'off'],
  ]);
}

function desktopInWords({ desktop: { closeToTray, showAmounts, lockAfterMinutes } }: Settings): Map<string, string> {
  return new Map([
    ['closing to the tray', closeToTray ? 'on' : 'off'],
    ['amounts in notifications', showAmounts ? 'on' : 'off'],
    ['the minutes before locking', lockAfterMinutes === 0 ? 'never' : String(lockAfterMinutes)],
  ]);
}

function modelsInWords({ choice, backup, monthlyCapUsdMicros, prices, debugLog }: ModelSettings): Map<string, string> {
  return new Map([
    ['the language model', endpointInWords(choice)],
    ['the backup model', endpointInWords(backup)],
    ['the monthly cap for models', monthlyCapUsdMicros === null ? 'none' : formatUsd(monthlyCapUsdMicros)],
    ['the debug log', debugLog ? 'on' : 'off'],
    ...prices.map(
      ({ model, from, inputUsd, outputUsd }) =>
        [
          `the price of ${model}${from === null ? '' : ` (starting ${from})`}`,
          `$${inputUsd} in and $${outputUsd} out`,
        ] as const,
    ),
  ]);
}

function endpointInWords(endpoint: Endpoint | null): string {
  if (!endpoint) return 'none';
  return endpointName(endpoint) + (endpoint.provider === 'openai' && endpoint.sees ? ', with pictures' : '');
}
