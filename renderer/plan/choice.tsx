import { RadioGroup } from 'radix-ui';
import { useId, useState, type ReactNode } from 'react';
import { Problem } from '../components/notice.tsx';
import { Select } from '../components/forms/select.tsx';
import type { Result } from '../state/bridge.ts';

interface Props<T extends string> {
  label: string;
  hint?: string;
  options: Record<T, string>;
  value: T;
  readOnly: boolean;
  onCommit: (value: T) => Promise<Result<unknown>>;
}

/** One of a few answers, saved as it is picked. */
export function Choice<T extends string>({ label, hint, options, value, readOnly, onCommit }: Props<T>): ReactNode {
  const id = useId();
  const [problem, setProblem] = useState<string | null>(null);

  async function pick(picked: T): Promise<void> {
    const reply = await onCommit(picked);
    setProblem(reply.ok ? null : reply.message);
  }

  return (
    <div className="field">
      <span id={id}>{label}</span>
      <RadioGroup.Root
        className="segments plan-choice"
        aria-labelledby={id}
        aria-describedby={`${id}-note`}
        value={value}
        disabled={readOnly}
        onValueChange={(picked) => void pick(picked as T)}
      >
        {(Object.keys(options) as T[]).map((option) => (
          <RadioGroup.Item key={option} value={option}>
            {options[option]}
          </RadioGroup.Item>
        ))}
      </RadioGroup.Root>
      <Problem id={`${id}-note`} text={problem} />
      {hint && !problem && (
        <p id={`${id}-note`} className="soft small">
          {hint}
        </p>
      )}
    </div>
  );
}

/** One of many answers, in a list that drops down. */
export function LongChoice<T extends string>(props: Omit<Props<T>, 'hint'>): ReactNode {
  const { label, options, value, readOnly, onCommit } = props;
  const id = useId();
  /** On show until it is saved, so that the next press of an arrow key goes on from it. */
  const [picked, setPicked] = useState<T | null>(null);
  const [problem, setProblem] = useState<string | null>(null);

  async function pick(option: T): Promise<void> {
    setPicked(option);
    const reply = await onCommit(option);
    setPicked((latest) => (latest === option ? null : latest));
    setProblem(reply.ok ? null : reply.message);
  }

  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <Select
        id={id}
        options={Object.keys(options)}
        nameOf={(option) => options[option as T]}
        value={picked ?? value}
        disabled={readOnly}
        onPick={(option) => void pick(option as T)}
      />
      <Problem text={problem} />
    </div>
  );
}
