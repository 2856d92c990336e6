import { expect, test } from '@jest/globals';
import { scripts, statedBy, statedIn, values } from './stated.ts';

const COMPOSE = `services:
  app: { build: ., depends_on: [db] }
  proxy: { image: nginx }
  db:
    image: postgres:\${PG:-16}
    environment: [POSTGRES_PASSWORD=$PASSWORD]
    ports: ['127.0.0.1:15432:5432']
    healthcheck: { test: [CMD, pg_isready, -U, a b] }
`;
const FILES = { 'compose.yml': COMPOSE, '.env': 'PASSWORD="p"\r\n' };
const DB = {
  name: 'db',
  image: 'postgres:16',
  env: { POSTGRES_PASSWORD: 'p' },
  ports: ['15432:5432'],
  health: "pg_isready -U 'a b'",
};

test('of the options of a service, only the health command counts', async () => {
  const cache = {
    image: 'redis:7',
    ports: ['6379/tcp'],
    options: '--privileged --health-cmd "redis-cli ping" -v /:/host',
  };
  const step = { run: 'pytest', env: { PORT: '${{ job.services.cache.ports[6379] }}' } };
  const stated = await statedBy([step], { services: { cache, off: { image: '' } }, container: 'python:3.12' });
  expect(values(stated.services)).toEqual([
    { name: 'cache', image: 'redis:7', env: {}, ports: ['6379'], health: 'redis-cli ping' },
  ]);
  expect([values(stated.env), stated.image?.value]).toEqual([[['PORT', '6379']], 'python:3.12']);
});

test.each([
  [
    { uses: 'someone/mongodb-action@v1', with: { 'mongodb-version': '6.0' } },
    { image: 'mongo:6.0', ports: ['27017'] },
  ],
  ['sudo systemctl start mysql.service', { image: 'mysql:8.0', env: { MYSQL_ROOT_PASSWORD: 'root' } }],
  ['sudo service postgresql start', { name: 'postgres' }],
  ['docker run -d --name kv -p 7000:6379 -e A=b redis:7', { name: 'kv', env: { A: 'b' }, ports: ['7000:6379'] }],
  ['bash ci/start-redis.sh 7.2', { image: 'redis:7.2' }],
  ['docker compose up -d --wait app', DB],
])('%j starts a service', async (step, service) => {
  expect(values((await statedBy([step, 'pytest'], {}, FILES)).services)).toMatchObject([service]);
});

const started = async (service: string, files = {}) => {
  const stated = await statedIn({ 'compose.yml': `services:\n  db: { image: 'postgres:16', ${service} }\n`, ...files });
  return { ...values(stated.services)[0], notes: stated.notes.join('\n') };
};

test('a service gets its command, and copies of its init files as a shell can read them', async () => {
  const volumes =
    '[data:/var/lib/postgresql/data, ./db:/docker-entrypoint-initdb.d, ./a.sql:/docker-entrypoint-initdb.d/9.sql:ro]';
  const files = { 'db/1.sh': '\uFEFFcreatedb a\r\n', 'db/deeper/2.sql': '', 'a.sql': 'select 1' };
  expect(await started(`command: postgres -c 'a=b c', volumes: ${volumes}`, files)).toMatchObject({
    command: ['postgres', '-c', 'a=b c'],
    initFiles: [
      { path: 'db/1.sh', name: '1.sh', text: 'createdb a\n' },
      { path: 'a.sql', name: '9.sql', text: 'select 1' },
    ],
    notes: '',
  });
});

