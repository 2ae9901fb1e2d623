// The entry of the utility process that reads one statement file.
import { serveReading } from './reader-work.ts';
import type { ToReader } from './reader.ts';

// PDF.js, which is loaded later, takes any Electron process with a type other than the main one's for a web page.
Reflect.deleteProperty(process, 'type');

const receive = serveReading((message) => process.parentPort.postMessage(message));
process.parentPort.on('message', ({ data }) => receive(data as ToReader));
