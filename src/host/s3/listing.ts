import { XMLParser } from 'fast-xml-parser';
import type { VersionPage } from '../../snapshot/listing.js';
import { storeFailed } from './errors.js';

type ListedVersion = Readonly<Partial<Record<'Key' | 'VersionId' | 'LastModified' | 'Size' | 'StorageClass', string>>>;

interface Result {
  readonly Version?: readonly ListedVersion[];
  readonly DeleteMarker?: readonly ListedVersion[];
  readonly EncodingType?: string;
  readonly IsTruncated?: string;
  readonly NextKeyMarker?: string;
  readonly NextVersionIdMarker?: string;
}

export interface Listing extends VersionPage {
  /** The parameters that ask for the next page, if there is one. */
  readonly next: Readonly<Record<string, string>> | undefined;
}

const parser = new XMLParser({
  parseTagValue: false,
  isArray: (name) => name === 'Version' || name === 'DeleteMarker',
});

/** Reads the answer to ListObjectVersions. Any other text is a fault, never an empty list. */
export function parseListing(xml: string): Listing {
  const result = (parser.parse(xml) as { ListVersionsResult?: Result }).ListVersionsResult;
  if (!result || !/<\/ListVersionsResult>\s*$/.test(xml))
    throw storeFailed("The store's answer is not a list of object versions. Check that endpoint is its S3 API.");
  const decode = (key = ''): string =>
    result.EncodingType === 'url' ? decodeURIComponent(key.replaceAll('+', ' ')) : key;
  const { NextKeyMarker: key, NextVersionIdMarker: version } = result;
  return {
    versions: (result.Version ?? []).map((entry) => ({
      key: decode(entry.Key),
      versionId: entry.VersionId || 'null',
      stored: new Date(entry.LastModified ?? '').toISOString(),
      size: Number(entry.Size),
      storageClass: entry.StorageClass ?? 'STANDARD',
    })),
    hidden: (result.DeleteMarker ?? []).map((marker) => decode(marker.Key)),
    next:
      result.IsTruncated === 'true'
        ? { 'key-marker': decode(key), ...(version && { 'version-id-marker': version }) }
        : undefined,
  };
}