test.each([
  ['command: [-c, config_file=/etc/pg/a.conf], volumes: [./conf:/etc/pg]', 'without its own command'],
  ['command: [--fast], entrypoint: /own.sh', 'without its own command'],
  ['volumes: [/etc:/docker-entrypoint-initdb.d]', 'without the files that are mounted'],
  ['volumes: [../other:/docker-entrypoint-initdb.d]', 'without the files that are mounted'],
  ['volumes: [./untracked:/docker-entrypoint-initdb.d]', 'git tracks no file at "untracked"'],
])('a service with %s starts plain, with a note', async (service, note) => {
  const { notes, ...spec } = await started(service);
  expect(spec).toEqual({ name: 'db', image: 'postgres:16', env: {}, ports: [] });
  expect(notes).toContain(note);
});

test('a service that only its own command would put on its port is passed over', async () => {
  const second = "second: { image: redis, entrypoint: redis-sentinel /a.conf, ports: ['26379:26379'] }";
  const stated = await statedIn({ 'compose.yml': `services:\n  first: { image: redis }\n  ${second}\n` });
  expect(values(stated.services)).toMatchObject([{ name: 'first' }]);
  expect(stated.notes).toEqual(['compose.yml:3: Passed over `second`: this service needs its own command.']);
});

test('a secret that sets up a service gets one value for it and the tests, and no other secret does', async () => {
  const [password, token] = ['${{ secrets.DB_PASSWORD }}', '${{ secrets.TOKEN }}'];
  const db = { image: 'postgres:16', env: { POSTGRES_PASSWORD: password, LICENCE: token } };
  const step = { run: 'pytest', env: { URL: `postgres://postgres:${password}@db`, TOKEN: token } };
  const stated = await statedBy([step], { services: { db } });
  expect(values(stated.services)[0].env).toEqual({ POSTGRES_PASSWORD: 'vibe_test' });
  expect(values(stated.env)).toEqual([['URL', 'postgres://postgres:vibe_test@db']]);
  expect(stated.notes.join('\n')).toMatch(/secret DB_PASSWORD sets up a service.*Dropped TOKEN/s);
});

test("so it does where the service takes it from the job's variables", async () => {
  const db = { image: 'postgres:16', env: { POSTGRES_PASSWORD: '${{ env.PASSWORD }}' } };
  const stated = await statedBy(['pytest'], { env: { PASSWORD: '${{ secrets.DB }}' }, services: { db } });
  expect(values(stated.services)[0].env).toEqual({ POSTGRES_PASSWORD: 'vibe_test' });
  expect(values(stated.env)).toEqual([['PASSWORD', 'vibe_test']]);
});

test('`include` and `extends` are followed, each with its own folder, and a circle ends', async () => {
  const stated = await statedIn({
    'compose.yml': 'include: [ops/db.yml, compose.yml, ../outside.yml]\nservices:\n  app: { build: ., extends: app }\n',
    'ops/db.yml': 'services:\n  db: { extends: { file: base/pg.yml, service: pg }, environment: { A: own } }\n',
    'ops/base/pg.yml': `services:\n  pg: { image: postgres, env_file: vars, volumes: ['./sql:/docker-entrypoint-initdb.d'] }\n`,
    'ops/base/vars': 'A=base\nB=base\n',
    'ops/base/sql/1.sql': 'select 1',
  });
  expect(values(stated.services)).toMatchObject([
    { name: 'db', image: 'postgres', env: { A: 'own', B: 'base' }, initFiles: [{ path: 'ops/base/sql/1.sql' }] },
  ]);
});

test('`docker run` and the options of a MySQL action give a command', async () => {
  const action = {
    uses: 'someone/setup-mysql@v1',
    with: { user: 'u', 'my-cnf': '[mysqld]\n; why\nlocal_infile = 1\nlog=/x\nskip-grant' },
  };
  const run = 'docker run -d -v $PWD/a.sql:/docker-entrypoint-initdb.d/a.sql postgres:16 -c fsync=off';
  expect(values((await statedBy([action, run, 'pytest'], {}, { 'a.sql': 'select 1' })).services)).toMatchObject([
    { command: ['--loose-local_infile=1', '--loose-skip-grant'], env: { MYSQL_USER: 'u', MYSQL_DATABASE: '%' } },
    { command: ['-c', 'fsync=off'], initFiles: [{ name: 'a.sql' }] },
  ]);
});

