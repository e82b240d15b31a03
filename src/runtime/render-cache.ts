import type { Context } from './context.js';

/** The context in which every sandbox keeps its renders in `directory`, if there is one. */
export async function keepingRenders(context: Context, directory: string | undefined): Promise<Context> {
  if (directory === undefined) return context;
  const [{ RenderCaching }, { RenderCache }, { isKeepable }] = await Promise.all([
    import('../deployment/caching-sandbox.js'),
    import('../host/render-cache.js'),
    import('../render/keepable.js'),
  ]);
  const cache = await RenderCache.open(directory, context.checkout);
  const caching = new RenderCaching(cache, isKeepable);
  return { ...context, withRenderCache: (sandbox, use) => use(caching.around(sandbox)).finally(() => cache.trim()) };
}
