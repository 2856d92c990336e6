export default {
  roots: ['<rootDir>/__tests__'],
  testMatch: ['**/*.test.ts'],
  // These need an image for each toolchain: npm run test:toolchains
  testPathIgnorePatterns: ['<rootDir>/__tests__/slow/'],
  modulePathIgnorePatterns: ['<rootDir>/__tests__/fixtures'],
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/loopback-only.ts', '<rootDir>/__tests__/support/private-cache.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023', parser: { syntax: 'typescript' } } }] },
  // Tests mostly wait for git, containers and servers, so a second worker pays even on two cores.
  maxWorkers: 2,
  // Starting a process takes longer the more memory its parent has.
  workerIdleMemoryLimit: '250MB',
  testTimeout: 120_000,
};
