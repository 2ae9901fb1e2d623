import { mount } from './mount.tsx';
import { App } from './app/app.tsx';
import { takeDroppedFiles } from './money/dropped-files.ts';
import { connect } from './state/app-store.ts';
import { readRepliesAloud } from './voice/read-replies.ts';

connect();
readRepliesAloud();
takeDroppedFiles();
mount(<App />);
