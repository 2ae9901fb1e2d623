import { FlaskConical, Landmark } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { modeSchema } from '../../shared/banks/mode.ts';
import type { Mode } from '../../shared/banks/sites.ts';
import { t } from '../../shared/language.ts';
import './books-switch.css';

export function BooksSwitch({ mode, onPick }: { mode: Mode; onPick: (mode: Mode) => void }): ReactNode {
  return (
    <RadioGroup.Root
      className="segments books-switch"
      aria-label={t`Books`}
      value={mode}
      onValueChange={(picked) => onPick(modeSchema.parse(picked))}
    >
      <RadioGroup.Item value="real">
        <Landmark />
        {t`Real`}
      </RadioGroup.Item>
      <RadioGroup.Item value="practice">
        <FlaskConical />
        {t`Practice`}
      </RadioGroup.Item>
    </RadioGroup.Root>
  );
}
