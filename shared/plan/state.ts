import { z } from 'zod';
import { LANGUAGES, t } from '../language.ts';
import { modeSchema } from '../banks/mode.ts';
import type { Mode } from '../banks/sites.ts';
import { filledSchema } from './filled.ts';
import { inputsSchema, originsSchema } from './inputs.ts';
import type { Parts, Split } from './parts.ts';
import { GUARDRAILS, type GuardrailId } from './rules.ts';
import { SAMPLES, type SampleId } from './samples.ts';

export const STEPS = ['household', 'goals', 'diagnosis', 'design', 'implementation', 'summary'] as const;
export type Step = (typeof STEPS)[number];

export function stepNames(): Record<Step, string> {
  return {
    household: t`Household`,
    goals: t`Goals`,
    diagnosis: t`Diagnosis`,
    design: t`Design`,
    implementation: t`Implementation`,
    summary: t`Summary`,
  };
}

export const stepSchema = z.enum(STEPS);

const sampleSchema = z.enum(Object.keys(SAMPLES) as SampleId[]);
export const startSchema = z.union([sampleSchema, z.literal('blank')]);

const verdictSchema = z.object({
  id: z.enum(Object.keys(GUARDRAILS) as GuardrailId[]),
  pass: z.boolean(),
  /** What was checked, or what is wrong. */
  detail: z.string(),
});
export type GuardrailResult = z.infer<typeof verdictSchema>;

/** The one object that a plan is. Only the orchestrator makes one. */
export const financialStateSchema = z.object({
  version: z.literal(2),
  /** Its parts were worked out by an earlier release's rules, and stay as they were until it is changed. */
  outdated: z.boolean(),
  /** Of its sentences. */
  language: z.enum(LANGUAGES),
  mode: modeSchema,
  sample: sampleSchema.nullable(),
  /** The day of the household's figures, from which the goals' months are counted. */
  asOf: z.iso.date(),
  /** The day from which ages, and the years left of bills, are moved on each year. */
  agesAsOf: z.iso.date(),
  inputs: inputsSchema,
  origins: originsSchema,
  /** Absent until it has been filled from the books. */
  filled: filledSchema.optional(),
  /** How many steps the user has cleared. The third is their word to proceed. */
  cleared: z.int().min(0).max(6),
  /** Guardrail G6 holds these to their schemas, so that one which does not fit is shown as a failure. */
  parts: z.custom<Partial<Parts>>((parts) => typeof parts === 'object' && parts !== null),
  /** Empty until the user says proceed. */
  guardrails: z.array(verdictSchema),
  /** A model's wording of the summary's narrative, which passed the guardrails. */
  reworded: z.string().nullable(),
});
export type FinancialState = z.infer<typeof financialStateSchema>;

/** A plan whose parts are all worked out, which happens once the user has read the diagnosis and said to proceed. */
export type DesignedState = FinancialState & { parts: Parts };

export function isDesigned(state: FinancialState): state is DesignedState {
  return state.parts.summary !== undefined;
}

/** The user has said to proceed. Such a plan has no design while it lacks a figure. */
export function hasProceeded({ cleared }: FinancialState): boolean {
  return cleared > STEPS.indexOf('diagnosis');
}

export interface StepStatus {
  step: Step;
  status: 'blocked' | 'open' | 'cleared';
  /** Why a blocked step cannot be opened, or why an open one cannot be cleared yet. */
  because: string | null;
}

export interface Plan {
  id: number;
  updatedAt: string;
  state: FinancialState;
  steps: StepStatus[];
}

export interface PastPlan {
  id: number;
  updatedAt: string;
  mode: Mode;
  name: string;
  sample: SampleId | null;
  /** Null if the user never said to proceed after the diagnosis. */
  allocation: Split | null;
}

/** One thing as the plan has it, and as it would be. */
export interface Effect {
  name: string;
  now: string;
  then: string;
  change: 'better' | 'worse' | 'same';
}

export interface ScenarioAnswer {
  /** Null where the question is not one of yes or no. */
  verdict: 'yes' | 'at-a-cost' | 'no' | null;
  headline: string;
  details: string[];
  /** The month's pool, each debt, the buffer, every goal, and retirement. */
  effects: Effect[];
}
