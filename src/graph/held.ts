import type { Deployer } from '../deployment/deployer.js';
import { ReaderIndex } from '../deployment/readers.js';
import { parentOf } from '../tree/paths.js';

/**
 * Gives what an object reads to the units that read the object's file. Where there are none, someone applies the file
 * by hand, and its directory becomes a target if a change to another file would otherwise select nothing.
 */
export function attachHeld(deployer: Deployer): void {
  const { builder, held } = deployer;
  if (held.length === 0) return;
  const readers = new ReaderIndex([...builder.units]);
  const isHeld = new Set([...held, ...deployer.remote.map(({ unit }) => unit)]);
  const isOnlyReader = (file: string): boolean =>
    builder.exists(file) && readers.of(file, false).every((reader) => isHeld.has(reader));
  for (const unit of held) {
    const holders = readers.of(unit.file, false).filter((reader) => reader !== unit);
    for (const holder of holders) holder.uses.push(unit);
    if (holders.length > 0 || !unit.files.some(isOnlyReader)) continue;
    const directory = deployer.plainUnit(parentOf(unit.file));
    directory.standalone = true;
    directory.files.push(unit.file);
    directory.uses.push(unit);
  }
}
