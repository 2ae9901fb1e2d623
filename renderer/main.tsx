import { mount } from './mount.tsx';
import { App } from './app/app.tsx';
import { connect } from './state/app-store.ts';
import { readRepliesAloud } from './voice/read-replies.ts';

connect();
readRepliesAloud();
mount(<App />);
