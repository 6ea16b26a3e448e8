import { bundle as bundleFlow } from '../flows/bundle.ts';
import * as setUp from '../flows/editor/set-up.ts';
import { submitBundle as submitFlow } from '../flows/editor/submit.ts';
import * as tests from '../flows/editor/tests.ts';
import { listen as listenFlow } from '../flows/listen/listen.ts';
import type { Bundle } from '../model/bundle.ts';
import { newProblemJson } from '../report/documents.ts';
import { resultJson } from '../report/json.ts';
import { type CallOptions, call, libraryFlow } from './calls.ts';

// What an editor needs besides judging.

export { Resident, stopBackgroundWork } from '../flows/editor/set-up.ts';

const bundleJson = ({ result, text, file }: Bundle) => ({ result: resultJson(result), text, file });

function withoutEvents<Request, Result>(flow: (request: Request) => Promise<Result>) {
  return (request: Request & CallOptions) => call(request, () => flow(request));
}

export const listen = libraryFlow(listenFlow, (problems) => problems.map(newProblemJson));
export const bundle = libraryFlow(bundleFlow, bundleJson);
export const submitBundle = libraryFlow(submitFlow, (made) => ({
  ...bundleJson(made),
  submittedTo: made.submittedTo,
}));
export const listTests = withoutEvents(tests.listTests);
export const editTest = withoutEvents(tests.editTest);
export const deleteTest = withoutEvents(tests.deleteTest);
export const ownTemplateFile = withoutEvents(setUp.ownTemplateFile);
export const listLanguages = (options: CallOptions = {}) => call(options, setUp.listLanguages);
