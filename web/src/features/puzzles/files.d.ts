/** Written by `tools/puzzles-plugin.ts`. */
declare module 'virtual:puzzles' {
  interface Files {
    loadIndex: () => Promise<{ default: import('./puzzle').IndexFile }>;
    parts: (import('./puzzle').PartHead & { load: () => Promise<{ default: string[] }> })[];
  }
  const files: Record<import('../../core/rules').Variant, Files>;
  export default files;
}
