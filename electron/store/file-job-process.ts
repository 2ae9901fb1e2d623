// The entry of the utility process that runs one file job. It answers null, or with the job's failure.
import { failureOf, runFileJob, type FileJob } from './file-jobs.ts';

process.parentPort.once('message', ({ data }) => {
  try {
    runFileJob(data as FileJob);
    process.parentPort.postMessage(null);
  } catch (error) {
    process.parentPort.postMessage(failureOf(error));
  }
});
