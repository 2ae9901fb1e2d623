import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { t, type Language } from '../../shared/language.ts';
import { settingsSchema } from '../../shared/app/settings.ts';
import type { Action } from '../state/use-action.ts';

/** Each under its own name, so that whoever reads only that one can find it. */
const LANGUAGES = [
  { value: 'en', name: 'English' },
  { value: 'hi', name: 'हिन्दी' },
];

interface Props {
  language: Language;
  run: Action['run'];
  channel?: 'settings:save' | 'store:language';
}

export function LanguageChoice({ language, run, channel = 'settings:save' }: Props): ReactNode {
  return (
    <RadioGroup.Root
      className="segments"
      aria-label={t`Language`}
      value={language}
      onValueChange={(picked) => void run(channel, { language: settingsSchema.shape.language.parse(picked) })}
    >
      {LANGUAGES.map(({ value, name }) => (
        <RadioGroup.Item key={value} value={value} lang={value}>
          {name}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
