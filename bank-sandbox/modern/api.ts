import { Client } from '../single-page/browser/client.ts';

export const api = new Client('/api');
