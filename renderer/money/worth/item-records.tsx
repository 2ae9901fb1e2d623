// The values and the payments behind one item.
import { Pencil, Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { nameText } from '../../../shared/books/made-names.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { isDebt, type TypedValue, type WorthDetail } from '../../../shared/books/worth.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { Problem } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { useAction } from '../../state/use-action.ts';
import { formatCount, formatExact, formatSigned } from '../../wording/amounts.ts';
import { formatDate } from '../../wording/calendar.ts';
import { kindLooks, unitLabels } from './kinds.ts';
import { ValueDialog } from './value-dialog.tsx';
import { valueText } from './wording.ts';

interface Props {
  mode: Mode;
  detail: WorthDetail;
}

function Remove({ what, onClick }: { what: string; onClick: () => void }): ReactNode {
  return <Button compact look="quiet" icon={X} aria-label={t`Remove ${what}`} onClick={onClick}>{t`Remove`}</Button>;
}

export function TypedValues({ mode, detail: { item, values, asset } }: Props): ReactNode {
  const { problem, run } = useAction();
  const [correcting, setCorrecting] = useState<TypedValue>();
  const { key, kind, currency } = item;
  if (values.length === 0) return null;
  const rows = values.toReversed().map((value) => {
    const { date, valueMinor, units, terms } = value;
    const what = t`the value of ${formatDate(date)}`;
    const details = terms
      ? `${terms.ratePercent}%, EMI ${formatExact(terms.emiMinor, currency)}`
      : units !== undefined && unitLabels(kind).held(units);
    return [
      <>
        <time>{formatDate(date)}</time> {details && <span className="soft">· {details}</span>}
      </>,
      valueText(item, valueMinor),
      <>
        <Button
          compact
          look="quiet"
          icon={Pencil}
          aria-label={t`Correct ${what}`}
          onClick={() => setCorrecting(value)}
        >{t`Correct`}</Button>
        {(!asset || values.length > 1) && (
          <Remove what={what} onClick={() => void run('worth:forget-value', { mode, key, date })} />
        )}
      </>,
    ];
  });
  const columns = [
    { title: t`Date` },
    ...[kindLooks()[kind].value, t`Change`].map((title) => ({ title, numeric: true })),
  ];
  return (
    <Section title={t`What you typed`}>
      <FigureTable label={t`Typed values`} columns={columns} rows={rows} />
      <Problem text={problem} />
      {correcting && (
        <ValueDialog
          mode={mode}
          item={item}
          known={{ ...correcting, amountMinor: correcting.valueMinor * (isDebt(kind) ? -1 : 1) }}
          replaces={correcting.date}
          onClose={() => setCorrecting(undefined)}
        />
      )}
    </Section>
  );
}

export function Payments({ mode, detail, onAdd }: Props & { onAdd?: () => void }): ReactNode {
  const { item, flows, flowCount, asset } = detail;
  const { problem, run } = useAction();
  if (flows.length === 0 && !onAdd) return null;
  const editable = asset !== undefined && asset.flows.length > 0;
  const rows = flows.map(({ date, amountMinor, note }) => {
    const at = asset?.flows.findIndex((flow) => flow.date === date && flow.amountMinor === amountMinor) ?? -1;
    const remove = asset && at >= 0 && (
      <Remove
        what={t`the payment of ${formatDate(date)}`}
        onClick={() =>
          void run('worth:save', { mode, id: asset.id, asset: { ...asset, flows: asset.flows.toSpliced(at, 1) } })
        }
      />
    );
    const cells = [
      <time>{formatDate(date)}</time>,
      <bdi>{nameText(note)}</bdi>,
      formatSigned(amountMinor, item.currency),
    ];
    return editable ? [...cells, remove] : cells;
  });
  const columns = [{ title: t`Date` }, { title: t`What` }, { title: t`Amount`, numeric: true }];
  const add = onAdd && <Button compact look="quiet" icon={Plus} onClick={onAdd}>{t`Add a payment`}</Button>;
  const note =
    flowCount > flows.length ? t`The latest ${flows.length} of ${formatCount(flowCount, 'payment')}.` : undefined;
  return (
    <Section title={t`Payments`} note={note} tools={add}>
      {flows.length === 0 && <p className="soft">{t`Add what you paid in, to see its gain and its yearly return.`}</p>}
      {flows.length > 0 && (
        <FigureTable
          label={t`Payments`}
          columns={editable ? [...columns, { title: t`Change`, numeric: true }] : columns}
          rows={rows}
        />
      )}
      <Problem text={problem} />
    </Section>
  );
}
