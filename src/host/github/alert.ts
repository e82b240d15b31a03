import { type Block, printable } from '../../report/blocks.js';
import { shorten } from '../../text/phrases.js';
import type { Repository } from './address.js';
import type { GitHub, Octokit } from './client.js';
import { markedBody, ownPosts } from './comment.js';

export interface Alert {
  /** Tells this issue from all others, as in `check-sync:services/web`. Any text will do. */
  readonly topic: string;
  readonly title: string;
  /** What is wrong or, on recovery, the good news. */
  readonly blocks: readonly Block[];
  /** False closes the issue, if there is one. */
  readonly failing: boolean;
  /** As CODEOWNERS gives them. Users and teams are mentioned; an email address cannot be. */
  readonly owners?: readonly string[];
}

export interface KeptAlert {
  readonly action: 'opened' | 'updated' | 'closed';
  readonly number: number;
  readonly url: string;
  /** How many runs in a row have failed. */
  readonly failures: number;
}

interface Issue {
  readonly number: number;
  readonly html_url: string;
  readonly body?: string | null;
}

const HANDLE = /^@[A-Za-z0-9][\w-]{0,38}(\/[\w.-]{1,100})?$/;
const FAILURES = /^[^\n]*\n<!-- failures:(\d{1,9}) -->/;
/** GitHub notifies no more than this for one body. */
const MOST_MENTIONS = 50;

/** Keeps one open issue for a topic while it fails. Undefined when all is well and no issue was open. */
export function keepAlert(github: GitHub, alert: Alert): Promise<KeptAlert | undefined> {
  const marker = `<!-- trunkguard:alert:${encodeURIComponent(Buffer.from(alert.topic).toString())} -->`;
  // Worked out on the first attempt alone, since a later one may find what an earlier one wrote.
  let first: { readonly issue: Issue | undefined } | undefined;

  return github.call('keep the alert issue', 'issues: write', async (octokit, repository) => {
    const open = await ownIssues(octokit, repository, marker);
    const { issue: earlier } = (first ??= { issue: open[0] });
    const before = earlier ? Number(FAILURES.exec(earlier.body ?? '')?.[1] ?? 1) : 0;
    const kept = (action: KeptAlert['action'], issue: Issue, failures: number): KeptAlert => ({
      action,
      number: issue.number,
      url: issue.html_url,
      failures,
    });

    if (!alert.failing) {
      for (const { number } of open) {
        const body = markedBody(`${marker}\n\nRecovered after ${runs(before)}.\n`, alert.blocks);
        const closed = { body, state: 'closed', state_reason: 'completed' } as const;
        await octokit.rest.issues.update({ ...repository, issue_number: number, ...closed });
      }
      return earlier && kept('closed', earlier, 0);
    }
    const content = { ...repository, ...contentOf(alert, marker, before + 1) };
    const { data } = open[0]
      ? await octokit.rest.issues.update({ ...content, issue_number: open[0].number })
      : await octokit.rest.issues.create(content);
    return kept(earlier ? 'updated' : 'opened', data, before + 1);
  });
}

/** The open issues that trunkguard wrote with `marker`, the oldest first. */
async function ownIssues(octokit: Octokit, repository: Repository, marker: string): Promise<Issue[]> {
  const query = { ...repository, state: 'open', per_page: 100 } as const;
  const marked = await octokit.paginate(octokit.rest.issues.listForRepo, query, ({ data }) =>
    data.filter((issue) => !issue.pull_request && issue.body?.startsWith(marker)),
  );
  return (await ownPosts(octokit, marked)).sort((a, b) => a.number - b.number);
}

function contentOf(alert: Alert, marker: string, failures: number): { title: string; body: string } {
  const mentions = [...new Set(alert.owners)].filter((owner) => HANDLE.test(owner)).slice(0, MOST_MENTIONS);
  const address = mentions.length > 0 ? `For ${mentions.join(' ')}\n\n` : '';
  const head = `${marker}\n<!-- failures:${failures} -->\n\n${address}Open for ${runs(failures)}. It closes itself on recovery.\n`;
  return { title: shorten(printable(alert.title).replace(/\s+/g, ' '), 256), body: markedBody(head, alert.blocks) };
}

function runs(failures: number): string {
  return failures === 1 ? '1 failed run' : `${failures} failed runs in a row`;
}
