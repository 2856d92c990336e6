#!/usr/bin/env bash
# Runs the evaluation against a real llama.cpp server on loopback. It is not part of CI.
# Usage: bash scripts/with-tools.sh toolchains bash scripts/llama-cpp.sh [OPTIONS OF bench/eval.ts] [-- FLAGS OF run]
#
#   VIBE_LLAMA_MODEL    a .gguf file whose chat template knows tools; by default SmolLM2-1.7B-Instruct is downloaded
#   VIBE_LLAMA_API      chat (the default), responses or anthropic: llama.cpp speaks all three
#   VIBE_LLAMA_CONTEXT  the context in tokens; 8192 by default
#
# llama.cpp reads its own LLAMA_ARG_* variables too, such as LLAMA_ARG_THREADS.
set -euo pipefail

# shellcheck source=scripts/bootstrap.sh
source "$(dirname "${BASH_SOURCE[0]}")/bootstrap.sh"
HERE=$CACHE/llama-cpp
SMALL_MODEL=HuggingFaceTB/SmolLM2-1.7B-Instruct
model=${VIBE_LLAMA_MODEL:-$HERE/${SMALL_MODEL#*/}.gguf}
context=${VIBE_LLAMA_CONTEXT:-8192}
mkdir -p "$HERE" "$CACHE/logs"

case ${VIBE_LLAMA_API:-chat} in
  chat) provider=openai-compatible ;;
  responses) provider=openai ;;
  anthropic) provider=anthropic ;;
  *) fail 'VIBE_LLAMA_API must be chat, responses or anthropic.' ;;
esac

server=$(command -v llama-server || echo "$HERE/env/bin/llama-server")
[ -x "$server" ] || conda_create "$HERE/env" llama.cpp

if [ ! -f "$model" ]; then
  [ -z "${VIBE_LLAMA_MODEL:-}" ] || fail "$model does not exist. Set VIBE_LLAMA_MODEL to a .gguf file."
  say "Downloading $SMALL_MODEL (3.4 GB) into ${HERE#"$ROOT"/}, and converting it"
  python3 -m venv "$HERE/venv"
  logged llama-pip "$HERE/venv/bin/pip" install 'gguf==0.19.*' huggingface_hub
  HF_HOME=$HERE/hub logged llama-convert "$HERE/venv/bin/python" "$ROOT/scripts/llama-cpp/convert.py" \
    "$SMALL_MODEL" "$ROOT/scripts/llama-cpp/tools.jinja" "$model.partial"
  mv "$model.partial" "$model"
fi

port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })')
# The seed makes runs comparable.
nice "$server" --model "$model" --host 127.0.0.1 --port "$port" --ctx-size "$context" --parallel 1 --jinja \
  --seed 1 >"$CACHE/logs/llama-server.log" 2>&1 8>&- &
pid=$!
trap 'kill "$pid" 2>/dev/null || true' EXIT

until curl --silent --fail --noproxy '*' --output /dev/null "http://127.0.0.1:$port/health"; do
  kill -0 "$pid" 2>/dev/null || fail "llama-server stopped. See $CACHE/logs/llama-server.log"
  sleep 0.5
done

options=()
while [ $# -gt 0 ] && [ "$1" != -- ]; do
  options+=("$1")
  shift
done
node "$ROOT/bench/eval.ts" --local-images ${options[@]+"${options[@]}"} -- --provider "$provider" \
  --base-url "http://127.0.0.1:$port/v1" --api-key none --model "$(basename "$model" .gguf)" \
  --context-window "$context" "${@:2}"
