import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends Omit<ComponentProps<'select'>, 'onChange'> {
  options: readonly string[];
  value: string;
  /** Shown while `value` is none of the options. */
  prompt?: string;
  /** For options that are ids. */
  nameOf?: (option: string) => string;
  onPick: (option: string) => void;
}

export function Select({ options, value, prompt, nameOf, onPick, ...select }: Props): ReactNode {
  const picked = options.includes(value);
  return (
    <div className="select">
      <select
        value={picked ? value : ''}
        onChange={(event) => {
          onPick(event.target.value);
        }}
        {...select}
      >
        {!picked && (
          <option value="" disabled>
            {prompt}
          </option>
        )}
        {options.map((option) => (
          <option key={option} value={option}>
            {nameOf?.(option) ?? option}
          </option>
        ))}
      </select>
      <ChevronDown />
    </div>
  );
}
