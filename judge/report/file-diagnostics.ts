import type { FileDiagnostic } from '../model/diagnostic.ts';
import type { FileUse, StatedFiles } from '../model/file-use.ts';
import { shellLine } from '../model/wording.ts';
import type { Wording } from './diagnostics.ts';
import { spelledFlags } from './rerun.ts';

function listed(parts: (string | false | null)[]): string {
  return new Intl.ListFormat('en-GB').format(parts.flatMap((part) => part || []));
}

function streamsOf({ input, output }: StatedFiles): string {
  return `${input ?? 'stdin'} and ${output ?? 'stdout'}`;
}

function describeUse({ inputs, arguments: given, data, output }: FileUse): string {
  const names = given.length > 0 ? 'the file named by its first argument' : listed(inputs);
  const parts = [
    names && `gets the input as ${names}`,
    data.length > 0 && `gets ${listed(data)} from beside its source`,
    output !== null && `is judged on ${given.includes(output) ? 'the file named by its second' : output}`,
  ];
  return `It ${listed(parts)}.`;
}

export const FILE_DIAGNOSTICS: Wording<FileDiagnostic> = {
  'files-used': ({ use, isRuleKnown }) =>
    `${describeUse(use)}${isRuleKnown ? '' : ' Warning: a judge that uses stdin and stdout would reject it.'}`,
  'files-refused'({ stated, input, output }) {
    const flags = shellLine(spelledFlags({ 'input-file': input, 'output-file': output }));
    return (
      `The solution opens ${listed([input, output])}, but this problem uses ${streamsOf(stated)}. ` +
      `To judge it on its files all the same: ${flags}, or --input-file any`
    );
  },
  'files-unused': ({ stated }) => `A solution to this problem must use ${streamsOf(stated)}.`,
  'file-missing': ({ name, isBesideSource }) =>
    isBesideSource
      ? `The solution opens ${name}, which this problem's judge would not have. To allow files: --input-file any`
      : `The solution could not open ${name}. A data file belongs beside the source.`,
};
