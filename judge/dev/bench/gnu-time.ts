export interface Usage {
  cpuMs: number;
  memoryMb: number;
}

export const USAGE_FORMAT = '%U %S %M';

/** Reads the last line that GNU time wrote in `USAGE_FORMAT`. */
export function parseUsage(report: string): Usage {
  const [user = 0, system = 0, kilobytes = 0] = report.trim().split(/\s+/).slice(-3).map(Number);
  return { cpuMs: (user + system) * 1000, memoryMb: kilobytes / 1024 };
}
