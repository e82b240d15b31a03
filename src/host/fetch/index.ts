export { AllowList } from './allow-list.js';
export { openCache } from './cache-directory.js';
export { Fetcher } from './fetcher.js';
