export const MIN_PASSPHRASE_LENGTH = 8;
