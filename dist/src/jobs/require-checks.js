export const id = "src/jobs/require-checks";
export const ids = ["src/jobs/require-checks"];
export const modules = {

/***/ "./src/jobs/require-checks/command.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ require_checks_command)
});

// EXTERNAL MODULE: ./src/report/blocks.ts
var blocks = __webpack_require__("./src/report/blocks.ts");
// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__("./src/runtime/command.ts");
// EXTERNAL MODULE: ./src/runtime/inputs.ts
var inputs = __webpack_require__("./src/runtime/inputs.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/text/nearest.ts
var nearest = __webpack_require__("./src/text/nearest.ts");
;// CONCATENATED MODULE: ./src/jobs/require-checks/needs.ts


const GATE_CODES = {
    'job-failed': 'A job that the required check needs failed, or ended with a result that is not known to be good.',
    'job-cancelled': 'A job that the required check needs was cancelled or timed out. Run it again.',
    'job-skipped': 'A job was skipped, which GitHub would count as passed. That is fine only when the scope job succeeded with the job output `has-targets` false, or when the job is in `allow-skipped`.',
    'unknown-job': 'A name in `allow-skipped` is not among the jobs in `needs`.',
};
/** The jobs in `toJSON(needs)`. Undefined when the text is anything else. */
function parseNeeds(json) {
    let needs;
    try {
        needs = JSON.parse(json);
    }
    catch {
        return undefined;
    }
    if (typeof needs !== 'object' || needs === null || Array.isArray(needs))
        return undefined;
    const jobs = [];
    for (const [name, job] of Object.entries(needs)) {
        const { result, outputs } = (job ?? {});
        if (typeof result !== 'string')
            return undefined;
        const output = String(outputs?.['has-targets']);
        jobs.push({ name, result, hasTargets: output === 'true' || output === 'false' ? output === 'true' : undefined });
    }
    return jobs;
}
/** Each item is `JOB=RESULT`, or a result alone. The scope job is not known among them, so each carries its output. */
function parseResults(results, hasTargets) {
    return results.map((item, index) => {
        const [, name = `#${index + 1}`, result = ''] = /^(?:(.*?)\s*=\s*)?(.*)$/s.exec(item) ?? [];
        return { name, result, hasTargets };
    });
}
function judgeJobs(jobs, allowSkipped) {
    const objection = objectionToSkips(jobs);
    const errors = jobs.flatMap(({ name, result }) => {
        const job = `The job ${(0,phrases.quote)(name)}`;
        if (result === 'success' || (result === 'skipped' && (!objection || allowSkipped.includes(name))))
            return [];
        if (result === 'cancelled')
            return [{ level: 'error', code: 'job-cancelled', message: `${job} was cancelled. Run it again.` }];
        if (result === 'skipped') {
            const message = `${job} was skipped, but ${objection}. If it may be skipped, list it in allow-skipped.`;
            return [{ level: 'error', code: 'job-skipped', message }];
        }
        const ending = result === 'failure' ? 'failed' : `ended as ${(0,phrases.quote)(result)}`;
        return [{ level: 'error', code: 'job-failed', message: `${job} ${ending}. See its log.` }];
    });
    const names = jobs.map((job) => job.name);
    const warnings = allowSkipped
        .filter((name) => !names.includes(name))
        .map((name) => `allow-skipped names ${(0,phrases.quote)(name)}, which is not in needs. The nearest is ${(0,nearest.nearest)(name, names).join()}.`)
        .map((message) => ({ level: 'warning', code: 'unknown-job', message }));
    return [...errors, ...warnings];
}
/** With several scope jobs there is no telling which one a skipped job follows, so all must have found nothing. */
function objectionToSkips(jobs) {
    const busy = jobs.filter((job) => job.hasTargets === true);
    if (busy[0])
        return `${busy.length === 1 ? (0,phrases.quote)(busy[0].name) : 'the scope'} found targets to validate`;
    if (jobs.some((job) => job.hasTargets === false && job.result === 'success'))
        return undefined;
    return 'no job in needs succeeded with the output has-targets false';
}

;// CONCATENATED MODULE: ./src/jobs/require-checks/command.ts






/* harmony default export */ const require_checks_command = ((0,command.defineCommand)({
    name: 'require-checks',
    description: 'One required check for a whole workflow: fail unless every job passed or was rightly skipped.',
    kind: 'check',
    inputs: {
        needs: (0,inputs.text)("The results of the other jobs: the workflow's `toJSON(needs)`. Give this or `results`."),
        results: (0,inputs.list)('The results without the outputs: `toJSON(needs.*.result)`, or `JOB=RESULT` for each job.'),
        'has-targets': (0,inputs.boolean)("With `results`, the scope job's output of that name."),
        'allow-skipped': (0,inputs.list)('Jobs that may be skipped, whatever the scope found.'),
    },
    outputs: {},
    codes: GATE_CODES,
    run(inputs) {
        const { needs, results } = inputs;
        if ((needs === undefined) === (results === undefined))
            throw new cannot_run.CannotRun('invalid-input', 'Give either needs, as toJSON(needs), or results.');
        const jobs = results ? parseResults(results, inputs['has-targets']) : parseNeeds(needs ?? '');
        if (!jobs)
            throw new cannot_run.CannotRun('invalid-input', 'The input needs is not a map of job results. Pass toJSON(needs).');
        if (jobs.length === 0) {
            throw new cannot_run.CannotRun('invalid-input', "There is no job to check. List the workflow's other jobs under needs:.");
        }
        const findings = judgeJobs(jobs, inputs['allow-skipped'] ?? []);
        const failed = findings.filter((finding) => finding.level === 'error').length;
        const all = (0,phrases.count)(jobs.length, 'job');
        return Promise.resolve({
            headline: failed > 0 ? `${failed} of ${all} did not pass.` : `${all} passed or had nothing to do.`,
            findings,
            outputs: {},
            details: [{ type: 'table', columns: ['Job', 'Result'], rows: jobs.map((job) => [(0,blocks.code)(job.name), job.result]) }],
        });
    },
}));


/***/ })

};
