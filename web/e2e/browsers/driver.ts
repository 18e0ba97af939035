/** The little that the tests need of a browser with one tab. */
export interface Driver {
  goto: (url: string) => Promise<void>;
  /** Runs a JavaScript expression in the page, and waits for it if it is a promise. */
  evaluate: (expression: string) => Promise<unknown>;
  click: (x: number, y: number) => Promise<void>;
  chooseFile: (path: string) => Promise<void>;
  screenshot: () => Promise<Uint8Array>;
  /** Leaves a blank tab, and of the page nothing but what it stored. */
  restart: () => Promise<void>;
  close: () => Promise<void>;
}
