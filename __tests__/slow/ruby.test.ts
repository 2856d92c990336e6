import { afterAll, beforeAll, test } from '@jest/globals';
import { addGem } from '../support/package-servers/registries.ts';
import { expectOfflineFix } from '../support/package-servers/scenario.ts';
import { type PackageServer, startPackageServer } from '../support/package-servers/server.ts';

const image = 'localhost/vibe-runner-ruby:1';
const path = 'lib/app.rb';
const APP = { [path]: "require 'answer'\nVALUE = ANSWER + 1\n" };

let server: PackageServer;

beforeAll(async () => {
  server = await startPackageServer();
  await addGem(server, image, 'answer', 'ANSWER = 42\n');
});
afterAll(() => server.stop());

/** The test frameworks are the image's own gems, and only `answer` comes from the server. */
const gemfile = (...gems: string[]) =>
  [`source '${server.url}/gems'`, ...['answer', ...gems].map((name) => `gem '${name}'`)].join('\n');

test('RSpec, with no lockfile', async () => {
  const files = {
    ...APP,
    Gemfile: gemfile('rspec'),
    'spec/app_spec.rb': "require 'app'\nRSpec.describe('VALUE') { it { expect(VALUE).to eq(42) } }\n",
  };
  const command = 'bundle exec rspec';
  await expectOfflineFix(server, { image, files }, { toolchain: /^Ruby/, path, test: command, verify: command });
});

test('Rake and Minitest, with a lockfile', async () => {
  const sources = {
    ...APP,
    Gemfile: gemfile('rake', 'minitest'),
    Rakefile: "require 'rake/testtask'\nRake::TestTask.new\n",
    'test/test_app.rb': `require 'minitest/autorun'
      require 'app'
      class AppTest < Minitest::Test
        def test_value = assert_equal(42, VALUE)
      end`,
  };
  const files = await server.lock(image, sources, 'bundle install', 'Gemfile.lock');
  const command = 'bundle exec rake test';
  await expectOfflineFix(server, { image, files }, { toolchain: /^Ruby/, path, test: command, verify: command });
});
