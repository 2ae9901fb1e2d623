import type { Block, Passage, Report, ReportTable } from '../../../shared/plan/report.ts';
import { plainText } from '../../../shared/text.ts';

/** GitHub's Markdown. A figure is given as its table. */
export function toMarkdown({ blocks }: Report): string {
  return `${blocks.map(blockOf).filter(Boolean).join('\n\n')}\n`;
}

/** One line that reads as itself wherever it is put. An address is escaped too, or a reader would make it a link. */
function escaped(text: string): string {
  return plainText(text).replace(/[\\`*_[\]<>|#~&$@]|:(?=\/\/)|(?<=www)\.|^[-+]|(?<=^\d+)[.)](?= |$)/gi, '\\$&');
}

function bold(text: string): string {
  return text === '' ? '' : `**${text}**`;
}

function passageOf({ lead = '', text }: Passage): string {
  return `${bold(escaped(lead))} ${escaped(text)}`.trim();
}

function tableOf({ columns, rows }: ReportTable): string {
  return [
    columns.map(({ title }) => escaped(title)),
    columns.map(({ numeric }) => (numeric ? '---:' : '---')),
    ...rows.map(({ cells, total }) => cells.map((cell) => (total ? bold(escaped(cell)) : escaped(cell)))),
  ]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

function blockOf(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return `${'#'.repeat(block.level)} ${escaped(block.text)}`;
    case 'paragraph':
      return passageOf(block);
    case 'notice':
    case 'warning':
      return `> ${passageOf(block)}`;
    case 'list':
      return block.items.map((item, index) => `${block.ordered ? `${index + 1}.` : '-'} ${passageOf(item)}`).join('\n');
    case 'figures':
      return block.figures.map(([name, figure]) => `- ${escaped(name)}: ${bold(escaped(figure))}`).join('\n');
    case 'table':
      return tableOf(block);
    case 'figure':
      return tableOf(block.table);
  }
}
