#!/bin/sh
# Fills an order into a bank with Slurm job arrays, and one more job that gathers their shards.
#
#     submit.sh ORDER DB SHARDS [options of sbatch, such as --partition short]
#
# Prints the id of the gathering job. Every node must see this folder, and hapax on the PATH.
set -eu
[ $# -ge 3 ] || { echo "usage: $0 ORDER DB SHARDS [options of sbatch]" >&2; exit 2; }
order=$1 bank=$2 shards=$3
shift 3
[ "$shards" -ge 1 ] 2>/dev/null || { echo "$0: SHARDS is a number from 1, not '$shards'" >&2; exit 2; }
here=$(dirname "$0")

# Stop at a faulty order. Status 1 only says that some line will fall short.
hapax batch "$order" --dry-run --threads 1 >&2 || [ $? -eq 1 ]

mkdir -p "$bank.shards"
work=$(mktemp -d "$bank.shards/run-XXXXXX")

# An array's indices stay below MaxArraySize, and max_array_tasks may allow fewer still.
most=$(scontrol show config 2>/dev/null | awk '
    $1 == "MaxArraySize" { size = $3 }
    match($0, /max_array_tasks=[0-9]+/) { tasks = substr($0, RSTART + 16, RLENGTH - 16) + 0 }
    END { most = (size == "" ? 1001 : size) - 1; print (tasks && tasks < most ? tasks : most) }')
[ "$most" -ge 1 ] || { echo "$0: this cluster has job arrays turned off" >&2; exit 2; }

# `afterany`, because the gathering job makes whatever a failed shard lacks.
dependency=afterany before=0
while [ "$before" -lt "$shards" ]; do
    tasks=$((shards - before < most ? shards - before : most))
    array=$(sbatch --parsable --array "1-$tasks" --output "$work/%A-%a.log" "$@" \
        "$here/shard.sbatch" "$order" "$shards" "$work" "$before")
    dependency=$dependency:${array%%;*} before=$((before + tasks))
done

sbatch --parsable --dependency "$dependency" --output "$work/gather.log" "$@" \
    "$here/gather.sbatch" "$order" "$bank" "$work"
