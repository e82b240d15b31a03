import type { Value } from '../../kubernetes/values.js';
import { at, entriesAt, listAt, textAt, textsAt } from '../../yaml/data-access.js';
import { inlineValues } from '../controllers/inline-values.js';
import type { KustomizationData } from '../kustomize/edit.js';

type Texts = Readonly<Record<string, string>>;

/** The fields that a Kustomization or a post-renderer writes into a kustomization. */
export interface Overrides {
  /** These replace the file's own. */
  readonly replaced: Readonly<Record<string, string | readonly string[]>>;
  readonly patches: readonly { readonly patch: string; readonly target?: Texts }[];
  readonly components: readonly string[];
  readonly images: readonly Texts[];
}

const REPLACED = { targetNamespace: 'namespace', namePrefix: 'namePrefix', nameSuffix: 'nameSuffix' };
const SELECTOR = ['group', 'version', 'kind', 'name', 'namespace', 'labelSelector', 'annotationSelector'];
const IMAGE = ['name', 'newName', 'newTag', 'digest'];

/** Flux drops any other field of the file, for which Kustomize would refuse it. */
const KNOWN_FIELD =
  /^(apiVersion|kind|metadata|openapi|name(Prefix|Suffix|space)|common(Labels|Annotations)|labels|patches(StrategicMerge|Json6902)?|images|imageTags|replacements|replicas|vars|sortOptions|resources|components|crds|bases|(configMap|secret)Generator|helm(Globals|Charts|ChartInflationGenerator)|generatorOptions|configurations|generators|transformers|validators|buildMetadata)$/i;

export function overridesOf(spec: unknown): Overrides {
  const replaced: Record<string, string | string[]> = {};
  for (const [field, key] of Object.entries(REPLACED)) {
    const value = textAt(spec, field);
    if (value) replaced[key] = value;
  }
  if (textsAt(spec, 'buildMetadata').length > 0) replaced.buildMetadata = textsAt(spec, 'buildMetadata');
  // The last two are fields of the beta versions of the API.
  const patches = [
    ...listAt(spec, 'patches').map((entry) => patchOf(textAt(entry, 'patch'), at(entry, 'target'))),
    ...listAt(spec, 'patchesStrategicMerge').map((entry) => patchOf(inlineValues(entry), undefined)),
    ...listAt(spec, 'patchesJson6902').map((entry) => patchOf(inlineValues(at(entry, 'patch')), at(entry, 'target'))),
  ];
  const images = listAt(spec, 'images').map((image) => textsOf(image, IMAGE));
  return { replaced, patches, components: textsAt(spec, 'components'), images };
}

export function overridesNothing({ replaced, patches, components, images }: Overrides): boolean {
  return Object.keys(replaced).length + patches.length + components.length + images.length === 0;
}

/** The fields go into the file itself, so a Flux patch runs before the file's own namespace, prefix and images. */
export function withOverrides(written: KustomizationData, overrides: Overrides): KustomizationData {
  const appended = (key: string, items: readonly Value[]): Value[] => [...[written[key] ?? []].flat(), ...items];
  const images = listAt(written, 'images').map((image) =>
    textsOf(
      image,
      entriesAt(image).map(([key]) => key),
    ),
  );
  for (const image of overrides.images) {
    const index = images.findIndex(({ name }) => name === image.name);
    const replacesVersion = 'newTag' in image || 'digest' in image;
    const kept = Object.entries(images[index] ?? {}).filter(
      ([key]) => !replacesVersion || !/^(newTag|digest)$/.test(key),
    );
    images[index === -1 ? images.length : index] = { ...Object.fromEntries(kept), ...image };
  }
  return {
    ...Object.fromEntries(Object.entries(written).filter(([key]) => KNOWN_FIELD.test(key))),
    ...overrides.replaced,
    resources: appended('resources', []),
    patches: appended('patches', overrides.patches),
    components: appended('components', overrides.components),
    images,
  };
}

function patchOf(patch: string | undefined, target: unknown): Overrides['patches'][number] {
  return { patch: patch ?? '', ...(target ? { target: textsOf(target, SELECTOR) } : {}) };
}

function textsOf(data: unknown, keys: readonly string[]): Texts {
  return Object.fromEntries(keys.flatMap((key) => (textAt(data, key) ? [[key, textAt(data, key) ?? '']] : [])));
}
