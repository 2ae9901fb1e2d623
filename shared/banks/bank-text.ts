import { t } from '../language.ts';

/** The built-in bank's name is stored in English, with each task and approval. Any other bank's is left alone. */
export function bankText(name: string): string {
  return name === 'Practice bank' ? t`Practice bank` : name;
}
