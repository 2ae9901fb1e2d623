export interface Account {
  name: string;
  number: string;
  /** The balance of a fresh bank, where the seeded history ends. */
  openingMinor: number;
}

export const SALARY: Account = { name: 'Salary Account', number: '50100234564821', openingMinor: 6_84_250_75 };
export const SAVINGS: Account = { name: 'Savings Account', number: '50100234567395', openingMinor: 42_180_50 };
export const ACCOUNTS = [SALARY, SAVINGS];

export const OPENING_GOLD_UNITS = 8_5000;
export const OPENING_LOAN_MINOR = 4_12_300_00;
export const CARD_MINIMUM_MINOR = 925_00;

/** One bill: a biller with two connections appears twice. */
export interface Connection {
  biller: string;
  category: string;
  nickname: string;
  consumerNumber: string;
  billedMinor: number;
  dueInDays: number;
  autopay: boolean;
}

function connection(
  biller: string,
  category: string,
  nickname: string,
  consumerNumber: string,
  billedMinor: number,
  dueInDays: number,
): Connection {
  return { biller, category, nickname, consumerNumber, billedMinor, dueInDays, autopay: false };
}

export const CARD = connection('Credit Card', 'Credit card', 'Platinum', 'XXXX6042', 18_450_00, 12);
export const LOAN = connection('Car Loan', 'Loan', 'EMI', 'LN20458817', 14_250_00, 10);

export const CONNECTIONS: Connection[] = [
  connection('Adani Power', 'Electricity', 'Flat', '152839471', 1_840_00, 6),
  connection('Tata Power', 'Electricity', 'Home', '900012345678', 2_315_00, 8),
  connection('Tata Power', 'Electricity', 'Shop', '900087654321', 4_760_00, 14),
  connection('Airtel', 'Mobile', 'Postpaid', '9867054321', 706_82, 4),
  connection('Jio', 'Mobile', 'Amma', '7021098765', 399_00, 16),
  connection('Mahanagar Gas', 'Gas', 'Kitchen', '210045678912', 862_50, 11),
  connection('BMC Water', 'Water', 'Society', 'KW4471902', 540_00, 18),
  { ...connection('ACT Fibernet', 'Broadband', 'Wi-Fi', '108833452', 1_178_82, 9), autopay: true },
  connection('Tata Play', 'DTH', 'TV', '1304857762', 450_00, 13),
  connection('LIC', 'Insurance', 'Policy', '884512367', 3_250_00, 20),
  CARD,
  LOAN,
];

export const PRIYA = { name: 'Priya Sharma', accountNumber: '50100987657310', ifsc: 'HDFC0001234' };
export const RAHUL_VERMA = { name: 'Rahul Verma', accountNumber: '30456789012', ifsc: 'SBIN0004567' };
export const LANDLADY = { name: 'Sunita Deshpande', accountNumber: '917010045672', ifsc: 'UTIB0000373' };
const RAHUL_MEHTA = { name: 'Rahul Mehta', accountNumber: '002401556688', ifsc: 'ICIC0000024' };
export const OPENING_PAYEES = [PRIYA, RAHUL_VERMA, RAHUL_MEHTA, LANDLADY];

export const OPENING_PROFILE = {
  phone: '9820012345',
  email: 'ananya.iyer@example.com',
  address: 'B-702, Palm Grove, Andheri West, Mumbai 400053',
};
