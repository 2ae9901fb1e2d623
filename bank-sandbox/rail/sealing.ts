// The page encrypts each request's body, and the server decrypts it. A new IV makes no two bodies alike.
const IV_BYTES = 12;

const toBase64 = (bytes: Iterable<number>): string => btoa(String.fromCharCode(...bytes));
const fromBase64 = (text: string): Uint8Array<ArrayBuffer> => Uint8Array.from(atob(text), (char) => char.charCodeAt(0));

function importKey(key: string): Promise<CryptoKey> {
  return crypto.subtle.importKey('raw', fromBase64(key), 'AES-GCM', false, ['encrypt', 'decrypt']);
}

export function newKey(): string {
  return toBase64(crypto.getRandomValues(new Uint8Array(32)));
}

export async function seal(key: string, json: string): Promise<string> {
  const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
  const sealed = await crypto.subtle.encrypt(
    { name: 'AES-GCM', iv },
    await importKey(key),
    new TextEncoder().encode(json),
  );
  return JSON.stringify({ encryptedData: toBase64([...iv, ...new Uint8Array(sealed)]) });
}

/** Rejects anything that `seal` did not make with this key. */
export async function unseal(key: string, body: string): Promise<string> {
  const bytes = fromBase64((JSON.parse(body) as { encryptedData: string }).encryptedData);
  const iv = bytes.slice(0, IV_BYTES);
  const json = await crypto.subtle.decrypt({ name: 'AES-GCM', iv }, await importKey(key), bytes.slice(IV_BYTES));
  return new TextDecoder().decode(json);
}
