import { runAction } from '../../dist/index.js';
await runAction('require-approvals');
