import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import { TEXT_SIZES, type Settings } from '../../shared/app/settings.ts';
import { LanguageChoice } from '../components/language-choice.tsx';
import { Problem } from '../components/notice.tsx';
import { useAction } from '../state/use-action.ts';

export function LanguageAndSize({ settings }: { settings: Settings }): ReactNode {
  const { problem, run } = useAction();
  return (
    <div className="stack">
      <div className="field">
        <span>{t`Language`}</span>
        <LanguageChoice language={settings.language} run={run} />
        <p className="soft small">
          {t`The Hindi was written by a language model, and no native speaker has checked it. The exported audit trail stays in English, and earlier messages stay as they were written.`}
        </p>
      </div>
      <div className="field">
        <span id="text-size">{t`Text size`}</span>
        <RadioGroup.Root
          className="segments"
          aria-labelledby="text-size"
          value={String(settings.textSize)}
          onValueChange={(size) => void run('settings:save', { textSize: Number(size) })}
        >
          {TEXT_SIZES.map((size) => (
            <RadioGroup.Item key={size} value={String(size)}>
              {size}%
            </RadioGroup.Item>
          ))}
        </RadioGroup.Root>
      </div>
      <Problem text={problem} />
    </div>
  );
}
