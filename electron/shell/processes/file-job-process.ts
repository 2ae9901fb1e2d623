import { setPriority } from 'node:os';
import { join } from 'node:path';
import { utilityProcess } from 'electron';
import { t } from '../../../shared/language.ts';
import { isLarge } from '../../store/database-file.ts';
import { errorFrom, runFileJob, type FileJob, type JobFailure } from '../../store/file-jobs.ts';

/** A check gives way to the start-up beside it, but only a little, since an approval waits for it. */
const CHECK_NICENESS = 5;

/** Runs a job in a process of its own. */
export async function runFileJobAside(job: FileJob): Promise<void> {
  // A small file is checked in less time than a process takes to start.
  if (job.kind === 'check' && !isLarge(job.file)) {
    runFileJob(job);
    return;
  }
  const answer = await answerTo(job);
  if (answer === null) return;
  if (answer !== 'died') throw errorFrom(answer);
  if (job.kind !== 'check') throw new Error(t`FinPilot could not finish copying the data. Nothing was changed.`);
  // A process that dies neither passes nor condemns the file.
  runFileJob(job);
}

function answerTo(job: FileJob): Promise<JobFailure | null | 'died'> {
  const child = utilityProcess.fork(join(import.meta.dirname, 'file-job.js'), [], {
    stdio: 'ignore',
    serviceName: 'Data file job',
  });
  if (job.kind === 'check') child.once('spawn', () => yieldToWindows(child.pid));
  child.postMessage(job);
  return new Promise((resolve) => {
    child.once('exit', () => resolve('died'));
    child.once('message', (answer: JobFailure | null) => {
      resolve(answer);
      child.kill();
    });
  });
}

function yieldToWindows(pid: number | undefined): void {
  try {
    if (pid) setPriority(pid, CHECK_NICENESS);
  } catch {
    // The job is only less polite at normal priority.
  }
}
