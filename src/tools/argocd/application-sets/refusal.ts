import type { Deployer } from '../../../deployment/deployer.js';
import type { ControllerObject } from '../../../deployment/model.js';
import { PRUNES_ALL } from '../../../deployment/pruning.js';
import type { Failure } from '../../../deployment/rendering.js';
import { parentOf } from '../../../tree/paths.js';
import { failingSource } from '../source.js';

/** Gives a set that the controller cannot work out one more deployment, which fails with the cause. */
export function deployRefusal(deployer: Deployer, object: ControllerObject, refusal: Failure): void {
  const source = failingSource(parentOf(object.file), refusal);
  deployer.deployRemote(object, () => ({ source, pruning: PRUNES_ALL }));
}
