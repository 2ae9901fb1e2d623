// `npm run fit`: lists the workflows' request types, fits the classifiers to the example files, and writes both for the app.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf, readExamples, READING, wordLists } from './examples.ts';
import { fitPlan } from './plan.ts';
import { fit, type Sample } from './regression.ts';
import { loadWorkflows, REQUEST_TYPES_FILE, requestTypesOf } from './request-types.ts';
import { samplesOf } from './samples.ts';
import { fitScams } from './scams.ts';

function write(name: string, content: object): void {
  writeFileSync(join(READING, 'classifier/fitted', `${name}.json`), `${JSON.stringify(content, undefined, 2)}\n`);
}

const [meanings, scams] = [readExamples('meanings'), readExamples('scams')];
const requestTypes = requestTypesOf(
  await loadWorkflows(),
  meanings.map(({ label }) => label),
);
writeFileSync(REQUEST_TYPES_FILE, `${JSON.stringify(requestTypes, undefined, 2)}\n`);

const digest = digestOf([...meanings, ...scams]);
const samples = samplesOf(
  [...meanings, ...scams].map((each, at) => (at < meanings.length ? each : { ...each, label: `scam ${each.label}` })),
);
const isScamFile = ({ label }: Sample): boolean => label.startsWith('scam ');
const ofMeanings = samples.filter((sample) => !isScamFile(sample));
const ofScams = samples.filter(isScamFile).map((sample) => ({ ...sample, label: sample.label.replace('scam ', '') }));

write('words', wordLists([...meanings, ...scams]));
write('meanings', { digest, ...fit(ofMeanings) });
write('scams', { digest, ...fitScams(ofScams, ofMeanings) });
const questions = readExamples('plan');
write('plan', { digest: digestOf(questions), ...fitPlan(questions, meanings) });
console.log(
  `Fitted ${String(meanings.length)} examples of meanings, ${String(scams.length)} for scams and ${String(questions.length)} for the plan.`,
);
