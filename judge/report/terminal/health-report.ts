import type { Health, HealthCheck } from '../../model/health.ts';
import { indented, type Screen, tableLines } from './screen.ts';

export function printHealth(screen: Screen, { languages, abilities, places }: Health): void {
  const { bold, green, yellow } = screen.colors;
  const section = (title: string, checks: (HealthCheck & { extensions?: string[] })[]) => {
    const rows = tableLines(
      checks.map(({ name, extensions, detail }) => [name, extensions?.join(' ') ?? [], detail].flat()),
    );
    const mark = (index: number) => (checks[index]?.isAvailable ? green('ok     ') : yellow('missing'));
    screen.print(bold(title), ...rows.map((row, index) => `  ${mark(index)}  ${row}`), '');
  };
  section('Languages', languages);
  section('On this machine', abilities);
  screen.print(bold('Places'), ...indented(2, tableLines(Object.entries(places))));
}
