/** The three parts of the surplus, in the order and the colours that every picture gives them. */
export const SHARES = [
  { part: 'buffer', name: 'Buffer', colour: 'blue' },
  { part: 'debt', name: 'Extra to debt', colour: 'orange' },
  { part: 'invest', name: 'Investing', colour: 'green' },
] as const;
