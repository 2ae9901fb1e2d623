import './no-eval.ts';
import { mount } from './mount.tsx';
import { App } from './app/app.tsx';
import { catchLostFocus } from './app/lost-focus.ts';
import { attach } from './assistant/attachments.ts';
import { takeDroppedFiles } from './money/import/dropping/dropped-files.ts';
import { connect } from './state/app-store.ts';
import { keepUnfinishedWork } from './unlock/unfinished.ts';
import { readRepliesAloud } from './voice/read-replies.ts';

connect();
catchLostFocus();
keepUnfinishedWork();
readRepliesAloud();
takeDroppedFiles(attach);
mount(<App />);
