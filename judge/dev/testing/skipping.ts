/** Says why tests skip. Under .ci/run, which installs what they need, it fails them instead. */
export function skipBecause(reason: string, isInstalledInCi = true) {
  if (isInstalledInCi && process.env.JUDGE_REQUIRE_TOOLCHAINS)
    throw new Error(`These tests may not skip in CI: ${reason}`);
  console.warn(`Skipping tests: ${reason}`);
  return true;
}
