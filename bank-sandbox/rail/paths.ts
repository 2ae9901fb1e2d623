export const API = '/gateway';
export const BASE = '/retail';
export const HOME = `${BASE}/dashboard`;
