export const API = '/netbanking/api';
export const BASE = '/netbanking/app';
export const HOME = `${BASE}/home`;
