import { words } from './toolchain.ts';

/** These are part of every `sh`, so no image lacks them. */
export const SHELL_BUILTINS: readonly string[] = words(
  'wait kill type set export unset read shift break continue . local readonly trap eval umask getopts return',
);
export const BASH_BUILTINS: readonly string[] = words('pushd popd source declare typeset let shopt mapfile');

/** What `auto` allows in every repository. The shell policy's other rules still judge each use. */
export const USUAL_PROGRAMS: readonly string[] = [
  ...words(`
    cat head tail nl wc ls tree find grep egrep fgrep rg diff cmp comm file stat du df od xxd hexdump strings
    basename dirname realpath readlink which whoami id uname date printenv nproc ps pgrep
    sed awk cut tr sort uniq paste join column fold rev tac seq expr expand jq base64 iconv md5sum sha1sum sha256sum
    cp mv rm rmdir mkdir mktemp touch ln chmod tee patch ed truncate tar gzip gunzip zcat zip unzip
    env timeout xargs nice nohup stdbuf sleep sh bash git make
  `),
  ...SHELL_BUILTINS,
  ...BASH_BUILTINS,
];

/** What `auto` adds in a container. On the host, these would reach the user's own files and processes. */
export const CONTAINER_PROGRAMS: readonly string[] = words('python python3 pkill killall ss netstat lsof');
