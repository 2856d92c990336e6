import { memoize } from './memoize.js';

export function createProfiles(service) {
  const userById = memoize((id) => service.getUser(id));
  return {
    async get(id) {
      const user = await userById(id);
      return { id, label: `${user.name} <${user.email}>` };
    },
  };
}
