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

interface KindLook {
  icon: LucideIcon;
  /** What its value is called in a form. */
  value: string;
  example: string;
  /** What it is counted in, if it may be typed as a quantity and a price. */
  unit?: string;
}

export const KINDS: Record<WorthKind, KindLook> = {
  bank: { icon: Landmark, value: 'Balance', example: 'Salary account' },
  cash: { icon: Banknote, value: 'Amount', example: 'Cash at home' },
  fd: { icon: Vault, value: 'Balance', example: 'SBI fixed deposit' },
  rd: { icon: Repeat, value: 'Balance', example: 'Post office RD' },
  ppf: { icon: PiggyBank, value: 'Balance', example: 'PPF at SBI' },
  epf: { icon: BriefcaseBusiness, value: 'Balance', example: 'EPF' },
  nps: { icon: Umbrella, value: 'Value', example: 'NPS Tier I' },
  fund: { icon: ChartPie, value: 'Value', example: 'Index fund', unit: 'unit' },
  share: { icon: ChartLine, value: 'Value', example: 'Demat account', unit: 'share' },
  gold: { icon: Coins, value: 'Value', example: 'Jewellery', unit: 'gram' },
  property: { icon: House, value: 'Value', example: 'Our flat' },
  lent: { icon: Handshake, value: 'Owed to you', example: 'Lent to a cousin' },
  other: { icon: Package, value: 'Value', example: 'Car' },
  card: { icon: CreditCard, value: 'Amount owed', example: 'Travel card' },
  loan: { icon: HandCoins, value: 'Amount owed', example: 'Home loan' },
  borrowed: { icon: Handshake, value: 'Amount owed', example: 'Borrowed from my father' },
};
