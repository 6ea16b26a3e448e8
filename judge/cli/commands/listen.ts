import { UsageError } from '../../model/errors.ts';
import { defineCommand } from '../command.ts';

export const command = defineCommand({
  words: '[words..]',
  flags: {},
  examples: [],
  run: () => Promise.reject(new UsageError('judge listen is not there yet.')),
});
