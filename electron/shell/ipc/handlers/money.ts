import { t } from '../../../../shared/language.ts';
import { transactionList } from '../../../books/queries/transaction-list.ts';
import type { FileDialogs } from '../../windows/file-dialogs.ts';
import type { Handlers } from '../serve.ts';
import type { Services } from '../../data/services.ts';

const STATEMENT_EXTENSIONS = [
  'csv',
  'tsv',
  'txt',
  'xls',
  'xlsx',
  'xml',
  'html',
  'htm',
  'ofx',
  'qfx',
  'qif',
  'sta',
  'mt940',
  '940',
  'swi',
  'pdf',
];

export function moneyHandlers(
  { books, importer }: Pick<Services, 'books' | 'importer'>,
  dialogs: FileDialogs,
): Handlers<'money' | 'import'> {
  return {
    'money:books': ({ mode }) => books.setMode(mode),
    'money:overview': ({ mode }) => books.overview(mode),
    'money:spending': (filter) => books.spending(filter),
    'money:transactions': async (page) => transactionList(await books.snapshot(page.filter.mode), page),
    'money:account': ({ accountId, changes }) => books.changeAccount(accountId, changes),
    'money:undo': ({ importId }) => books.undo(importId),

    'money:export': async (filter) => {
      const name = `finpilot-${filter.mode}-transactions`;
      const file = await dialogs.askWhereToSave(name, { name: 'CSV', extensions: ['csv'] });
      if (file !== null) await books.export(filter, file);
      return file;
    },

    'import:choose': async () => {
      const paths = await dialogs.askForFiles({ name: t`Statements`, extensions: STATEMENT_EXTENSIONS });
      importer.add(paths.map((path) => ({ path })));
    },
    'import:file': (file) => importer.add([file]),
    'import:password': ({ password }) => importer.reply('password', password),
    'import:answer': ({ choices }) => importer.reply('choices', choices),
    'import:try-edits': ({ part, edits }) => importer.tryEdits(part, edits),
    'import:confirm': (confirmation) => importer.reply('confirmation', confirmation),
    'import:try-holdings': (choices) => importer.tryHoldings(choices),
    'import:confirm-holdings': (confirmation) => importer.reply('holdings', confirmation),
    'import:dismiss': () => importer.dismiss(),
  };
}
