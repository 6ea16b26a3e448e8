import { UnavailableError } from '../model/errors.ts';
import { arrangementFor, entryPoints, type Site } from './choose.ts';
import { type Declaration, isSameName, type Outline, type RoundTrip } from './signature.ts';
import { typeOf } from './types.ts';

// The site tests a codec by decoding what it has encoded. The text in between is the solution's own choice.

const CODECS = [
  { encoder: 'serialize', decoder: 'deserialize', sharesObject: false },
  // A shortener of URLs must remember them.
  { encoder: 'encode', decoder: 'decode', sharesObject: true },
];

/** Undefined unless the source has a codec, and nothing else that could be the solution. */
export function codecOf(
  { declarations }: Outline,
  site: Site,
): { encoder: Declaration; roundTrip: RoundTrip } | undefined {
  const functions = declarations.filter(({ kind, name }) => kind !== 'constructor' && name !== 'main');
  const called = (name: string) =>
    functions.filter((it) => isSameName(it.name, name) && it.parameters.length === 1);
  for (const { sharesObject, ...names } of CODECS) {
    const [encoder, overload] = called(names.encoder);
    const decoder = called(names.decoder).find(({ owner }) => owner === encoder?.owner);
    if (!encoder || !decoder || overload || site.count !== 1) continue;
    const isRival = (it: Declaration) =>
      ![encoder, decoder].includes(it) && [null, 'Solution'].includes(it.owner) && arrangementFor(it, site);
    if (entryPoints(functions).some(isRival)) continue;
    const { base, depth, spelling } = typeOf(encoder.returns);
    if (spelling !== '' && (base !== 'string' || depth > 0))
      throw new UnavailableError(
        `${encoder.name} returns ${spelling}, and the judge tests only codecs of text.`,
      );
    const hasConstructor = declarations.some((it) => it.kind === 'constructor' && it.owner === encoder.owner);
    return { encoder, roundTrip: { decoder: decoder.name, sharesObject, hasConstructor } };
  }
  return undefined;
}
