#!/usr/bin/env bash
# Serves a real model on loopback, runs a command against it, and stops it.
#
#   scripts/live.sh               runs the Go tests behind the "live" build tag
#   scripts/live.sh COMMAND...    runs COMMAND instead
#
# The command gets OPENAI_BASE_URL and AGENTSOLVE_MODEL, and no provider's key.
# The first run installs the server with micromamba and prepares the model, all
# inside the cache folder. docs/local-model.md describes the LIVE_* settings.
set -euo pipefail

scripts=$(cd "$(dirname "$0")" && pwd)
cache=${LIVE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/agentsolve/live}
server=${LIVE_SERVER:-ollama}
model=${LIVE_MODEL:-HuggingFaceTB/SmolLM3-3B}
# On a CPU, Q8_0 reads a prompt faster than Q4_K_M does, and that is most of a run.
quant=${LIVE_QUANT:-Q8_0}
context=${LIVE_CONTEXT:-8192}
threads=${LIVE_THREADS:-0}
gguf=${LIVE_GGUF:-$cache/models/${model##*/}-$quant.gguf}
name=$(basename "$gguf" .gguf)
# Our chat templates turn thinking off and tool calls on. Each is named after its family of models.
family=$scripts/live_templates/$(echo "${name%%-*}" | tr '[:upper:]' '[:lower:]')
if [ -n "${LIVE_GGUF:-}" ]; then template=${LIVE_TEMPLATE:-own}; else template=${LIVE_TEMPLATE:-tools}; fi
# Loading a few gigabytes from a slow disk can take minutes.
start_seconds=300

say() { echo "live: $*" >&2; }

fail() {
	say "$@"
	exit 2
}

clean_up() {
	if [ -n "${server_pid:-}" ]; then
		kill "$server_pid" 2>/dev/null || true
		wait "$server_pid" 2>/dev/null || true
	fi
	rm -rf "$scratch"
}

# install FOLDER PACKAGE... makes an environment in the cache, once.
install() {
	local prefix=$cache/$1
	shift
	[ -e "$prefix/.complete" ] && return
	command -v micromamba >/dev/null || fail "micromamba is needed to install $*: install it and run this again"
	say "installing $*"
	rm -rf "$prefix"
	micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
	touch "$prefix/.complete"
}

install_llama_cpp() {
	# Elsewhere there is one build; on Linux the default may be a huge CUDA one.
	if [ "$(uname -s)" = Linux ]; then
		install llama.cpp 'llama.cpp=*=cpu*'
	else
		install llama.cpp llama.cpp
	fi
}

download() {
	curl --fail --location --silent --show-error --retry 3 --output "$scratch/$1" "https://huggingface.co/$model/resolve/main/$1"
}

prepare_model() {
	[ -f "$gguf" ] && return
	[ -z "${LIVE_GGUF:-}" ] || fail "LIVE_GGUF names $gguf, which is not a file"
	install_llama_cpp
	install convert gguf sentencepiece python=3.12
	say "downloading $model"
	local weights=model.safetensors index=model.safetensors.index.json
	if download "$index" 2>/dev/null; then
		weights=$(grep -Eo 'model-[0-9of-]+\.safetensors' "$scratch/$index" | sort -u)
	fi
	download chat_template.jinja 2>/dev/null || true # Older models keep it in tokenizer_config.json.
	for file in config.json tokenizer.json tokenizer_config.json $weights; do
		download "$file" || fail "cannot download $file of $model: check LIVE_MODEL, or set LIVE_GGUF to a GGUF file"
	done
	say "converting it to $quant"
	nice "$cache/convert/bin/python" "$scripts/live_convert.py" "$scratch" "$scratch/full.gguf"
	nice "$cache/llama.cpp/bin/llama-quantize" "$scratch/full.gguf" "$scratch/small.gguf" "$quant" >"$log" 2>&1 ||
		fail "cannot quantise to $quant: see $log"
	mv "$scratch/small.gguf" "$gguf"
	rm "$scratch/full.gguf" "$scratch"/*.safetensors
}

# await_address sets address to where the server says it listens. The server
# picks a free port itself, so no other program can be mistaken for it.
await_address() {
	local deadline=$((SECONDS + start_seconds))
	until address=$(grep -i 'listening on' "$log" | grep -Eo -m 1 '127\.0\.0\.1:[1-9][0-9]*'); do
		kill -0 "$server_pid" 2>/dev/null || fail "$server stopped while starting: see $log"
		[ "$SECONDS" -lt "$deadline" ] || fail "$server did not start in $start_seconds s: see $log"
		sleep 0.2
	done
}

start_llama_cpp() {
	install_llama_cpp
	local options=(--host 127.0.0.1 --port 0 --model "$gguf" --alias "$name" --jinja)
	options+=(--ctx-size "$context" --parallel 1)
	if [ "$threads" != 0 ]; then
		options+=(--threads "$threads")
	fi
	if [ "$template" = tools ] && [ -f "$family.jinja" ]; then
		options+=(--chat-template-file "$family.jinja")
	elif [ "$template" = tools ]; then
		options+=(--reasoning-budget 0)
	fi
	: >"$log"
	"$cache/llama.cpp/bin/llama-server" "${options[@]}" >>"$log" 2>&1 &
	server_pid=$!
	await_address
}

start_ollama() {
	install ollama 'ollama=*=cpu*'
	local ollama=(env "HOME=$cache/ollama-home" "OLLAMA_MODELS=$cache/ollama-home/models" OLLAMA_NO_CLOUD=1)
	mkdir -p "$cache/ollama-home"
	: >"$log"
	# On a CPU, flash attention makes a long prompt slower to read.
	"${ollama[@]}" OLLAMA_HOST=127.0.0.1:0 "OLLAMA_CONTEXT_LENGTH=$context" OLLAMA_KEEP_ALIVE=-1 OLLAMA_FLASH_ATTENTION=0 \
		"$cache/ollama/bin/ollama" serve >>"$log" 2>&1 &
	server_pid=$!
	await_address
	# Ollama's usual penalty on repeated tokens keeps a model from copying a rule or a call.
	printf 'FROM %s\nPARAMETER num_thread %s\nPARAMETER repeat_penalty 1\n' "$(realpath "$gguf")" "$threads" >"$scratch/Modelfile"
	if [ "$template" = tools ]; then
		[ -f "$family.gotmpl" ] || fail "there is no template $family.gotmpl: set LIVE_TEMPLATE=own"
		{ printf 'TEMPLATE """' && cat "$family.gotmpl" && echo '"""'; } >>"$scratch/Modelfile"
	fi
	"${ollama[@]}" "OLLAMA_HOST=$address" "$cache/ollama/bin/ollama" create "$name" --file "$scratch/Modelfile" >>"$log" 2>&1 ||
		fail "Ollama cannot import $gguf: see $log"
}

case $server in
llama.cpp) start=start_llama_cpp ;;
ollama) start=start_ollama ;;
*) fail "LIVE_SERVER is $server: use llama.cpp or ollama" ;;
esac
[ "$template" = tools ] || [ "$template" = own ] || fail "LIVE_TEMPLATE is $template: use tools or own"

mkdir -p "$cache/models"
log=$cache/$server.log
scratch=$(mktemp -d "$cache/scratch.XXXXXX")
trap clean_up EXIT
trap 'exit 130' INT
trap 'exit 143' TERM

prepare_model
"$start"
say "$server is serving $name at $address; its log is $log"

unset OPENAI_API_KEY AZURE_OPENAI_API_KEY AZURE_OPENAI_ENDPOINT
export OPENAI_BASE_URL=http://$address/v1 AGENTSOLVE_MODEL=$name
if [ $# -gt 0 ]; then
	"$@"
else
	cd "$scripts/.."
	TAGS=live scripts/go.sh test -count=1 -p=1 -timeout=20m -v -run '^TestLive' ./agent
fi
