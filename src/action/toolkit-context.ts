// Only this name is imported, so that the bundler can leave out the toolkit's Octokit.
export { context } from '@actions/github';
