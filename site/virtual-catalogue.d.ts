/** Made from the custom elements manifest by scripts/build/virtual-modules.ts. */
declare module 'virtual:catalogue' {
  const entries: import('./catalogue-entry.js').Entry[];
  export default entries;
}
