import { useCallback, useId, useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { goalSchema, type GoalAsset } from '../../../shared/plan/inputs.ts';
import type { FinancialState } from '../../../shared/plan/state.ts';
import { Field } from '../../components/forms/field.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { Problem } from '../../components/notice.tsx';
import { Select } from '../../components/forms/select.tsx';
import { invoke, type Result } from '../../state/bridge.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { Choice } from '../choice.tsx';
import { AMOUNT, readFigure, within } from '../typed-figures.ts';
import {
  assignableIn,
  refusalOf,
  roomMinor,
  sourceText,
  sourceNames,
  unassignedMinor,
  type AssetSource,
} from './assignable.ts';

const { shape } = goalSchema.shape.assets.unwrap().element;
const AMOUNT_LIMITS = shape.amountMinor.min(1, { error: () => t`Give an amount above zero.` });
const TYPED = 'typed';

interface Props {
  state: FinancialState;
  goalName: string;
  /** The one that is being changed. */
  asset: GoalAsset | undefined;
  onSave: (asset: GoalAsset) => Promise<Result<unknown>>;
  onClose: () => void;
}

export function AssetDialog({ state: { inputs, mode, sample }, goalName, asset, onSave, onClose }: Props): ReactNode {
  const id = useId();
  const worth = useLoaded(useCallback(() => invoke('worth:screen', { mode }), [mode])).result;
  // The books are not a sample household's.
  const items = worth?.ok && !sample && !asset ? assignableIn(worth.value.items, inputs) : [];
  const likely = unassignedMinor(inputs, 'savings') <= 0 && unassignedMinor(inputs, 'investments') > 0;
  const [picked, setPicked] = useState(TYPED);
  const [name, setName] = useState(asset?.name ?? '');
  const [from, setFrom] = useState<AssetSource>(asset?.from ?? (likely ? 'investments' : 'savings'));
  const [amount, setAmount] = useState(asset ? AMOUNT.write(asset.amountMinor) : '');
  const [problems, setProblems] = useState<{ name?: string; amount?: string | null }>({});
  const [action, setAction] = useState({ busy: false, problem: null as string | null });

  function pick(option: string): void {
    const item = items[Number(option)];
    setPicked(option);
    setProblems({});
    setName(item?.name ?? '');
    setAmount(item ? AMOUNT.write(Math.min(item.amountMinor, roomMinor(inputs, item.from) || item.amountMinor)) : '');
    if (item) setFrom(item.from);
  }

  function amountProblem(amountMinor: number): string | null {
    const item = items[Number(picked)];
    return item?.name === name && amountMinor > item.amountMinor
      ? t`Net worth shows only ${rupees(item.amountMinor)} left in it.`
      : refusalOf(inputs, { name, from, amountMinor }, asset);
  }

  async function save(): Promise<void> {
    const named = within(name.trim(), shape.name);
    const figure = readFigure(amount, AMOUNT, { limits: AMOUNT_LIMITS });
    const amountMinor = (figure.ok && figure.value) || 0;
    const refusal = figure.ok ? amountProblem(amountMinor) : figure.message;
    setProblems({ name: named.ok ? undefined : named.message, amount: refusal });
    if (!named.ok || refusal !== null || action.busy) return;
    setAction({ busy: true, problem: null });
    const reply = await onSave({ name: named.value, from, amountMinor });
    if (reply.ok) onClose();
    else setAction({ busy: false, problem: reply.message });
  }

  function optionName(option: string): string {
    const item = items[Number(option)];
    return item ? `${item.name}, ${rupees(item.amountMinor)}` : t`Something else, typed below`;
  }

  // Its first field takes the focus as it opens, so it waits to know which that is.
  if (!worth) return null;
  return (
    <FormDialog
      title={t`Keep money for ${goalName}`}
      description={t`It stays in your household’s total, and the plan uses it for nothing else. No money moves.`}
      confirm={t`Assign`}
      action={action}
      onConfirm={save}
      onClose={onClose}
    >
      {!worth.ok && <Problem text={t`Net worth could not be read, so type it in. ${worth.message}`} />}
      {items.length > 0 && (
        <div className="field">
          <label htmlFor={id}>{t`From Net worth`}</label>
          <Select
            id={id}
            options={[TYPED, ...items.map((_, at) => String(at))]}
            nameOf={optionName}
            value={picked}
            onPick={pick}
          />
        </div>
      )}
      <Field
        label={t`What it is`}
        placeholder={t`Such as a fixed deposit`}
        value={name}
        problem={problems.name}
        onText={setName}
      />
      <Choice
        label={t`It is part of your`}
        options={sourceNames()}
        value={from}
        readOnly={false}
        onCommit={(source) => {
          setFrom(source);
          return Promise.resolve({ ok: true, value: source });
        }}
      />
      <Field
        label={t`Amount`}
        before="₹"
        inputMode="decimal"
        hint={t`${rupees(roomMinor(inputs, from, asset))} of your ${sourceText(from)} is left to assign`}
        value={amount}
        problem={problems.amount}
        onText={setAmount}
      />
    </FormDialog>
  );
}
