import { readFileSync, realpathSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import { unescape as decoded } from 'node:querystring';
import { MB } from '../model/limits.ts';
import type { PictureReader } from '../model/statement.ts';
import { isFile, sizeOf } from './listing.ts';
import { isInside } from './places.ts';

const TYPES = new Map(
  Object.entries({
    '.png': 'png',
    '.jpg': 'jpeg',
    '.jpeg': 'jpeg',
    '.gif': 'gif',
    '.webp': 'webp',
    '.svg': 'svg+xml',
  }),
);
/** For all the pictures of one page together. */
const MAX_MB = 64;

/** Reads the pictures that a text in `folder` names. Links are followed first, so none leads out of `problemFolder`. */
export function pictureReader(folder: string, problemFolder: string): PictureReader {
  let bytesLeft = MAX_MB * MB;
  return (source) => {
    const name = decoded(source);
    // Google's archive names a folder that it does not have, and TeX leaves the extension out.
    const path = [name, basename(name)]
      .flatMap((stem) => ['', ...TYPES.keys()].map((extension) => resolve(folder, stem + extension)))
      .filter(isFile)
      .map((found) => realpathSync(found))
      .find((found) => isInside(realpathSync(problemFolder), found));
    const type = path && TYPES.get(extname(path).toLowerCase());
    if (!path || !type || sizeOf(path) > bytesLeft) return undefined;
    bytesLeft -= sizeOf(path);
    return `data:image/${type};base64,${readFileSync(path).toString('base64')}`;
  };
}
