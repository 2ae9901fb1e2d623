// The page that is printed as a plan's PDF.
import '../../no-eval.ts';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Report } from '../../../shared/plan/report.ts';
import { showIn } from '../../wording/language.ts';
import { ReportPage } from './report-page.tsx';
import './report.css';

const root = document.getElementById('report');
if (!root?.dataset.report) throw new Error('The page has no report.');
const report = JSON.parse(root.dataset.report) as Report;
await showIn(report.language);
document.title = report.title;
document.documentElement.style.setProperty('--footer', JSON.stringify(report.footer));
flushSync(() => createRoot(root).render(<ReportPage blocks={report.blocks} />));
root.removeAttribute('aria-busy');
