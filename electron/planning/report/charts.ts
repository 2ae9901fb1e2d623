// A report's charts as SVG. Their colours and dashes are in the printed page's style sheet.
import { scaleLinear } from 'd3-scale';
import { area, line } from 'd3-shape';
import { html } from 'hono/html';
import { rupees } from '../../../shared/money.ts';
import { DEEPEST_APR_PERCENT } from '../../../shared/plan/rules.ts';
import type { MonthlyAmount, Chart } from './document.ts';

export type Markup = ReturnType<typeof html>;
type Of<Kind> = Extract<Chart, { kind: Kind }>;

/** The printed column, in CSS pixels. */
const WIDTH = 650;
const PLOT = { left: 52, right: WIDTH - 16, top: 8, bottom: 138, height: 158 };

const SHORT = new Intl.NumberFormat('en-IN', {
  style: 'currency',
  currency: 'INR',
  notation: 'compact',
  maximumSignificantDigits: 3,
});

export function drawn(chart: Chart, description: string): Markup {
  return html`<div class="picture" role="img" aria-label="${description}">${marksOf(chart)}</div>`;
}

function marksOf(chart: Chart): Markup {
  switch (chart.kind) {
    case 'split':
      return split(chart);
    case 'debts':
      return debtBars(chart);
    case 'curves':
      return payoffCurves(chart);
    case 'range':
      return range(chart);
  }
}

function svg(width: number, height: number, marks: Markup | Markup[]): Markup {
  return html`<svg width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${marks}</svg>`;
}

function legend(keys: { name: string; look: string }[]): Markup {
  const items = keys.map(
    ({ name, look }) => html`<span>${svg(24, 10, html`<path class="${look}" d="M0 5H24" />`)}${name}</span>`,
  );
  return html`<div class="legend">${items}</div>`;
}

function split({ parts }: Of<'split'>): Markup {
  const before = (index: number): number => parts.slice(0, index).reduce((sum, { minor }) => sum + minor, 0);
  const x = scaleLinear([0, before(parts.length)], [0, WIDTH]);
  const pieces = parts.map(
    (_, index) => html`<path class="piece part-${index}" d="M${x(before(index))} 12H${x(before(index + 1))}" />`,
  );
  const keys = parts.map(({ name, minor }, index) => ({ name: `${name} ${rupees(minor)}`, look: `key part-${index}` }));
  return html`${svg(WIDTH, 24, pieces)}${legend(keys)}`;
}

function debtBars({ bars }: Of<'debts'>): Markup {
  const length = scaleLinear([0, Math.max(1, ...bars.map(({ balanceMinor }) => balanceMinor))], [0, WIDTH]);
  const widthOf = (minor: number): number => (minor === 0 ? 0 : Math.max(3, length(minor)));
  const depth = scaleLinear([0, DEEPEST_APR_PERCENT], [0.2, 1]).clamp(true);
  return html`${bars.map(({ name, balanceMinor, aprPercent }) => {
    const bar = html`<rect width="${widthOf(balanceMinor)}" height="10" rx="2" fill-opacity="${depth(aprPercent)}" />`;
    const label = html`<bdi>${name}</bdi><span>${rupees(balanceMinor)} at ${aprPercent}%</span>`;
    return html`<div class="debt">${label}${svg(WIDTH, 10, bar)}</div>`;
  })}`;
}

interface Axes {
  x: (month: number) => number;
  y: (minor: number) => number;
  marks: Markup;
}

function axes(lastMonth: number, topMinor: number): Axes {
  const x = scaleLinear([0, Math.max(1, lastMonth)], [PLOT.left, PLOT.right]);
  const y = scaleLinear([0, Math.max(100, topMinor)], [PLOT.bottom, PLOT.top]).nice(4);
  const [unit, months] = lastMonth > 36 ? (['yr', 12] as const) : (['mo', 1] as const);
  const times = scaleLinear([0, lastMonth / months], [0, 1])
    .ticks(8)
    .filter(Number.isInteger);
  const marks = [
    ...y
      .ticks(4)
      .flatMap((minor) => [
        html`<path class="grid" d="M${PLOT.left} ${y(minor)}H${PLOT.right}" />`,
        html`<text x="${PLOT.left - 8}" y="${y(minor) + 3}" text-anchor="end">${SHORT.format(minor / 100)}</text>`,
      ]),
    ...times.map((time) => {
      const label = time === 0 ? 'Now' : `${time} ${unit}`;
      return html`<text x="${x(time * months)}" y="${PLOT.bottom + 16}" text-anchor="middle">${label}</text>`;
    }),
  ];
  return { x, y, marks: html`${marks}` };
}

/** A debt that only grows is drawn until it has doubled, or it would flatten every other curve. */
function untilDoubled(points: MonthlyAmount[]): MonthlyAmount[] {
  const doubled = points.findIndex(({ minor }) => minor > 2 * (points[0]?.minor ?? 0));
  return doubled < 0 ? points : points.slice(0, doubled + 1);
}

function payoffCurves(chart: Of<'curves'>): Markup {
  const curves = chart.curves.map(({ name, points }) => ({ name, points: untilDoubled(points) }));
  const all = curves.flatMap(({ points }) => points);
  const { x, y, marks } = axes(Math.max(...all.map(({ month }) => month)), Math.max(...all.map(({ minor }) => minor)));
  const path = line<MonthlyAmount>(
    ({ month }) => x(month),
    ({ minor }) => y(minor),
  );
  const lines = curves.map(({ points }, index) => html`<path class="curve way-${index}" d="${path(points)}" />`);
  const keys = curves.map(({ name }, index) => ({ name, look: `curve way-${index}` }));
  return html`${svg(WIDTH, PLOT.height, [marks, ...lines])}${legend(keys)}`;
}

function range({ points }: Of<'range'>): Markup {
  type Point = (typeof points)[number];
  const top = Math.max(...points.flatMap(({ expectedMinor, highMinor }) => [expectedMinor, highMinor]));
  const { x, y, marks } = axes(points.at(-1)?.month ?? 0, top);
  const at = ({ month }: Point): number => x(month);
  const band = area<Point>(
    at,
    ({ lowMinor }) => y(lowMinor),
    ({ highMinor }) => y(highMinor),
  );
  const expected = line<Point>(at, ({ expectedMinor }) => y(expectedMinor));
  const drawing = [
    marks,
    html`<path class="band" d="${band(points)}" />`,
    html`<path class="curve way-0" d="${expected(points)}" />`,
  ];
  const keys = [
    { name: 'At the assumed return', look: 'curve way-0' },
    { name: 'Eight in ten simulated markets', look: 'key band-key' },
  ];
  return html`${svg(WIDTH, PLOT.height, drawing)}${legend(keys)}`;
}
