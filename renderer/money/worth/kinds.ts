import {
  Banknote,
  BriefcaseBusiness,
  ChartLine,
  ChartPie,
  Coins,
  CreditCard,
  HandCoins,
  Handshake,
  House,
  Landmark,
  Package,
  PiggyBank,
  Repeat,
  Umbrella,
  Vault,
  type LucideIcon,
} from 'lucide-react';
import type { WorthKind } from '../../../shared/books/worth.ts';
import { t } from '../../../shared/language.ts';

interface KindLook {
  icon: LucideIcon;
  /** What its value is called in a form. */
  value: string;
  example: string;
  /** What it is counted in, if it may be typed as a quantity and a price. */
  unit?: 'unit' | 'share' | 'gram';
}

export function kindLooks(): Record<WorthKind, KindLook> {
  return {
    bank: { icon: Landmark, value: t`Balance`, example: t`Salary account` },
    cash: { icon: Banknote, value: t`Amount`, example: t`Cash at home` },
    fd: { icon: Vault, value: t`Balance`, example: t`SBI fixed deposit` },
    rd: { icon: Repeat, value: t`Balance`, example: t`Post office RD` },
    ppf: { icon: PiggyBank, value: t`Balance`, example: t`PPF at SBI` },
    epf: { icon: BriefcaseBusiness, value: t`Balance`, example: 'EPF' },
    nps: { icon: Umbrella, value: t`Value|worth`, example: t`NPS Tier I` },
    fund: { icon: ChartPie, value: t`Value|worth`, example: t`Index fund`, unit: 'unit' },
    share: { icon: ChartLine, value: t`Value|worth`, example: t`Demat account`, unit: 'share' },
    gold: { icon: Coins, value: t`Value|worth`, example: t`Jewellery`, unit: 'gram' },
    property: { icon: House, value: t`Value|worth`, example: t`Our flat` },
    lent: { icon: Handshake, value: t`Owed to you`, example: t`Lent to a cousin` },
    other: { icon: Package, value: t`Value|worth`, example: t`Car` },
    card: { icon: CreditCard, value: t`Amount owed`, example: t`Travel card` },
    loan: { icon: HandCoins, value: t`Amount owed`, example: t`Home loan` },
    borrowed: { icon: Handshake, value: t`Amount owed`, example: t`Borrowed from my father` },
  };
}

interface UnitLabels {
  number: string;
  orNumber: string;
  price: string;
  held: (units: number) => string;
}

export function unitLabels(kind: WorthKind): UnitLabels {
  const labels: Record<NonNullable<KindLook['unit']>, UnitLabels> = {
    unit: {
      number: t`Number of units`,
      orNumber: t`Or the number of units`,
      price: t`And the price of one unit`,
      held: (units) => t`${units} units`,
    },
    share: {
      number: t`Number of shares`,
      orNumber: t`Or the number of shares`,
      price: t`And the price of one share`,
      held: (units) => t`${units} shares`,
    },
    gram: {
      number: t`Number of grams`,
      orNumber: t`Or the number of grams`,
      price: t`And the price of one gram`,
      held: (units) => t`${units} grams`,
    },
  };
  return labels[kindLooks()[kind].unit ?? 'unit'];
}
