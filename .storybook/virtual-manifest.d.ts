/** Made by scripts/build/virtual-modules.ts. */
declare module 'virtual:manifest' {
  const manifest: {
    modules: { declarations: { members: unknown[]; events: { name: string }[] }[] }[];
  };
  export default manifest;
}
