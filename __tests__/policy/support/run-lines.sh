# Runs inside the container. Reads NUL-separated command lines, runs each with the shell $1, and prints
# "index marker directory" for every marker that started. The other arguments name the markers.
shell=$1
shift
mkdir -p /tmp/bin /workspace/{a,b}/{a,b}/{a,b}
cat > /tmp/marker <<'MARKER'
#!/bin/sh
echo "$LINE_INDEX ${0##*/} $(pwd -P)" >> /tmp/started
MARKER
chmod +x /tmp/marker
for name; do ln -s /tmp/marker "/tmp/bin/$name"; done
: > /tmp/started

cd /workspace
index=0
while IFS= read -r -d '' line; do
  # The timeout ends a loop that an edit made endless.
  LINE_INDEX=$index PATH=/tmp/bin:$PATH timeout -s KILL 2 "$shell" -c "$line" < /dev/null > /dev/null 2>&1
  index=$((index + 1))
done 2> /dev/null
sort -u /tmp/started
echo "done $index"
