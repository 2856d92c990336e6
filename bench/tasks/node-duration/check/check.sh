node hidden.mjs
