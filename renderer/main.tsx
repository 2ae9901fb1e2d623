import { mount } from './mount.tsx';
import { App } from './app/app.tsx';
import { connect } from './state/app-store.ts';

connect();
mount(<App />);
