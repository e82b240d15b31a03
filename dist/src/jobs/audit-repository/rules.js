export const id = "src/jobs/audit-repository/rules";
export const ids = ["src/jobs/audit-repository/rules"];
export const modules = {

/***/ "./src/jobs/audit-repository/rules/index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RULES: () => (/* binding */ RULES)
});

// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/broken-reference.ts

/** The names under which a post-renderer or a plugin leaves a chart's output for the kustomization beside it. */
const RENDERED = /^"(\.\/)?(all|(helm|rendered)[\w-]*)\.ya?ml" does not exist/;
const brokenReference = {
    meaning: 'A kustomization, chart, module, or Flux or Argo CD object names a file or directory that is not there, or does not parse. Its next build or sync fails.',
    check({ graph, tree }) {
        const isRenderedLater = ({ file, message }) => RENDERED.test(message) && tree.kind((0,paths.childOf)((0,paths.parentOf)(file), 'Chart.yaml')) !== undefined;
        return graph.problems.flatMap((problem) => {
            const { kind, message, file, line } = problem;
            if (kind === 'broken' && !isRenderedLater(problem))
                return { message: `${message} Correct the reference, or remove it.`, file, line, subject: message };
            const cause = kind === 'unresolved' ? /^The file does not parse \(.*\)(?=, so )/s.exec(message)?.[0] : undefined;
            return cause ? { message: `${cause}, so its references cannot be followed.`, file, line, subject: 'syntax' } : [];
        });
    },
};

;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/bypass-actor.ts
const bypassActor = {
    meaning: "Someone may bypass the default branch's reviews, checks, or ban on force pushes and deletion. Take automation off the bypass list. GitHub shows a ruleset's list only to a token that may edit it, so the summary says where it is unknown.",
    check({ policy: { protection } }) {
        if (!protection)
            return [];
        return protection.bypasses
            .filter(({ actors }) => actors.length > 0)
            .map(({ of, actors, isComplete }) => ({
            message: `On ${protection.branch}, ${of} can be bypassed by ${actors.join(', ')}${isComplete ? '' : ', and perhaps by others that the token cannot see'}.`,
            subject: of,
        }));
    },
};

// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/cluster-layout.ts



const clusterLayout = {
    meaning: "A manifest lies above the directories of the cluster layout, or such a directory is named after no environment. Move it, or set `scope.cluster-layout` and `environments` to what you use. Common bases, and a cluster's kustomization that gathers its environments, may lie anywhere.",
    check({ layout, graph }) {
        const { environments, units, readers } = graph;
        const aggregators = new Set(units.filter(({ type, path, uses }) => type === 'kustomize' &&
            uses.some((used) => (0,file_tree.isWithin)(used.path, path) && layout.ofDirectory(used.path).complete)));
        return layout.manifests.flatMap((file) => {
            const { complete, aside, environment, directory } = layout.ofFile(file);
            if (complete) {
                if (environment === undefined || environments.isPlausible(environment))
                    return [];
                const message = `${directory} is where an environment belongs in ${layout.pattern}, but ${(0,phrases.quote)(environment)} is none of ${environments.names.join(', ')}. Rename it, or add it to "environments" in the configuration.`;
                return [{ message, file, subject: 'name', group: directory }];
            }
            if (aside || readers.of(file, false).some((reader) => aggregators.has(reader)))
                return [];
            const message = `${file} lies above the directories of ${layout.pattern}. Move it into one, or into a common base.`;
            return [{ message, file, subject: 'depth', group: (0,paths.parentOf)(file) }];
        });
    },
};

// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/jobs/audit-repository/overlays.ts
var overlays = __webpack_require__("./src/jobs/audit-repository/overlays.ts");
// EXTERNAL MODULE: ./src/jobs/audit-repository/overrides.ts
var overrides = __webpack_require__("./src/jobs/audit-repository/overrides.ts");
;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/common-override.ts




const commonOverride = {
    meaning: 'Every overlay of a base sets a field to the same value, which belongs in the base. Image tags and digests do not count: they are equal after each promotion.',
    async check(audited) {
        const { units, environments } = audited.graph;
        const includers = new Map();
        for (const unit of units.filter(({ type }) => type === 'kustomize'))
            for (const base of basesOf(unit))
                (0,multimap.append)(includers, base, unit);
        const isOverlay = ({ path }) => environments.locate(path).environment !== undefined;
        const families = [...includers].filter(([, overlays]) => overlays.length > 1 && overlays.every(isOverlay));
        const loaded = await (0,overlays.loadOverlays)(audited, new Set(families.flatMap(([, overlays]) => overlays)));
        // Overlays that share several bases are judged once.
        const judged = new Set();
        return families.flatMap(([base, overlays]) => {
            if (judged.size === judged.add(overlays.map(({ path }) => path).join('\0')).size)
                return [];
            const [first = [], ...rest] = overlays.map((unit) => (0,overrides.overridesOf)(loaded.get(unit)));
            // One patch file that they all name is written once already.
            const isCommon = ([field, { value, file }]) => rest.every((other) => other.get(field)?.value === value && other.get(field)?.file !== file);
            const common = [...first].filter(isCommon);
            const fields = (0,phrases.listSome)(common.map(([field]) => field), 5);
            const message = `All ${(0,phrases.count)(overlays.length, 'overlay')} of ${base.path} set the same ${fields}. Set that once, in the base.`;
            return common.map(([field, { file, line }]) => ({ message, file, line, subject: field, group: base.path }));
        });
    },
};
/** Among several that it includes, only one that is called a base can take the overlay's settings. */
function basesOf({ uses }) {
    const included = [...new Set(uses)].filter(({ type, standalone }) => type === 'kustomize' && standalone);
    return included.filter(({ path }) => included.length === 1 || /(^|\/)(base|common)$/.test(path));
}

