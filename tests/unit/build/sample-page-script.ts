import { z } from 'zod';

export function double(value: unknown): number {
  return z.number().parse(value) * 2;
}
