export const BANK_NAME = 'Gulmohar Bank';
export const PRACTICE_NOTICE = 'Practice bank, no real money';
export const CUSTOMER_NAME = 'Ananya Iyer';
export const GOLD_PAYEE = 'Digital Gold';
export const DEPOSIT_PAYEE = 'Fixed Deposit';
export const HOME_BRANCH = {
  name: 'Andheri West',
  address: '14 Link Road, Andheri West, Mumbai 400053',
  ifsc: 'GULM0000214',
};

export function lastFour(accountNumber: string): string {
  return accountNumber.slice(-4);
}
