// keytar is optional, so its own types may not be installed, and the code has to check the same way without them.
declare module 'keytar' {
  /** It is CommonJS: under Node's ES modules, only the default export carries all of its functions. */
  const keytar: {
    getPassword: (service: string, account: string) => Promise<string | null>;
    setPassword: (service: string, account: string, password: string) => Promise<void>;
    deletePassword: (service: string, account: string) => Promise<boolean>;
  };
  export default keytar;
}
