declare module '*?page-script' {
  /** One self-contained expression that evaluates to the module's exports. See page-script-plugin.ts. */
  const source: string;
  export default source;
}
