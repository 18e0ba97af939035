// What the phone app defines before a page's first script, so that Capacitor and its plugins' own JavaScript run unchanged.
import type { FakePlugin } from './fake-radio';

export interface Outcome {
  data?: unknown;
  error?: { message: string; code?: string };
}

export interface BridgeScope {
  /** Carries a call to the fake plugins. */
  callNative: (plugin: string, method: string, options: unknown) => Promise<Outcome>;
  /** Delivers a plugin's event, and says whether anybody listened. */
  emitNative: (plugin: string, event: string, data?: object) => boolean;
}

export const methodsOf = (plugins: Record<string, FakePlugin>): Record<string, string[]> =>
  Object.fromEntries(Object.entries(plugins).map(([name, plugin]) => [name, Object.keys(plugin)]));

export async function callPlugin(plugin: FakePlugin | undefined, method: string, options: unknown): Promise<Outcome> {
  try {
    // The real bridge carries JSON.
    return { data: await plugin?.[method]?.(JSON.parse(JSON.stringify(options ?? {})) as never) };
  } catch (error) {
    const { message, code } = error as Error & { code?: string };
    return { error: { message, code } };
  }
}

/** It is sent to the page as text, and so uses nothing from outside itself. */
export function installBridge({ system, methods }: { system: 'android' | 'ios'; methods: Record<string, string[]> }): void {
  const scope = globalThis as unknown as BridgeScope;
  const listeners = new Map<string, { plugin: string; event: string; callback: (data?: object) => void }>();
  let lastId = 0;
  const Capacitor = {
    getPlatform: () => system,
    PluginHeaders: Object.entries(methods).map(([name, names]) => ({
      name,
      methods: [{ name: 'addListener' }, { name: 'removeListener' }, ...names.map((method) => ({ name: method, rtype: 'promise' }))],
    })),
    async nativePromise(plugin: string, method: string, options: unknown) {
      const { data, error } = await scope.callNative(plugin, method, options);
      if (error) throw Object.assign(new Error(), error);
      return data;
    },
    nativeCallback(plugin: string, method: string, options: { eventName: string; callbackId: string }, callback: () => void) {
      if (method === 'removeListener') return listeners.delete(options.callbackId);
      listeners.set(String(++lastId), { plugin, event: options.eventName, callback });
      void scope.callNative(plugin, method, options);
      return String(lastId);
    },
  };
  scope.emitNative = (plugin, event, data) => {
    const found = [...listeners.values()].filter((listener) => listener.plugin === plugin && listener.event === event);
    for (const { callback } of found) callback(data);
    return found.length > 0;
  };
  // Capacitor tells the systems apart by these.
  Object.assign(scope, { Capacitor }, system === 'android' ? { androidBridge: {} } : { webkit: { messageHandlers: { bridge: {} } } });
}
