import type { ServiceSpec } from '../../src/core/services.ts';

/** The bootstrap builds both images from Debian's packages. The one of Redis also has apt. */
export const postgres: ServiceSpec = {
  name: 'db',
  image: 'localhost/vibe-runner-postgres:1',
  env: { POSTGRES_USER: 'app', POSTGRES_PASSWORD: "it's value-41", POSTGRES_DB: 'shop' },
  ports: ['15432:5432'],
};

export const redis: ServiceSpec = { name: 'cache', image: 'localhost/vibe-runner-redis:1', env: {}, ports: [] };
