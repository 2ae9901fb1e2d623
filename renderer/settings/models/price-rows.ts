import { t } from '../../../shared/language.ts';
import { modelSettingsSchema, type Price } from '../../../shared/models/models.ts';
import { parseDecimal, plainDecimal } from '../../../shared/money.ts';

/** A price as it is being typed. */
export type PriceRow = Record<keyof Price, string>;

export interface PriceProblem {
  row: number;
  column: keyof Price;
  text: string;
}

const PLACES = 6;

export function rowOf({ model, inputUsd, outputUsd, from }: Price): PriceRow {
  const show = (usd: number): string =>
    plainDecimal(Math.round(usd * 10 ** PLACES), PLACES).replace(/(\.\d\d+?)0+$/, '$1');
  return { model, inputUsd: show(inputUsd), outputUsd: show(outputUsd), from: from ?? '' };
}

/** All the prices, or the first thing that is wrong with them. */
export function readPrices(rows: PriceRow[]): { prices: Price[]; problem?: undefined } | { problem: PriceProblem } {
  const dollars = (text: string): number => (parseDecimal(text.replace(/^\s*\$/, ''), PLACES) ?? NaN) / 10 ** PLACES;
  const typed = rows.map(({ model, inputUsd, outputUsd, from }) => ({
    model: model.trim(),
    inputUsd: dollars(inputUsd),
    outputUsd: dollars(outputUsd),
    from: from.trim() || null,
  }));
  const { data, error } = modelSettingsSchema.shape.prices.safeParse(typed);
  if (data) return { prices: data };

  const [issue] = error.issues;
  const repeated = typed.findIndex(
    (price, index) => typed.findIndex(({ model, from }) => model === price.model && from === price.from) < index,
  );
  const [row = repeated < 0 ? rows.length - 1 : repeated, column = 'model'] = (issue?.path ?? []) as [
    number?,
    (keyof Price)?,
  ];
  const text = issue?.code === 'invalid_type' ? t`Enter a price in dollars, such as 0.75.` : (issue?.message ?? '');
  return { problem: { row, column, text } };
}
