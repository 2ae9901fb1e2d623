// The entry of the utility process that does speech's heavy work. It gets one job at a time.
import { speakIn } from '../../../shared/language.ts';
import { convertCheckpoint } from './convert.ts';
import type { Job, SpeechOutcome } from './engine.ts';
import { Whisper } from './whisper.ts';

let loaded: Whisper | undefined;

async function work(job: Job): Promise<string | null> {
  if (job.kind === 'convert') {
    await speakIn(job.language);
    await convertCheckpoint(job.folder, job.target);
    return null;
  }
  if (loaded?.folder !== job.folder) loaded = new Whisper(job.folder);
  return job.kind === 'load' ? null : loaded.transcribe(job.samples, job.language);
}

process.parentPort.on('message', ({ data }) => {
  void work(data as Job)
    .then(
      (text): SpeechOutcome => ({ ok: true, text }),
      (error: unknown): SpeechOutcome => ({
        ok: false,
        message: error instanceof Error ? error.message : String(error),
      }),
    )
    .then((outcome) => process.parentPort.postMessage(outcome));
});
