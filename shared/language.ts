// No schema here: the approval dialog loads this module, and appears sooner without zod.
export const LANGUAGES = ['en', 'hi'] as const;
export type Language = (typeof LANGUAGES)[number];

let current: Language = 'en';
let wanted: Language = current;
let hindi: ReadonlyMap<string, string> | undefined;
const listeners: (() => void)[] = [];

/**
 * One process serves one person, so the language is the process's. The Hindi catalogue is loaded only when it is first
 * wanted, because it is larger than the rest of a window's code.
 */
export async function speakIn(language: Language): Promise<void> {
  wanted = language;
  if (language === 'hi') hindi ??= (await import('./locales/hi.ts')).HINDI;
  if (language !== wanted || language === current) return;
  current = language;
  for (const listener of listeners) listener();
}

/** For text that is handed to the system once, such as the menu. */
export function onLanguageChange(listener: () => void): void {
  listeners.push(listener);
}

export function spokenLanguage(): Language {
  return current;
}

/** For `Intl` and for the `lang` attribute. */
export function spokenLocale(): string {
  return `${current}-IN`;
}

/** What `word` gives in English, for a model or for a stored key, which must not change with the setting. */
export function inEnglish<T>(word: () => T): T {
  const spoken = current;
  current = 'en';
  try {
    return word();
  } finally {
    current = spoken;
  }
}

/**
 * A sentence in the user's language: t`Pay ${sum} to ${payee}` is looked up as "Pay {0} to {1}". Values go in as they
 * are, so a payee's name is never translated. Call it when the text is needed, not when a module loads.
 * Where the same English has two meanings, end one with a bar and a word, as in t`Due|status`. That part is not shown.
 */
export function t(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  const english = parts.reduce((key, part, at) => `${key}{${String(at - 1)}}${part}`);
  const pattern = (current === 'hi' ? hindi?.get(english) : undefined) ?? english.replace(/\|\w+$/, '');
  const sentence = pattern.replace(/\{(\d+)\}/g, (_, at: string) => String(values[Number(at)] ?? ''));
  // Hindi's full stop is an upright stroke: set close, it would make ₹500 look like ₹5001.
  return pattern.includes('।') ? sentence.replace(/(?<=[\dA-Za-z])।/g, '\u00A0।') : sentence;
}
