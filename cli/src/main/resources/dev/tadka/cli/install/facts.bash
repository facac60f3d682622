# Prints what a training host is like, one "NAME VALUE" to a line. It changes nothing.
# The caller sets the arrays image, python, model, folders and sys.
# shellcheck shell=bash disable=SC2154
fact() { printf '%s %s\n' "$1" "$(tr '\n' ' ' <<<"${*:2}")"; }
has() { command -v "$1" >/dev/null; }
# A Mac has neither this program nor GNU's stat.
has timeout || timeout() { "${@:2}"; }
file_system() { if [[ $OSTYPE == linux* ]]; then timeout 20 stat -f -c %T "$1"; else echo unknown; fi; }

has nvidia-smi && fact gpus "$(timeout 20 nvidia-smi -L 2>&1)"
if ((${#image[@]})); then
  has docker && fact docker "$(timeout 20 docker image inspect --format present -- "${image[0]}" 2>&1)"
else
  fact torch "$(timeout 100 "${python[0]}" -c 'import torch; print("PyTorch", torch.__version__)' 2>&1 | tail -n 1)"
fi
[[ -e ${model[0]} ]] && fact model "${model[0]}"

for port in "${sys[0]}"/class/infiniband/*/ports/*; do
  [[ -d $port ]] || continue
  link=$(cat "$port/gid_attrs/ndevs/0" 2>/dev/null)
  device=${port%/ports/*}
  fact port "${device##*/}:${port##*/} $(cut -d ' ' -f 2 "$port/state") $(cat "$port/link_layer")" \
    "${link:--} $(cat "${sys[0]}/class/net/$link/mtu" 2>/dev/null || echo 0)"
  [[ -n $link ]] && has dcb && fact pfc "$link $(dcb pfc show dev "$link" prio-pfc 2>&1)"
done
for module in nvme_rdma nvme_tcp; do
  [[ -d ${sys[0]}/module/$module ]] && fact initiator "$module"
done

for folder in "${folders[@]}"; do
  # The coordinator makes what is missing, so the nearest folder that exists is the one that matters.
  while [[ ! -e $folder ]]; do folder=$(dirname "$folder"); done
  fact mount "$(file_system "$folder" || echo unknown) $([[ -w $folder ]] && echo writable || echo read-only) $folder"
done

for client in "${sys[0]}"/fs/lustre/llite/*; do
    [[ $(cat "$client/hybrid_io" 2>/dev/null) == 1 ]] && fact hybrid "${client##*/}"
done
if has zfs; then
  zfs list -H -o name,lustre:svname,primarycache,atime 2>/dev/null | while read -r row; do fact dataset "$row"; done
fi
if has lctl; then
  lctl get_param 'obdfilter.*.brw_size' 2>/dev/null | while read -r row; do fact brw "$row"; done
fi
true
