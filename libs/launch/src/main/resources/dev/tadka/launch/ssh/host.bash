# shellcheck shell=bash disable=SC2154
# The host's half of a launch. It arrives on the standard input of `bash -s`, after sampler.bash and before these
# variables and one call:
#   id        marks every process of the launch, and names its container
#   folder    the working folder
#   command   the words to run, and `variables`, their environment as NAME=VALUE
#   image     empty for a command that runs directly on the host
#   required  folders that must exist, and `wanted`, which are mounted in a container if they do
#   prefix    put before each line of output
#   lease     seconds without a line on standard input, after which the launch is ended
#   grace     seconds between asking the processes to end and killing them

export TADKA_CACHE=${TADKA_CACHE:-$HOME/.cache/tadka}
export HF_HUB_CACHE=${HF_HUB_CACHE:-$TADKA_CACHE/models}
# Where the user's other programs keep their models, and their token for the Hub.
export HF_HOME=${HF_HOME:-${XDG_CACHE_HOME:-$HOME/.cache}/huggingface}
# An earlier container may have left that folder to root.
export HF_XET_CACHE=${HF_XET_CACHE:-$TADKA_CACHE/xet}

check() {
    local path program=${command[0]}
    for path in "${required[@]}"; do
        [[ -d $path ]] || { echo "it has no folder $path, which must be at that path on every host" >&2; return 1; }
    done
    [[ -z $image ]] || program=docker
    command -v -- "$program" >/dev/null || { echo "there is no program $program" >&2; return 1; }
}

# The connection is the launch's lifeline. Once it closes or falls silent, nothing may go on writing to shared folders.
# Standard output carries the sampler's readings, and standard error all that the command prints.
run() {
    local child sampler silent=0
    trap : HUP PIPE
    sample "$id" </dev/null &
    sampler=$!
    exec >&2
    mkdir -p -- "$TADKA_CACHE" "$HF_HUB_CACHE" || return
    [[ -d $folder ]] || folder=$TADKA_CACHE
    cd -- "$folder" || return
    [[ -z $prefix ]] || exec > >(exec sed -u "s/^/$prefix/")
    [[ -z $image ]] || wrap_in_container
    (
        export "TADKA_LAUNCH_ID=$id" "${variables[@]}"
        exec setsid "${command[@]}"
    ) </dev/null 2>&1 &
    child=$!
    while kill -0 "$child" 2>/dev/null; do
        if read -r -t 1 _; then
            silent=0
        elif (($? <= 128 || ++silent >= lease)); then
            break
        fi
    done
    kill "$sampler" 2>/dev/null
    finish "-$child"
    wait "$child"
}

# Ends every process of the launch. The argument is its process group, where that is known.
finish() {
    local tenths left
    if [[ -n $image ]]; then
        docker stop -t "$grace" "tadka-$id"
        docker rm -f "tadka-$id"
    fi >/dev/null
    mapfile -t left < <(processes_of "$id")
    kill -s TERM -- "$@" "${left[@]}"
    kill -s CONT -- "$@" "${left[@]}"
    for ((tenths = 0; ${#left[@]} > 0; tenths++)); do
        ((tenths < grace * 10)) || kill -s KILL -- "${left[@]}"
        ((tenths < (grace + 60) * 10)) || { echo "process ${left[0]} did not end even when killed"; return 1; }
        sleep 0.1
        mapfile -t left < <(processes_of "$id")
    done
    kill -s KILL -- "$@"
    return 0
} 2>/dev/null

wrap_in_container() {
    local path variable home=$TADKA_CACHE/container-homes/${image//[^A-Za-z0-9.]/-}
    local -A mounted=()
    # As the SSH user, so that the coordinator can delete what the container wrote. NCCL needs the rest.
    local options=(--rm --init --name "tadka-$id" --user "$(id -u):$(id -g)" --workdir "$folder"
        --network host --ipc host --cap-add IPC_LOCK --ulimit memlock=-1)
    mkdir -p -- "$home" "$HF_HOME" "$HF_XET_CACHE"
    if command -v nvidia-smi >/dev/null; then options+=(--gpus all); fi
    if [[ -d /dev/infiniband ]]; then options+=(--device /dev/infiniband); fi
    for path in "$TADKA_CACHE" "$HF_HUB_CACHE" "$HF_HOME" "$HF_XET_CACHE" "$folder" "${required[@]}" "${wanted[@]}"; do
        if [[ -d $path && -z ${mounted[$path]} ]]; then
            mounted[$path]=1
            options+=(--mount "type=bind,\"source=${path//\"/\"\"}\",\"target=${path//\"/\"\"}\"")
        fi
    done
    # By name alone, so that no value shows in the host's list of processes.
    for variable in TADKA_LAUNCH_ID TADKA_CACHE HF_HUB_CACHE HF_HOME HF_XET_CACHE HF_TOKEN SSH_CONNECTION "${variables[@]}"; do
        options+=(--env "${variable%%=*}")
    done
    command=(docker run "${options[@]}" --env "HOME=$home" --env "USER=$(id -un)"
        --entrypoint "${command[0]}" "$image" "${command[@]:1}")
}
