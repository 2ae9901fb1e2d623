import type { ReactNode } from 'react';
import { t } from '../../../../shared/language.ts';
import { Notice } from '../../../components/notice.tsx';
import { formatCount } from '../../../wording/amounts.ts';

export function Sentences({ label, sentences }: { label: string; sentences: string[] }): ReactNode {
  return (
    <ul className="scrolls warnings" aria-label={label} tabIndex={0}>
      {sentences.map((sentence, index) => (
        <li key={index}>
          <bdi>{sentence}</bdi>
        </li>
      ))}
    </ul>
  );
}

/** They are of the file as it was read, so edits may have `answered` them. */
export function Warnings({ warnings, answered }: { warnings: string[]; answered?: boolean }): ReactNode {
  if (warnings.length === 0) return null;
  return (
    <Notice tone={answered ? 'neutral' : 'warning'}>
      <strong>
        {answered
          ? t`${formatCount(warnings.length, 'warning')} from before your changes`
          : formatCount(warnings.length, 'warning')}
      </strong>
      <Sentences label={t`Warnings`} sentences={warnings} />
    </Notice>
  );
}
