import { quote } from '../../../text/phrases.js';
import { clusterContents } from '../clusters/contents.js';
import { foreignPaths } from '../clusters/foreign-paths.js';
import { foreignServers } from '../clusters/foreign-servers.js';
import type { LayoutDirectory } from '../clusters/layout.js';
import { distinct, type Rule } from './rule.js';

const nameOf = ({ clusterDirectory, directory }: LayoutDirectory): string => clusterDirectory ?? directory;

export const crossClusterReference: Rule = {
  meaning:
    "One cluster's files, or its Flux or Argo CD object, reach into another cluster's directory or deploy to its server. A change that one cluster's owners approve then changes the other. Move what both need into a common base.",

  async check(audited) {
    if (!audited.layout.inUse) return [];
    const paths = (await foreignPaths(audited)).map(({ file, line, own, other, path }) => ({
      message: `${nameOf(own)} reaches into ${nameOf(other)}: it reads ${path}. Move what both need into a common base.`,
      file,
      line,
      subject: `${nameOf(own)} ${path}`,
      group: `${file} ${nameOf(own)} ${nameOf(other)}`,
    }));
    const servers = foreignServers(audited.layout, await audited.view(clusterContents)).map(
      ({ object, value: { text, file, line }, own, other }) => ({
        message: `The ${object.label} of ${nameOf(own)} deploys to ${quote(text.replace(/\/\/[^/]*@/, '//'))}, which is also the server of ${nameOf(other)}. Name this cluster's own.`,
        file,
        line,
        subject: `${nameOf(own)} ${object.label} ${text}`,
      }),
    );
    return distinct([...paths, ...servers]);
  },
};
