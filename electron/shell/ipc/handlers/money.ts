import { transactionList } from '../../../books/queries/transaction-list.ts';
import { askForFiles, askWhereToSave } from '../../windows/file-dialogs.ts';
import type { Handlers } from '../serve.ts';
import type { MainWindow } from '../../windows/main-window.ts';
import type { Vault } from '../../data/vault.ts';

const STATEMENTS = {
  name: 'Statements',
  extensions: [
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
  ],
};

export function moneyHandlers(vault: Vault, main: MainWindow): Handlers<'money' | 'import'> {
  return {
    'money:books': ({ mode }) => vault.books.setMode(mode),
    'money:overview': ({ mode }) => vault.books.overview(mode),
    'money:spending': (filter) => vault.books.spending(filter),
    'money:transactions': async (page) => transactionList(await vault.books.snapshot(page.filter.mode), page),
    'money:account': ({ accountId, changes }) => vault.books.changeAccount(accountId, changes),
    'money:undo': ({ importId }) => vault.books.undo(importId),

    'money:export': async (filter) => {
      const name = `finpilot-${filter.mode}-transactions`;
      const file = await askWhereToSave(main.window, name, { name: 'CSV', extensions: ['csv'] });
      if (file !== null) await vault.books.export(filter, file);
      return file;
    },

    'import:choose': async () => {
      const paths = await askForFiles(main.window, STATEMENTS);
      vault.importer.add(paths.map((path) => ({ path })));
    },
    'import:file': (file) => vault.importer.add([file]),
    'import:password': ({ password }) => vault.importer.reply('password', password),
    'import:answer': ({ choices }) => vault.importer.reply('choices', choices),
    'import:try-edits': ({ part, edits }) => vault.importer.tryEdits(part, edits),
    'import:confirm': (confirmation) => vault.importer.reply('confirmation', confirmation),
    'import:try-holdings': (choices) => vault.importer.tryHoldings(choices),
    'import:confirm-holdings': (confirmation) => vault.importer.reply('holdings', confirmation),
    'import:dismiss': () => vault.importer.dismiss(),
  };
}
