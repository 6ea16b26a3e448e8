import { realpathSync } from 'node:fs';
import { join, posix } from 'node:path';
import { type Listing, listFolder } from '../../files/listing.ts';
import { shownPath } from '../../files/places.ts';
import { malformed } from '../refusal.ts';
import { type GroupSettings, inherit, readCaseSettings, readGroupSettings } from './group-yaml.ts';
import type { Package } from './problem-yaml.ts';

// The folders and test cases below data/, each with the settings that reach it.

const TOP_FOLDERS = /^(sample|secret|(invalid_input|invalid_output|valid_output)s?)$/;

export interface Case {
  /** Its path below data/, without the extension. */
  name: string;
  /** The file or folder with this extension, if the case has one. */
  file(extension: string): string | undefined;
  /** Its path without the extension. */
  base: string;
  settings: GroupSettings;
}

export interface Group {
  name: string;
  /** Its YAML file, or else its folder. */
  origin: string;
  hasOwnFile: boolean;
  own: GroupSettings;
  /** With those that it inherits. */
  settings: GroupSettings;
  /** In judging order. */
  members: (Case | Group)[];
}

export function isGroup(member: Case | Group): member is Group {
  return 'members' in member;
}

export function casesOf(group: Group): Case[] {
  return group.members.flatMap((member) => (isGroup(member) ? casesOf(member) : member));
}

export function groupsOf(group: Group): Group[] {
  return [group, ...group.members.filter(isGroup).flatMap(groupsOf)];
}

export function subgroup(group: Group, name: string): Group | undefined {
  return group.members.filter(isGroup).find((member) => member.name === name);
}

/** The format has a judge pass over every name with other characters. */
function validNames({ notes }: Package, folder: string): Listing {
  const { files, folders } = listFolder(folder);
  const isValid = (name: string) => /^\w[\w.-]*$/.test(name);
  const lost = [...files.filter((name) => name.endsWith('.in')), ...folders].filter((name) => !isValid(name));
  for (const name of lost) {
    notes.push(
      `${shownPath(join(folder, name))} is left out: the format allows only letters, digits and _.- in a name.`,
    );
  }
  return { files: files.filter(isValid), folders: folders.filter(isValid) };
}

function readGroup(pack: Package, name: string, inherited: GroupSettings, above: string[]): Group {
  const folder = join(pack.folder, 'data', name);
  const { files, folders } = validNames(pack, folder);
  const real = folders.length > 0 ? realpathSync(folder) : folder;
  if (above.includes(real)) throw malformed(folder, 'this link leads back to a folder that holds it.');
  const stated = readGroupSettings(pack, folder);
  const settings = inherit(inherited, stated?.own ?? {});

  const entries = new Set([...files, ...folders]);
  // An answer without its input counts too, so that the test is reported as missing.
  const stems = new Set(files.flatMap((file) => /^(.+)\.(?:in|ans)$/.exec(file)?.[1] ?? []));
  const children = folders.filter(
    (child) => !(child.endsWith('.files') && stems.has(child.slice(0, -'.files'.length))),
  );
  // What is left out is not read either, since it may follow another tool's rules.
  const strays = name === '' ? [...stems, ...children.filter((child) => !TOP_FOLDERS.test(child))] : [];
  for (const stray of strays)
    pack.notes.push(`data/${stray} is left out: tests belong in data/sample and data/secret.`);
  const cases = (name === '' ? [] : [...stems]).map((stem): Case => {
    const base = join(folder, stem);
    const file = (extension: string) => (entries.has(stem + extension) ? base + extension : undefined);
    const yaml = file('.yaml');
    const own = yaml && yaml !== stated?.file ? readCaseSettings(yaml) : {};
    return { name: posix.join(name, stem), base, file, settings: inherit(settings, own) };
  });
  const groups = children
    .filter((child) => name !== '' || TOP_FOLDERS.test(child))
    .map((child) => readGroup(pack, posix.join(name, child), settings, [...above, real]));
  return {
    name,
    origin: stated?.file ?? folder,
    hasOwnFile: stated !== undefined,
    own: stated?.own ?? {},
    settings,
    members: [...cases, ...groups].sort((left, right) => (left.name < right.name ? -1 : 1)),
  };
}

/** The group that is data/ itself. */
export function readTree(pack: Package): Group {
  return readGroup(pack, '', {}, []);
}
