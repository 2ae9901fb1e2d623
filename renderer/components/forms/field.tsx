import { useId, type ComponentProps, type ReactNode } from 'react';
import { Problem } from '../notice.tsx';

interface Props extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  hint?: string;
  problem?: string | null;
  /** The id of a further description. */
  describedBy?: string;
  /** Units, drawn inside the box. */
  before?: string;
  after?: string;
  onText: (text: string) => void;
}

export function Field({ label, hint, problem, describedBy = '', before, after, onText, ...input }: Props): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="input">
        {before && (
          <span id={`${id}-unit`} className="soft">
            {before}
          </span>
        )}
        <input
          id={id}
          autoComplete="off"
          spellCheck={false}
          aria-invalid={Boolean(problem)}
          aria-describedby={`${id}-unit ${id}-note ${describedBy}`}
          onChange={(event) => {
            onText(event.target.value);
          }}
          {...input}
        />
        {after && (
          <span id={`${id}-unit`} className="soft">
            {after}
          </span>
        )}
      </div>
      <Problem id={`${id}-note`} text={problem} />
      {hint && !problem && (
        <p id={`${id}-note`} className="soft small">
          {hint}
        </p>
      )}
    </div>
  );
}
