import type { BrowserWindow } from 'electron';
import { html } from 'hono/html';
import { t } from '../../../shared/language.ts';
import type { Payload } from '../../../shared/app/ipc.ts';
import type { Report } from '../../../shared/plan/report.ts';
import { isDesigned, type FinancialState } from '../../../shared/plan/state.ts';
import { toMarkdown } from '../../planning/report/markdown.ts';
import { reportOf } from '../../planning/report/report.ts';
import { writeAtomically } from '../../store/disk.ts';
import { askWhereToSave } from '../windows/file-dialogs.ts';
import { printToPdf } from './printer.ts';

const FILTERS = { markdown: { name: 'Markdown', extensions: ['md'] }, pdf: { name: 'PDF', extensions: ['pdf'] } };

/** The printed page draws the report from its data, with the screen's own charts. */
async function toPdf(report: Report): Promise<Buffer> {
  return printToPdf(
    'report.html',
    String(await html`<div id="report" aria-busy="true" data-report="${JSON.stringify(report)}"></div>`),
  );
}

/** Answers with the file, or null if the user cancels. */
export async function exportPlan(
  window: BrowserWindow,
  state: FinancialState,
  format: Payload<'plan:export'>['format'],
): Promise<string | null> {
  if (!isDesigned(state)) throw new Error(t`A plan can be exported once it has gone past the diagnosis.`);
  const file = await askWhereToSave(window, `finpilot-${state.mode}-plan`, FILTERS[format]);
  if (file === null) return null;
  const report = reportOf(state);
  await writeAtomically(file, [format === 'pdf' ? await toPdf(report) : toMarkdown(report)]);
  return file;
}
