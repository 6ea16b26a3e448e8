import type { Health, HealthCheck } from '../../model/health.ts';
import { escapeLine } from '../escape.ts';
import { aligned, type Screen } from './screen.ts';

export function printHealth(screen: Screen, { languages, abilities, places }: Health): void {
  const { bold, green, yellow } = screen.colors;
  const section = (title: string, checks: (HealthCheck & { extensions?: string[] })[]) => {
    const rows = aligned(
      checks.map(({ name, extensions, detail }) =>
        [name, extensions?.join(' ') ?? [], detail].flat().map(escapeLine),
      ),
    );
    const mark = (index: number) => (checks[index]?.isAvailable ? green('ok     ') : yellow('missing'));
    screen.print(bold(title), ...rows.map((row, index) => `  ${mark(index)}  ${row.join('  ')}`), '');
  };
  section('Languages', languages);
  section('On this machine', abilities);
  screen.print(
    bold('Places'),
    ...aligned(Object.entries(places)).map((row) => `  ${escapeLine(row.join('  '))}`),
  );
}
