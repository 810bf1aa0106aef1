// Rolldown makes a file for each set of screens that share some code, and most of those are tiny.
// A first visit stores every file, so this joins them, where that adds least to what a screen loads.
import { build, type InlineConfig, type Plugin, type PluginOption, type Rolldown } from 'vite';

export interface Chunk {
  name: string;
  modules: string[];
  size: number;
  imports: Set<Chunk>;
  /** The modules in it that are loaded on demand. */
  entries: string[];
}

export interface ChunkRule {
  /** How many scripts there are, with the launch script and the data. */
  most: number;
  /** Screens that a launch may open on. They load nothing that they do not need. */
  firstScreens: RegExp;
  /** Game data, which keeps files of its own, and loads only with what needs it. */
  data: RegExp;
}

/** The chunk, and all that loads with it. */
function loadedWith(chunk: Chunk): Set<Chunk> {
  const all = new Set([chunk]);
  for (const each of all) for (const other of each.imports) all.add(other);
  return all;
}

function isData({ modules }: Chunk, rule: ChunkRule): boolean {
  return modules.some((id) => rule.data.test(id));
}

/** What joining would add to all that is loaded on demand. Infinity if they may not join. */
function costOf(a: Chunk, b: Chunk, loads: Map<Chunk, Set<Chunk>>, rule: ChunkRule): number {
  const both = new Set([...(loads.get(a) ?? []), ...(loads.get(b) ?? [])]);
  let cost = 0;
  for (const [chunk, loaded] of loads) {
    if (!loaded.has(a) && !loaded.has(b)) continue;
    // Files that imported each other would run in the wrong order.
    if (both.has(chunk) && chunk !== a && chunk !== b) return Infinity;
    if ([...both].some((each) => !loaded.has(each) && isData(each, rule))) return Infinity;
    let added = 0;
    for (const each of both) if (!loaded.has(each)) added += each.size;
    if (added > 0 && chunk.modules.some((id) => rule.firstScreens.test(id))) return Infinity;
    // Squared, so that no one dialog is made to load a whole screen.
    cost += added ** 2 * chunk.entries.length;
  }
  return cost;
}

/** A file keeps the name of a first screen, or else of something that is loaded on demand. */
function rankOf({ modules, entries }: Chunk, rule: ChunkRule): number {
  return modules.some((id) => rule.firstScreens.test(id)) ? 2 : Math.sign(entries.length);
}

/** Joins the smallest chunk to its cheapest partner, until few enough are left. */
export function joined(launch: Chunk, lazy: Chunk[], rule: ChunkRule): Chunk[] {
  const chunks = new Set(lazy);
  const settled = new Set(lazy.filter((each) => isData(each, rule)));
  for (const chunk of chunks) chunk.imports.delete(launch);
  while (chunks.size + 1 > rule.most) {
    const [small] = [...chunks]
      .filter((each) => !settled.has(each))
      .sort((a, b) => a.size - b.size);
    if (!small) break;
    const loads = new Map([...chunks].map((each) => [each, loadedWith(each)]));
    const [best] = [...chunks]
      .filter((each) => each !== small && !isData(each, rule))
      .map((partner) => ({ partner, cost: costOf(small, partner, loads, rule) }))
      .filter(({ cost }) => cost < Infinity)
      .sort((a, b) => a.cost - b.cost);
    if (!best) {
      settled.add(small);
      continue;
    }
    const { partner } = best;
    if (rankOf(small, rule) > rankOf(partner, rule)) partner.name = small.name;
    partner.modules.push(...small.modules);
    partner.entries.push(...small.entries);
    partner.size += small.size;
    chunks.delete(small);
    for (const each of small.imports) partner.imports.add(each);
    for (const each of chunks) if (each.imports.delete(small)) each.imports.add(partner);
    partner.imports.delete(partner);
  }
  return [launch, ...chunks];
}

/** Only a build knows what is left after tree shaking, so a quick one comes first. */
async function trialChunks(
  { root, resolve }: InlineConfig,
  compiler: PluginOption,
): Promise<[Chunk, ...Chunk[]]> {
  const { output } = (await build({
    root,
    resolve,
    configFile: false,
    logLevel: 'error',
    plugins: [
      compiler,
      { name: 'no-styles', load: { filter: { id: /\.css$/ }, handler: () => '' } },
    ],
    build: { write: false, modulePreload: false, reportCompressedSize: false },
  })) as Rolldown.RolldownOutput;
  const files = output
    .filter((each) => each.type === 'chunk')
    .sort((a, b) => Number(b.isEntry) - Number(a.isEntry));
  const chunks = new Map<string, Chunk>();
  for (const { fileName, name, moduleIds, code, facadeModuleId, isDynamicEntry } of files) {
    const entries = isDynamicEntry ? [facadeModuleId ?? name] : [];
    chunks.set(fileName, {
      name,
      modules: [...moduleIds],
      size: code.length,
      imports: new Set(),
      entries,
    });
  }
  for (const { fileName, imports } of files)
    for (const other of imports.flatMap((each) => chunks.get(each) ?? []))
      chunks.get(fileName)?.imports.add(other);
  return [...chunks.values()] as [Chunk, ...Chunk[]];
}

/** @param compiler The plugins that decide which modules there are. */
export function fewChunks(compiler: PluginOption, rule: ChunkRule): Plugin {
  return {
    name: 'few-chunks',
    apply: 'build',
    async config(config) {
      const [launch, ...lazy] = await trialChunks(config, compiler);
      // The launch script is a group too, since with any group Rolldown would split it up.
      const groups = joined(launch, lazy, rule).map(({ name, modules }) => {
        const own = new Set(modules);
        return { name, test: (id: string) => own.has(id) };
      });
      const codeSplitting = { groups, includeDependenciesRecursively: false };
      // Code that is loaded on demand may share files with its users, by design.
      const checks = { ineffectiveDynamicImport: false };
      const output = { codeSplitting };
      return { build: { rolldownOptions: { preserveEntrySignatures: false, checks, output } } };
    },
    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && file.isEntry && file.imports.length > 0)
          this.error(
            `The launch script needs ${file.imports.join(', ')}, which the trial build did not see.`,
          );
    },
  };
}