// EXTERNAL MODULE: ./src/jobs/audit-repository/clusters/contents.ts
var contents = __webpack_require__("./src/jobs/audit-repository/clusters/contents.ts");
// EXTERNAL MODULE: ./src/jobs/audit-repository/clusters/foreign-paths.ts
var foreign_paths = __webpack_require__("./src/jobs/audit-repository/clusters/foreign-paths.ts");
// EXTERNAL MODULE: ./src/jobs/audit-repository/clusters/foreign-servers.ts
var foreign_servers = __webpack_require__("./src/jobs/audit-repository/clusters/foreign-servers.ts");
;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/rule.ts
/** The first of the violations that have one file and subject, as when several clusters lead to the same place. */
function distinct(violations) {
    const seen = new Set();
    return violations.filter(({ file, subject }) => seen.size < seen.add(`${file}\0${subject}`).size);
}

;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/cross-cluster-reference.ts





const nameOf = ({ clusterDirectory, directory }) => clusterDirectory ?? directory;
const crossClusterReference = {
    meaning: "One cluster's files, or its Flux or Argo CD object, reach into another cluster's directory or deploy to its server. A change that one cluster's owners approve then changes the other. Move what both need into a common base.",
    async check(audited) {
        if (!audited.layout.inUse)
            return [];
        const paths = (await (0,foreign_paths.foreignPaths)(audited)).map(({ file, line, own, other, path }) => ({
            message: `${nameOf(own)} reaches into ${nameOf(other)}: it reads ${path}. Move what both need into a common base.`,
            file,
            line,
            subject: `${nameOf(own)} ${path}`,
            group: `${file} ${nameOf(own)} ${nameOf(other)}`,
        }));
        const servers = (0,foreign_servers.foreignServers)(audited.layout, await audited.view(contents.clusterContents)).map(({ object, value: { text, file, line }, own, other }) => ({
            message: `The ${object.label} of ${nameOf(own)} deploys to ${(0,phrases.quote)(text.replace(/\/\/[^/]*@/, '//'))}, which is also the server of ${nameOf(other)}. Name this cluster's own.`,
            file,
            line,
            subject: `${nameOf(own)} ${object.label} ${text}`,
        }));
        return distinct([...paths, ...servers]);
    },
};

;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/dead-rule.ts

