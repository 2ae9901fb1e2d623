// `npm run fit`: fits the classifiers to the example files, and writes what the app reads.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf, readExamples, READING, wordCounts, wordLists } from './examples.ts';
import { fit } from './regression.ts';

function write(name: string, content: object): void {
  writeFileSync(join(READING, 'classifier/fitted', `${name}.json`), `${JSON.stringify(content, undefined, 2)}\n`);
}

const [meanings, scams] = [readExamples('meanings'), readExamples('scams')];
const all = [...meanings, ...scams];
const counts = wordCounts(all);
const digest = digestOf(all);
// Someone who has been cheated tells a scam's story too.
const honest = meanings.filter(({ label }) => label !== 'defrauded').map((each) => ({ ...each, label: 'ordinary' }));

write('words', wordLists(all));
write('meanings', { digest, ...fit(meanings, counts) });
if (!process.env.NOSCAM) write('scams', { digest, ...fit([...scams, ...honest], counts) });
console.log(`Fitted ${String(meanings.length)} examples of meanings, and ${String(scams.length)} for scams.`);
