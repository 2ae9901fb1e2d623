// Fields that save themselves, on Enter or when they are left.
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import type { z } from 'zod';
import { Field } from '../components/forms/field.tsx';
import type { Result } from '../state/bridge.ts';
import { loadPlan } from './current-plan.ts';
import { AMOUNT, monthsAsDate, NUMBER, readFigure, within, type FigureNotation } from './typed-figures.ts';
import { unsavedFields } from './unsaved-fields.ts';

/** Usually `changePlan`. A refusal is shown under the field. */
type Commit<T> = (value: T) => Promise<Result<unknown>>;

interface Common {
  label: string;
  hint?: string;
  placeholder?: string;
  /** The id of something else on the page that speaks of the figure. */
  describedBy?: string;
  readOnly: boolean;
}

type FigureProps = Common & {
  value: number | null;
  /** The figure's schema, whose messages say what is allowed. */
  limits?: z.ZodType<number | null>;
} & ({ optional: true; onCommit: Commit<number | null> } | { optional?: false; onCommit: Commit<number> });

/** Each field on show. It answers with its box if what is in it could not be saved. */
const onShow = new Set<() => Promise<HTMLElement | null>>();

/** Saves whatever has been typed. If something cannot be saved, it gets the focus and the answer is false. */
export async function saveFields(): Promise<boolean> {
  const refused = (await Promise.all([...onShow].map((save) => save()))).find((box) => box !== null);
  const folded = refused?.closest('details');
  if (folded) folded.open = true;
  refused?.focus();
  await loadPlan();
  return !refused;
}

interface SavingProps<T> extends Common {
  saved: string;
  read: (typed: string) => Result<T>;
  onCommit: Commit<T>;
  before?: string;
  after?: string;
  inputMode?: 'decimal';
}

function SavingField<T>({ saved, read, onCommit, ...field }: SavingProps<T>): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  /** Shown in place of the saved figure until it has been saved, so that a reload cannot take it away. */
  const [typed, setTyped] = useState(() => unsavedFields.take(field.label, saved));
  const [problem, setProblem] = useState<string | null>(null);
  /** Leaving the field and pressing Continue both ask for a save, and share this one. */
  const attempt = useRef<Promise<boolean> | null>(null);

  async function send(text: string): Promise<boolean> {
    const figure = read(text);
    const outcome = figure.ok ? await onCommit(figure.value) : figure;
    if (box.current?.value !== text) return outcome.ok;
    attempt.current = null;
    setProblem(outcome.ok ? null : outcome.message);
    if (outcome.ok) setTyped(null);
    return outcome.ok;
  }

  function save(): Promise<boolean> {
    if (typed === null) return Promise.resolve(true);
    return (attempt.current ??= Promise.resolve(typed).then(send));
  }

  const saveLatest = useEffectEvent(save);
  // A shortcut can take the screen away with no blur.
  const leave = useEffectEvent(() => problem === null && void save());
  useEffect(() => {
    const entry = async (): Promise<HTMLElement | null> => ((await saveLatest()) ? null : box.current);
    onShow.add(entry);
    return (): void => {
      onShow.delete(entry);
      leave();
    };
  }, []);

  const leftOver = useEffectEvent(async () =>
    (await save()) ? null : { label: field.label, saved, typed: typed ?? '' },
  );
  useEffect(() => unsavedFields.register(() => leftOver()), []);

  function show(text: string | null): void {
    attempt.current = null;
    setTyped(text);
    setProblem(null);
  }

  return (
    <Field
      {...field}
      ref={box}
      value={typed ?? saved}
      problem={problem}
      onText={show}
      onBlur={() => void save()}
      onKeyDown={({ key, nativeEvent }) => {
        if (key === 'Enter' && !nativeEvent.isComposing) void save();
        if (key === 'Escape') show(null);
      }}
    />
  );
}

type Look = Pick<SavingProps<number>, 'before' | 'after' | 'inputMode'>;

function FigureField(props: FigureProps & Look & { notation: FigureNotation }): ReactNode {
  const { notation, value, limits, optional, onCommit, ...field } = props;
  return (
    <SavingField
      {...field}
      saved={value === null ? '' : notation.write(value)}
      read={(typed) => readFigure(typed, notation, { optional, limits })}
      onCommit={onCommit as Commit<number | null>}
    />
  );
}

/** In paise. It takes "1.2L" and "45,000". */
export function AmountField(props: FigureProps): ReactNode {
  return <FigureField {...props} notation={AMOUNT} before="₹" inputMode="decimal" />;
}

export function NumberField({ unit, ...props }: FigureProps & { unit?: string }): ReactNode {
  return <FigureField {...props} notation={NUMBER} after={unit} inputMode="decimal" />;
}

/** A month and a year, kept as the months from `asOf`. */
export function MonthField({ asOf, ...props }: FigureProps & { asOf: string }): ReactNode {
  return <FigureField {...props} notation={monthsAsDate(asOf)} />;
}

type TextProps = Common & { value: string; limits: z.ZodType<string | undefined>; onCommit: Commit<string> };

export function TextField({ value, limits, onCommit, ...field }: TextProps): ReactNode {
  return (
    <SavingField
      {...field}
      saved={value}
      read={(typed) => within(typed.trim(), limits)}
      onCommit={(text) => onCommit(text ?? '')}
    />
  );
}