test('a compose file gives its databases only where no job explains the tests', async () => {
  expect((await statedBy(['pytest'], {}, FILES)).services).toEqual([]);
  expect(values((await statedIn(FILES)).services)).toEqual([DB]);
});

test('reads a devcontainer with comments, tabs and trailing commas', async () => {
  const stated = await statedIn({
    ...FILES,
    '.devcontainer/devcontainer.json': `// Editor\n{\n\t"image": "example.test/devcontainers/python:1-3.12-bookworm", /* a */
\t"dockerComposeFile": "../compose.yml",
\t"containerEnv": { "URL": "http://db", "ME": "\${localEnv:USER}", },
\t"postCreateCommand": "pip install -r dev.txt",\n}`,
  });
  expect(stated.tools).toMatchObject([{ value: { name: 'python', version: '3.12' }, source: { line: 3 } }]);
  expect([values(stated.services), values(stated.env), scripts(stated.setup)]).toEqual([
    [DB],
    [['URL', 'http://db']],
    ['pip install -r dev.txt'],
  ]);
});

test.each([
  ['postgres:17', { db: ['postgres:9.6', 'postgres:17', 'postgres:18beta1'] }, '${{ matrix.db }}'],
  ['mysql:8.4', { db: ['mysql:5.7', 'mysql:8.4', 'mariadb:11'] }, '${{ matrix.db }}'],
  ['postgis/postgis:16-3.4', { image: ['postgis/postgis:12-3.4', 'postgis/postgis:16-3.4'] }, '${{ matrix.image }}'],
  ['mongo:latest', { mongodb: ['4.4', 'latest'] }, 'mongo:${{ matrix.mongodb }}'],
  ['mysql:8', { db: [5, 8].map((tag) => ({ name: 'mysql', tag })) }, '${{ matrix.db.name }}:${{ matrix.db.tag }}'],
  ['redis:7', { include: [5, 7].map((redis) => ({ ruby: 9 - redis, redis })) }, 'redis:${{ matrix.redis }}'],
])('of the versions of a database in a matrix, the newest is taken: %s', async (newest, matrix, image) => {
  const { services } = await statedBy(['make test'], { strategy: { matrix }, services: { db: { image } } });
  expect(values(services)).toMatchObject([{ image: newest }]);
});

test('so it is where an added cell has it, by a variable that is called after the version', async () => {
  const matrix = { mongodb: ['$OLD_4_4'], include: [{ mongodb: '$NEW_8_0' }] };
  const job = { env: { OLD_4_4: '4.4', NEW_8_0: '8.0' }, strategy: { matrix } };
  const { services } = await statedBy(['bash start_mongo.sh ${{ matrix.mongodb }}', 'pytest'], job);
  expect(values(services)).toMatchObject([{ image: 'mongo:8.0' }]);
});

test('a file of variables is read as compose reads it', async () => {
  const lines = ['A="16" # or "17"', 'B= # none', 'export  C=${A}_test', "D='$A # kept'", 'E="a \\"b\\""', 'F=a#b'];
  const { env } = await started('env_file: vars', { vars: lines.join('\r\n') });
  expect(env).toEqual({ A: '16', B: '', C: '16_test', D: '$A # kept', E: 'a "b"', F: 'a#b' });
});

test('the example of a file of variables stands in for it, but not for a default', async () => {
  const files = {
    'compose.yml': `${COMPOSE}    env_file: db.env\n`,
    '.env.example': 'PG=9\n PASSWORD = "p"\n',
    'db.env.sample': 'POSTGRES_DB=shop\n',
  };
  expect(values((await statedIn(files)).services)).toEqual([{ ...DB, env: { ...DB.env, POSTGRES_DB: 'shop' } }]);
});
