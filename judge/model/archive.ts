export const CONTESTS = {
  codejam: 'Code Jam',
  kickstart: 'Kick Start',
  codejam_to_io: 'Code Jam to I/O',
  farewell: 'Farewell Rounds',
} as const;

/** Where a problem stands in Google's archive. All of it follows from the path. */
export interface ArchiveEntry {
  /** From the archive's root, with `/`: `codejam/2019/qualification_round/foregone_solution`. */
  path: string;
  contest: string;
  year: number;
  round: string;
  slug: string;
}

/** An entry whose files are on this machine. */
export interface StoredEntry extends ArchiveEntry {
  folder: string;
}

export interface ListedEntry extends ArchiveEntry {
  title: string;
  /** Null until it is downloaded. */
  folder: string | null;
  solved: boolean;
}

export interface ArchiveFilter {
  /** Each must be found in the problem's name, round, year or contest. */
  words: string[];
  contest?: string;
  year?: number;
  round?: string;
  solved?: boolean;
}

export interface Download extends StoredEntry {
  /** False if it was there already. */
  isNew: boolean;
  /** The shortest word that stands for it as PROBLEM. */
  name: string;
}