const deadRule = {
    meaning: 'A line of CODEOWNERS matches no file. If its files have moved, they now belong to someone else. Correct the pattern, or remove the line.',
    check({ ownership: { codeowners, firstMatch, file } }) {
        return codeowners.rules
            .filter((rule) => !firstMatch.has(rule))
            .map(({ pattern, line }) => {
            const hint = /[[{]/.test(pattern) ? ' CODEOWNERS has no ranges in brackets and no choices in braces.' : '';
            const message = `${(0,phrases.quote)(pattern)} matches no file.${hint} Correct it, or remove the line.`;
            return { message, file, line, subject: pattern };
        });
    },
};

// EXTERNAL MODULE: ./src/text/glob.ts
var glob = __webpack_require__("./src/text/glob.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/jobs/audit-repository/workflows/required-checks.ts
var required_checks = __webpack_require__("./src/jobs/audit-repository/workflows/required-checks.ts");
// EXTERNAL MODULE: ./src/jobs/audit-repository/workflows/workflows.ts
var workflows = __webpack_require__("./src/jobs/audit-repository/workflows/workflows.ts");
;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/filtered-required-check.ts





const filteredRequiredCheck = {
    meaning: 'The workflow of a required check has a `paths`, `paths-ignore` or `branches` filter. For a pull request that the filter leaves out it never starts, and the check stays pending for ever. Remove the filter, and skip jobs with `if:` instead.',
    async check(audited) {
        const branch = audited.policy.defaultBranch;
        return (await audited.view(required_checks.requiredChecks)).flatMap(({ name, workflows }) => {
            const starts = workflows.flatMap((workflow) => required_checks.CHANGE_EVENTS.filter((event) => startsForPullRequests(workflow, event)).map((event) => filterOf(workflow, event, branch)));
            const filters = starts.filter((filter) => filter !== undefined);
            if (filters.length < starts.length || filters.some((one) => filters.some((other) => complements(one, other))))
                return [];
            return filters.map(({ workflow: { file, lineOf }, event, key, node }) => ({
                message: `The required check ${(0,phrases.quote)(name)} stays pending for a pull request that on.${event}.${key} leaves out. Remove the filter, and skip jobs with "if:" instead.`,
                file,
                line: lineOf(node),
                subject: `${name} ${event} ${key}`,
                group: file,
            }));
        });
    },
};
/** A push counts where it is not kept to some branches or to tags. */
function startsForPullRequests({ triggers }, event) {
    const trigger = triggers.get(event);
    if (!trigger || event !== 'push')
        return trigger !== undefined;
    const branches = (0,yaml_node.valueAt)(trigger, 'branches');
    return branches
        ? (0,workflows.namesOf)(branches).includes('**')
        : !(0,yaml_node.valueAt)(trigger, 'tags') || !!(0,yaml_node.valueAt)(trigger, 'branches-ignore');
}
function filterOf(workflow, event, branch) {
    const trigger = workflow.triggers.get(event);
    const selects = (patterns) => patterns.findLast((pattern) => (0,glob.compileGlobs)([pattern.replace(/^!/, '')])(branch ?? ''))?.startsWith('!') === false;
    const asksBranch = event !== 'push' && branch !== undefined;
    const leavesOut = {
        paths: (patterns) => !patterns.includes('**') || patterns.some((pattern) => pattern.startsWith('!')),
        'paths-ignore': (patterns) => patterns.length > 0,
        branches: (patterns) => asksBranch && !selects(patterns),
        'branches-ignore': (patterns) => asksBranch && selects(patterns),
    };
    for (const [key, test] of Object.entries(leavesOut)) {
        const node = (0,yaml_node.valueAt)(trigger, key);
        if (node && test((0,workflows.namesOf)(node)))
            return { workflow, event, key, node };
    }
    return undefined;
}
/** A twin workflow that ignores only paths that the first one selects reports the check for all the rest. */
function complements(one, other) {
    const selected = (0,workflows.namesOf)(one.node);
    return (one.key === 'paths' && other.key === 'paths-ignore' && (0,workflows.namesOf)(other.node).every((path) => selected.includes(path)));
}

;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/foreign-secret-path.ts




const DEFAULT_PREFIXES = ['<account>/<cluster>/', '<cluster>/'].flatMap((prefix) => [prefix, `clusters/${prefix}`]);
const keysUnder = (spec) => ['data.*.remoteRef.key', 'dataFrom.*.extract.key', 'dataFrom.*.find.path'].map((path) => `${spec}.${path}`);
const FIELDS = new Map([
    ['ExternalSecret', keysUnder('spec')],
    ['ClusterExternalSecret', keysUnder('spec.externalSecretSpec')],
    ['PushSecret', ['spec.data.*.match.remoteRef.remoteKey']],
]);
const foreignSecretPath = {
    meaning: "An ExternalSecret that a cluster holds or deploys reads outside that cluster's prefix in the secret store. Move the secret, or list the prefix in `audit.secret-prefixes`.",
    async check(audited) {
        const violations = (await audited.view(contents.clusterContents)).flatMap(({ home, objects }) => {
            const prefixes = prefixesOf(home, audited.settings['secret-prefixes'] ?? DEFAULT_PREFIXES);
            const [usual] = prefixes;
            if (usual === undefined)
                return [];
            return objects.flatMap((object) => [...(FIELDS.get(object.id.kind) ?? []).flatMap((path) => object.values(path)), ...searchesOf(object)]
                .filter(({ text }) => !prefixes.some((prefix) => mayLieUnder(text, prefix)))
                .map(({ text, file, line }) => ({
                message: `The ${object.label} of ${home.directory} uses ${(0,phrases.quote)(text)}, outside ${(0,phrases.quote)(usual)}. Move the secret there, or add its prefix to audit.secret-prefixes.`,
                file,
                line,
                subject: `${home.directory} ${object.label} ${text}`,
            })));
        });
        return distinct(violations);
    },
};
/** A `find` without a path searches the whole store, for the names that its expression fits or else for any. */
function searchesOf(object) {
    const spec = object.id.kind === 'ClusterExternalSecret' ? 'spec.externalSecretSpec' : 'spec';
    return (FIELDS.has(object.id.kind) ? object.elements(`${spec}.dataFrom`) : []).flatMap((element, index) => {
        if (!(0,yaml_node.valueAt)(element, 'find') || object.has(`${spec}.dataFrom.${index}.find.path`))
            return [];
        if ((0,yaml_node.valueAt)(element, 'find', 'path'))
            return [];
        const names = (0,yaml_node.textOf)((0,yaml_node.valueAt)(element, 'find', 'name', 'regexp')) ?? '.*';
        return { ...object.place, text: names.replace(/^\^|\\(?=[/.-])/g, '') };
    });
}
/** A template that names a part which the home lacks does not apply to it. */
function prefixesOf(home, templates) {
    const fill = (part, name) => home[name] ?? part;
    return templates.map((template) => template.replace(/<(\w+)>/g, fill)).filter((prefix) => !prefix.includes('<'));
}
/** Only the text before a variable can be judged. */
function mayLieUnder(key, written) {
    const [fixed = '', ...rest] = key
        .replace(/^arn:(?:[^:]*:){4}(?:secret:|parameter)|^\//, '')
        .replace(/^\//, '')
        .split(/\$[{(A-Z]|\{\{/);
    // "eu" must not admit "eu-west/…", but a prefix such as "eu-" ends where it says.
    const prefix = written.replace(/^\//, '').replace(/(?<=[A-Za-z\d])$/, '/');
    if (fixed.split('/').includes('..'))
        return false;
    return `${fixed}/`.startsWith(prefix) || (rest.length > 0 && prefix.startsWith(fixed));
}

// EXTERNAL MODULE: ./src/owners/parse.ts
var parse = __webpack_require__("./src/owners/parse.ts");
;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/unknown-owner.ts
function isAboutAnOwner({ kind }) {
    return /owner/i.test(kind);
}
const unknownOwner = {
    meaning: 'GitHub cannot ask this owner for a review: the user or team does not exist, is not visible, or lacks write access. It needs a token.',
    check({ ownership: { codeowners, file }, ownerErrors }) {
        const rules = new Map(codeowners.rules.map((rule) => [rule.line, rule]));
        return ownerErrors.filter(isAboutAnOwner).flatMap(({ line, column, source = '' }) => {
            // A line that does not parse is an invalid-rule already.
            const rule = rules.get(line);
            if (!rule)
                return [];
            const word = /^\S+/.exec(source.slice(column - 1))?.[0] ?? '';
            const owner = rule.owners.includes(word) ? word : rule.owners.join(' or ');
            const message = `GitHub cannot ask ${owner} for a review. Check that it exists, is visible and has write access.`;
            return { message, file, line, subject: `${rule.pattern} ${owner}` };
        });
    },
};

;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/invalid-rule.ts


const invalidRule = {
    meaning: parse.INVALID_RULE,
    check({ ownership, ownerErrors }) {
        const { file, fault, codeowners } = ownership;
        if (fault)
            return [{ message: fault, file, subject: 'file' }];
        const reasons = new Map([
            ...ownerErrors
                .filter((error) => !isAboutAnOwner(error))
                .map(({ line, kind }) => [line, kind.toLowerCase()]),
            ...codeowners.invalid.map(({ line, reason }) => [line, reason]),
        ]);
        return [...reasons].map(([line, reason]) => ({
            message: `GitHub skips this line: ${reason}.`,
            file,
            line,
            subject: ownership.wordsOn(line),
        }));
    },
};

;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/missing-environment.ts


const OVERLAYS = /^(overlays|envs|environments)$/;
const missingEnvironment = {
    meaning: 'A directory has overlays for some environments and none for another, so a change cannot be promoted through all of them. Without `environments` in the configuration, only those that the repository uses somewhere are expected.',
    check({ graph: { units, environments }, layout, policy }) {
        const families = new Map();
        for (const unit of units) {
            const { type, path, standalone } = unit;
            // A cluster need not host every environment.
            const isCluster = layout.inUse && layout.ofDirectory(path).directory !== '.';
            if (standalone && type !== 'helm' && !isCluster && environments.locate(path).environment === (0,paths.nameOf)(path))
                (0,multimap.append)(families, (0,paths.parentOf)(path), unit);
        }
        const serves = ({ path }, name) => environments.standsFor((0,paths.nameOf)(path), name);
        const all = [...families.values()].flat();
        const expected = policy.config.environments ?? environments.names.filter((name) => all.some((unit) => serves(unit, name)));
        return [...families].flatMap(([parent, overlays]) => {
            const missing = expected.filter((name) => !overlays.some((unit) => serves(unit, name)));
            // Elsewhere, a lone directory such as namespaces/web-prod is no overlay.
            if (expected.length - missing.length < (OVERLAYS.test((0,paths.nameOf)(parent)) ? 1 : 2))
                return [];
            const message = `${parent} has ${overlays.map(({ path }) => (0,paths.nameOf)(path)).join(', ')}, but no ${missing.join(' or ')}. Add it, so that a change can be promoted in order.`;
            return missing.map((name) => ({ message, file: overlays[0]?.file, subject: name, group: parent }));
        });
    },
};

;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/missing-merge-group.ts



const missingMergeGroup = {
    meaning: 'The workflow of a required check does not run on `merge_group`, so a merge queue would wait for it until it times out. Add the trigger.',
    async check(audited) {
        return (await audited.view(required_checks.requiredChecks))
            .filter(({ workflows }) => !workflows.some(({ triggers }) => triggers.has('merge_group')))
            .flatMap(({ name, workflows }) => {
            const forPulls = workflows.filter(({ triggers }) => [...triggers.keys()].some((event) => event.startsWith('pull_request')));
            return (forPulls.length > 0 ? forPulls : workflows).map(({ node, file, lineOf }) => ({
                message: `The required check ${(0,phrases.quote)(name)} never reports in a merge queue. Add merge_group to "on:".`,
                file,
                line: lineOf((0,yaml_node.valueAt)(node, 'on') ?? node),
                subject: name,
                group: file,
            }));
        });
    },
};

// EXTERNAL MODULE: ./src/kubernetes/resource-id.ts
var resource_id = __webpack_require__("./src/kubernetes/resource-id.ts");
// EXTERNAL MODULE: ./src/yaml/files.ts
var yaml_files = __webpack_require__("./src/yaml/files.ts");
// EXTERNAL MODULE: ./src/jobs/audit-repository/manifests.ts
var manifests = __webpack_require__("./src/jobs/audit-repository/manifests.ts");
;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/orphan-manifest.ts






/** Files in the form of a manifest that tools read, and no cluster. */
const TOOL_GROUP = /^(skaffold|backstage\.io|kind\.x-k8s\.io|k3d\.io|eksctl\.io|kpt\.dev|kustomize\.config\.k8s\.io|cli\.kyverno\.io)$/;
const SAMPLE = /^\.|(^|[._-])(example|sample|template|tmpl)([._-]|$)/i;
const readObjects = (0,manifests.manifestsWith)((text) => /apiVersion|\bop\b/.test(text));
const orphanManifest = {
    meaning: 'A manifest lies beside a kustomization, but nothing reads it, so a change to it deploys nothing. List it in the kustomization, or delete it.',
    async check({ graph, tree, sources, policy }) {
        // What a kustomization with a plugin or a variable reads is not known.
        const exact = graph.units.filter(({ type, areas }) => type === 'kustomize' && !areas.some(({ guess }) => guess));
        const directories = new Set(exact.map(({ path }) => path));
        const isIgnored = (0,glob.compilePathGlobs)(policy.config.scope?.ignore ?? []);
        const named = new Set(exact.flatMap(({ files }) => files));
        const candidates = tree.paths.filter((path) => !named.has(path) &&
            directories.has((0,paths.parentOf)(path)) &&
            (0,yaml_files.isYamlPath)(path) &&
            !SAMPLE.test((0,paths.nameOf)(path)) &&
            !isIgnored(path) &&
            !graph.knows(path));
        const files = await sources.load(candidates, readObjects);
        return candidates
            .filter((file) => files.get(file)?.some((manifest) => holdsObject(manifest) || isJsonPatch(manifest)))
            .map((file) => ({
            message: `Nothing reads ${file}. List it in the kustomization beside it, or delete it.`,
            file,
            subject: 'orphan',
        }));
    },
};
function isJsonPatch({ root }) {
    return (0,yaml_node.itemsOf)(root).some((item) => (0,yaml_node.valueAt)(item, 'op') && (0,yaml_node.textOf)((0,yaml_node.valueAt)(item, 'path'))?.startsWith('/'));
}
function holdsObject({ root }) {
    return (0,resource_id.resourcesIn)(root).some((node) => {
        const id = (0,resource_id.resourceId)(node);
        return id !== undefined && !TOOL_GROUP.test(id.group) && (0,yaml_node.valueAt)(node, 'metadata') !== undefined;
    });
}

// EXTERNAL MODULE: ./src/deployment/deployer.ts
var deployer = __webpack_require__("./src/deployment/deployer.ts");
// EXTERNAL MODULE: ./src/secrets/file-uses.ts
var file_uses = __webpack_require__("./src/secrets/file-uses.ts");
// EXTERNAL MODULE: ./src/secrets/leaks.ts + 1 modules
var secrets_leaks = __webpack_require__("./src/secrets/leaks.ts");
;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/plaintext-secret.ts







const REMEDY = 'Rotate it, and keep it in an ExternalSecret, a SealedSecret or a file that SOPS encrypts.';
const readCandidates = (0,manifests.manifestsWith)(secrets_leaks.mayLeak);
const readText = (bytes) => bytes.toString('latin1');
const plaintextSecret = {
    meaning: "A Secret, a secret generator, or a variable with a credential's name has a value where a reference belongs. Base64 hides nothing. Rotate the secret, since git keeps it. SOPS, sealed secrets, variables and certificates pass. The value is never shown.",
    async check(audited) {
        const files = await audited.sources.load(audited.tree.paths.filter(deployer.isDeployablePath), readCandidates);
        const manifests = [...files.keys()]
            .sort()
            .flatMap((file) => (files.get(file) ?? []).map((each) => [file, each]));
        return [
            ...manifests.flatMap(([file, manifest]) => inManifest(file, manifest)),
            ...(await inGeneratorFiles(audited, manifests)),
        ];
    },
};
/** The value is part of the subject, so that replacing one leaked value with another is new. */
function inManifest(file, manifest) {
    const leaks = manifest.root ? (0,secrets_leaks.leaksIn)(manifest.root, manifest.templated) : [];
    const { unparsed = '', line } = manifest;
    if (leaks.length === 0 && (0,secrets_leaks.looksLikePlainSecret)(unparsed)) {
        const message = 'A Secret here does not parse, so it may hold a value in plain text. Correct its YAML.';
        return [{ message, file, line, subject: unparsed.trim() }];
    }
    return leaks.map(({ label, key, value, node }) => ({
        message: `The ${label} has ${(0,phrases.quote)(key, 80)} in plain text. ${REMEDY}`,
        file,
        line: manifest.lineOf(node),
        subject: `${label} ${key} ${value}`,
    }));
}
async function inGeneratorFiles({ sources }, manifests) {
    const readers = new Map();
    for (const [file, { root }] of manifests) {
        for (const [written, use] of (0,file_uses.fileUsesIn)(root))
            if (use.as === 'secret')
                readers.set((0,file_tree.resolvePath)((0,paths.parentOf)(file), written) ?? '', use.label);
    }
    const texts = await sources.load(readers.keys(), readText);
    return [...texts].flatMap(([file, text]) => {
        const message = `The ${readers.get(file)} reads ${file}, which is not encrypted. ${REMEDY}`;
        return (0,secrets_leaks.leaksInFile)(file, text).map((subject) => ({ message, file, subject, group: file }));
    });
}

// EXTERNAL MODULE: ./src/owners/codeowners.ts + 1 modules
var owners_codeowners = __webpack_require__("./src/owners/codeowners.ts");
// EXTERNAL MODULE: ./src/text/wildcard.ts
var wildcard = __webpack_require__("./src/text/wildcard.ts");
// EXTERNAL MODULE: ./src/jobs/audit-repository/ownership.ts
var ownership = __webpack_require__("./src/jobs/audit-repository/ownership.ts");
;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/shadowed-rule.ts






const shadowedRule = {
    meaning: 'Later lines of CODEOWNERS win for every file that this one matches, so its owners are never asked. The last match decides alone: put general lines first. A fallback that would own a new file is not shadowed. A second CODEOWNERS file, which GitHub ignores, is.',
    check({ ownership: { codeowners, firstMatch, winners, file }, tree }) {
        const lines = codeowners.rules.flatMap((rule) => {
            const { pattern, line } = rule;
            const match = firstMatch.get(rule);
            const winner = match === undefined || winners.has(rule) ? undefined : codeowners.ruleFor(match);
            if (!match || !winner || codeowners.ruleFor(newFileFor(pattern, match)) === rule)
                return [];
            const message = `${(0,phrases.quote)(pattern)} never decides: later lines, such as ${(0,phrases.quote)(winner.pattern)} on line ${winner.line}, win for all its files. Move it below them, or remove it.`;
            return { message, file, line, subject: pattern };
        });
        const ignored = owners_codeowners.CODEOWNERS_PATHS.filter((path) => path !== file && (0,file_tree.isRegularFile)(tree, path)).map((path) => ({
            message: `GitHub reads only ${file}, so no line of ${path} counts. Merge the two.`,
            file: path,
            subject: 'file',
        }));
        return [...lines, ...ignored];
    },
};
/** The most general path that `pattern` matches: only a line that is at least as wide can win for it. */
function newFileFor(pattern, match) {
    const segments = pattern.split('/').filter(Boolean);
    const isDirectory = /(\/|\*\*)$/.test(pattern) || !(0,wildcard.compileWildcard)(segments.at(-1) ?? '')((0,paths.nameOf)(match));
    const filled = segments.map((segment) => segment.replace(/\\(.)|\*+|\?/g, (_, literal) => literal ?? ownership.NEW_NAME));
    const isAnchored = pattern.slice(0, -1).includes('/');
    return [...(isAnchored ? [] : [ownership.NEW_NAME]), ...filled, ...(isDirectory ? [ownership.NEW_NAME] : [])].join('/');
}

// EXTERNAL MODULE: ./src/jobs/audit-repository/production.ts
var production = __webpack_require__("./src/jobs/audit-repository/production.ts");
;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/ungated-production.ts


const ungatedProduction = {
    meaning: 'A production target, or a file that it reads, has no owner or lacks the one that `audit.production-owners` requires there. A change to that file reaches production without the right review.',
    check(audited) {
        const { ownership, settings } = audited;
        const gates = (settings['production-owners'] ?? []).map((gate) => ({
            ...gate,
            covers: (0,glob.compilePathGlobs)(gate.paths ?? ['**']),
        }));
        const violations = [];
        for (const [file, target] of audited.view(production.productionFiles)) {
            const { owners = [], line } = ownership.codeowners.ruleFor(file) ?? {};
            const add = (subject, problem) => {
                const role = file === target.file ? 'is defined in' : 'reads';
                const message = `The production target ${target.path} ${role} ${file}, which ${problem}`;
                const group = `${subject}:${line ?? (ownership.codeowners.file && target.path)}`;
                violations.push({ message, file, subject, group });
            };
            if (owners.length === 0) {
                add('unowned', `has no owner. ${ownership.remedyFor(file)}`);
                continue;
            }
            for (const { owner, sole } of gates.filter(({ covers }) => covers(file))) {
                const others = owners.filter((each) => each.toLowerCase() !== owner.toLowerCase());
                const decider = `Line ${line} of ${ownership.file} decides`;
                if (others.length === owners.length)
                    add(owner, `${owner} does not own. ${decider}: name it there, or on a later line.`);
                else if (sole && others.length > 0)
                    add(`${owner} alone`, `${others.join(' or ')} can approve without ${owner}. ${decider}: leave ${owner} alone on it.`);
            }
        }
        return violations;
    },
};

// EXTERNAL MODULE: ./src/graph/codes.ts
var codes = __webpack_require__("./src/graph/codes.ts");
// EXTERNAL MODULE: ./src/graph/environments.ts
var environments = __webpack_require__("./src/graph/environments.ts");
;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/unknown-environment.ts


const unknownEnvironment = {
    meaning: codes.UNKNOWN_ENVIRONMENT,
    check({ graph }) {
        const names = (0,environments.unknownEnvironments)((0,environments.entriesOf)(graph), graph.environments);
        return names.length > 0 ? [{ message: (0,environments.describeUnknown)(names), subject: names.join() }] : [];
    },
};

;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/unowned-target.ts
const unownedTarget = {
    meaning: 'No line of CODEOWNERS gives an owner to the file that defines a target, so GitHub asks nobody to approve a change to it.',
    check({ graph, ownership }) {
        const { codeowners } = ownership;
        return graph.targets
            .filter(({ file }) => codeowners.ownersOf(file).length === 0)
            .map(({ path, type, file }) => ({
            message: `The ${type} target ${path} has no owner. ${ownership.remedyFor(file)}`,
            file,
            subject: `${type}:${path}`,
            group: codeowners.file === undefined ? 'all' : undefined,
        }));
    },
};

;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/unprotected-policy.ts




const NEW_WORKFLOW = `.github/workflows/${ownership.NEW_NAME}.yml`;
const unprotectedPolicy = {
    meaning: 'CODEOWNERS, the configuration, a workflow or a local action has no owner, so a change can switch the checks off without review. It also counts when such a file could be added without one. Give `/.github/` an owner.',
    check({ tree, ownership, policy: { configPath } }) {
        const { codeowners, file: rules } = ownership;
        const isUnowned = (path) => codeowners.ownersOf(path).length === 0;
        // A CODEOWNERS in a place that GitHub tries first would replace the present one.
        const policyFiles = [
            ...owners_codeowners.CODEOWNERS_PATHS.slice(0, owners_codeowners.CODEOWNERS_PATHS.findIndex((path) => path === rules) + 1).reverse(),
            ...(configPath === undefined ? [] : [configPath]),
        ];
        const otherSpelling = configPath?.replace(/\.yml$/, '.yaml');
        const automation = (0,file_tree.pathsUnder)(tree, '.github').filter((path) => workflows.WORKFLOW_PATH.test(path) || path.startsWith('.github/actions/') || path === otherSpelling);
        const unowned = [...new Set([...policyFiles, ...automation, NEW_WORKFLOW])].filter(isUnowned);
        const [present, absent] = [unowned.filter((path) => tree.kind(path)), unowned.filter((path) => !tree.kind(path))];
        const group = codeowners.file === undefined ? 'all' : undefined;
        const violations = present.map((file) => {
            const message = `${file} has no owner, so a change to it can switch the checks off without review. ${ownership.remedyFor(file)}`;
            return { message, file, subject: 'present', group: group ?? (automation.includes(file) ? 'automation' : file) };
        });
        const names = absent.map((path) => (path === NEW_WORKFLOW ? 'a workflow' : path)).join(' or ');
        const remedy = group ? ownership.remedyFor(rules) : `Give /.github/ an owner in ${rules}.`;
        const message = `Anyone can add ${names} without an owner's review, and so switch the checks off. ${remedy}`;
        return [
            ...absent.map((subject) => ({ message, file: codeowners.file, subject, group: group ?? 'absent' })),
            ...violations,
        ];
    },
};

// EXTERNAL MODULE: ./src/jobs/audit-repository/clusters/confinement.ts
var clusters_confinement = __webpack_require__("./src/jobs/audit-repository/clusters/confinement.ts");
;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/unscoped-controller.ts



const unscopedController = {
    meaning: 'An Argo CD project or a Flux service account is not confined to its cluster and environment, so whoever can change what it deploys can change the others too. Give each environment a project with its own destinations, or an account with RoleBindings in its own namespaces.',
    async check(audited) {
        const all = await audited.view(contents.clusterContents);
        const violations = all.flatMap((contents) => {
            const confinement = new clusters_confinement.Confinement(contents, all, audited.graph.environments);
            return contents.objects.flatMap((object) => confinement.reasonsFor(object).map((reason) => {
                const message = `The ${object.label} ${reason}`;
                // A cluster's releases are many, and one setting of Flux confines them all.
                const group = object.id.kind === 'HelmRelease' ? `${contents.home.directory} ${reason}` : undefined;
                return { message, ...object.place, subject: `${object.id.namespace} ${message}`, group };
            }));
        });
        return distinct(violations);
    },
};

// EXTERNAL MODULE: ./src/jobs/audit-repository/workflows/helm-flows.ts + 2 modules
var helm_flows = __webpack_require__("./src/jobs/audit-repository/workflows/helm-flows.ts");
;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/untrusted-helm-value.ts


const untrustedHelmValue = {
    meaning: "Text from the event, such as a title, a branch's name or a typed input, flows into `helm --set` or a values file. A comma or a line break in it sets any other value, and quoting for the shell does not stop that. Use a number or a commit, or first test the text with `[[ $NAME =~ ^…$ ]]`.",
    async check(audited) {
        return (await audited.view(workflows.workflowsOf)).flatMap((workflow) => (0,helm_flows.helmFlows)(workflow).map(({ job, source, sink, line }) => ({
            message: `Text from ${source} flows into ${sink}, where it can set any value. Use a number or a commit, or first test it with [[ $NAME =~ ^…$ ]].`,
            file: workflow.file,
            line,
            subject: `${job} ${source} ${sink}`,
        })));
    },
};

// EXTERNAL MODULE: ./src/host/github/branch-rules.ts
var branch_rules = __webpack_require__("./src/host/github/branch-rules.ts");
;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/weak-protection.ts

/** Each completes "It is unknown whether main …", and then names the setting. */
const WORDING = {
    'code-owner-review': [
        "requires a code owner's approval",
        "does not require a code owner's approval",
        '"Require review from Code Owners", with at least one required approval',
    ],
    'required-checks': [
        'has required checks',
        'has no required checks',
        '"Require status checks to pass", and name a check',
    ],
    'no-force-push': ['blocks force pushes', 'allows force pushes', '"Block force pushes"'],
    'no-deletion': ['blocks deletion', 'allows deletion', '"Restrict deletions"'],
};
const weakProtection = {
    meaning: 'The default branch requires no code-owner review or no checks, or allows force pushes or deletion. Rulesets and classic protection count together. What the token cannot see is reported as unknown, and is no pass. `trunkguard init` writes a ruleset to import.',
    check({ policy: { protection } }) {
        if (!protection)
            return [];
        const { branch, rulesets } = protection;
        const hidden = rulesets
            ? 'its classic protection. Move that into a ruleset, or use a token with "Administration: read"'
            : 'its rulesets. Use a token that can read the repository';
        return (0,branch_rules.standingsOf)(protection).flatMap(([subject, standing]) => {
            const [holds, fails, setting] = WORDING[subject];
            if (standing === 'enforced')
                return [];
            return standing === 'missing'
                ? [{ message: `${branch} ${fails}. In a ruleset, turn on ${setting}.`, subject }]
                : [{ message: `It is unknown whether ${branch} ${holds}: the token cannot see ${hidden}.`, subject }];
        });
    },
};

;// CONCATENATED MODULE: ./src/jobs/audit-repository/rules/index.ts






















const RULES = {
    'invalid-rule': invalidRule,
    'dead-rule': deadRule,
    'shadowed-rule': shadowedRule,
    'unowned-target': unownedTarget,
    'unprotected-policy': unprotectedPolicy,
    'unknown-owner': unknownOwner,
    'ungated-production': ungatedProduction,
    'unknown-environment': unknownEnvironment,
    'weak-protection': weakProtection,
    'bypass-actor': bypassActor,
    'cluster-layout': clusterLayout,
    'cross-cluster-reference': crossClusterReference,
    'unscoped-controller': unscopedController,
    'plaintext-secret': plaintextSecret,
    'foreign-secret-path': foreignSecretPath,
    'broken-reference': brokenReference,
    'orphan-manifest': orphanManifest,
    'common-override': commonOverride,
    'missing-environment': missingEnvironment,
    'filtered-required-check': filteredRequiredCheck,
    'missing-merge-group': missingMergeGroup,
    'untrusted-helm-value': untrustedHelmValue,
};


/***/ })

};
