// The entry of the utility process that checks a large data file before it is opened.
import { checkDatabase } from './database-file.ts';

process.parentPort.once('message', ({ data }) => {
  const { file, key } = data as { file: string; key: Uint8Array };
  try {
    checkDatabase(file, Buffer.from(key));
    process.parentPort.postMessage('sound');
  } catch {
    process.parentPort.postMessage('unsound');
  }
});
