// Stands in for readable-stream 2, of which lazystream needs this one class.
// eslint-disable-next-line @typescript-eslint/no-require-imports
module.exports = require('node:stream').PassThrough;
