import { t } from '../../../../../shared/language.ts';
import { formatMoney, money, type Currency } from '../../../../../shared/money.ts';
import { followBalance } from '../../../../../shared/text/running-balance.ts';
import { at } from '../../grid.ts';
import type { Movement } from '../values/movements.ts';
import type { StatedTotal, TotalKind } from './totals.ts';

/** Warnings for gaps in the running balance, counts that differ, and doubts about rows that are not `proven`. */
export function disagreements(
  movements: Movement[],
  figures: StatedTotal[],
  currency: Currency,
  proven: boolean,
): string[] {
  const warnings: string[] = [];
  const shown = (value: number): string =>
    Number.isSafeInteger(value) ? formatMoney(money(value, currency)) : t`an impossible sum`;
  const stated = (kind: TotalKind): StatedTotal[] => figures.filter((figure) => figure.kind === kind);
  const [opening] = stated('opening');

  const { breaks } = followBalance(movements, opening?.value);
  for (const { movement, expected } of breaks) {
    warnings.push(
      at(
        movement.entry.where,
        t`the balance is ${shown(movement.balance ?? 0)}, but the one before and this amount make ${shown(expected)}. A row may be missing or wrong.`,
      ),
    );
  }
  const unchecked = new Set(breaks.map(({ movement }) => movement));
  const first = opening ? undefined : movements.find(({ balance }) => balance !== undefined);
  for (const movement of movements) {
    const checked = movement.balance !== undefined && movement !== first && !unchecked.has(movement);
    if (movement.entry.unsure && !checked && !proven) warnings.push(movement.entry.unsure);
  }
  const unbalanced = movements.filter(({ balance }) => balance === undefined);
  if (unbalanced.length === 1 && movements.length > 2 && !proven) {
    for (const { entry } of unbalanced.filter((row) => row === movements[0] || row === movements.at(-1))) {
      warnings.push(
        at(entry.where, t`this is the only row with no balance. The file may be cut short, so check its amount.`),
      );
    }
  }

  for (const [kind, name, sign] of [
    ['debitCount', t`debits`, -1],
    ['creditCount', t`credits|rows`, 1],
  ] as const) {
    const found = movements.filter(({ amount }) => Math.sign(amount) === sign).length;
    const counts = stated(kind).map(({ value }) => Math.abs(value) / 100);
    if (!counts.every(Number.isInteger)) continue;
    const last = stated(kind).at(-1);
    // Each page may have a count of its own.
    if (!last || counts.includes(found) || counts.reduce((a, b) => a + b) === found) continue;
    warnings.push(
      at(last.where, t`the statement's count of ${name} is ${counts.at(-1) ?? 0}, but its rows give ${found}.`),
    );
  }
  return warnings;
}
