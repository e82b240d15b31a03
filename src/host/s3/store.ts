import type { IncomingMessage } from 'node:http';
import { type Address, addressOf, type Credentials, credentialsOf, type StoreInputs } from './address.js';
import { StoreError } from './errors.js';
import { send, type StoreRequest } from './request.js';

/** A bucket, and the credential from the environment. */
export class Store {
  readonly address: Address;
  private readonly credentials: Credentials;

  constructor(inputs: StoreInputs) {
    this.address = addressOf(inputs, process.env);
    this.credentials = credentialsOf(process.env);
  }

  /** One attempt. Throws `StoreError` for any answer but a success. */
  async request(what: StoreRequest): Promise<IncomingMessage> {
    const response = await send(this.address, this.credentials, what);
    if (response.statusCode !== 200) throw await StoreError.of(response);
    return response;
  }
}

export function headerOf(response: IncomingMessage, name: string): string | undefined {
  return response.headers[name]?.toString() || undefined;
}

/** S3 spells a checksum in base64. */
export function checksumOf(sha256: string): string {
  return Buffer.from(sha256, 'hex').toString('base64');
}
