import { window } from 'vscode';
import { causeOf } from '../files/failures.ts';
import { asPlainText } from './wording.ts';

/** Buttons, by their labels. */
type Choices = Record<string, () => unknown>;

function notifier(show: (text: string, ...labels: string[]) => Thenable<string | undefined>) {
  return (text: string, choices: Choices = {}): void => {
    const chosen = Promise.resolve(show(asPlainText(text), ...Object.keys(choices)));
    chosen.then((label) => label && choices[label]?.()).catch(showFailure);
  };
}

export const inform = notifier(window.showInformationMessage);
export const warn = notifier(window.showWarningMessage);

export function showFailure(error: unknown): void {
  void window.showErrorMessage(asPlainText(causeOf(error)));
}
