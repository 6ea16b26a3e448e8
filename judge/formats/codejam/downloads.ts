/** The folder of the downloaded problem that `name` stands for, if there is one. */
export function findDownloaded(_name: string): string | undefined {
  return undefined;
}

/** The slugs of the downloaded problems, for suggestions and completion. */
export function downloadedSlugs(): string[] {
  return [];
}
