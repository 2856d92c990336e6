// `npm run test:quick`: the tests that need nothing but Node, git and bash.
import all from './jest.config.js';

export default {
  ...all,
  testMatch: [
    '<rootDir>/__tests__/{action,agent,core,environment,forge,hooks,models,policy,report,tools}/**/*.test.ts',
    '<rootDir>/__tests__/{architecture,docs}.test.ts',
  ],
  testPathIgnorePatterns: ['/environment/cache/', '/policy/real-shell'],
};
