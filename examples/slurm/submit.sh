#!/bin/sh
# Fills an order into a bank with a Slurm job array, and one more job that gathers its shards.
#
#     submit.sh ORDER DB SHARDS [options of sbatch, such as --partition short]
#
# Prints the id of the gathering job. Every node must see this folder, and hapax on the PATH.
set -eu
[ $# -ge 3 ] || { echo "usage: $0 ORDER DB SHARDS [options of sbatch]" >&2; exit 2; }
order=$1 bank=$2 shards=$3
shift 3
here=$(dirname "$0")

# Stop at a faulty order. Status 1 only says that some line will fall short.
hapax batch "$order" --dry-run --threads 1 >&2 || [ $? -eq 1 ]

mkdir -p "$bank.shards"
work=$(mktemp -d "$bank.shards/run-XXXXXX")

array=$(sbatch --parsable --array "1-$shards" --output "$work/%a.log" "$@" \
    "$here/shard.sbatch" "$order" "$shards" "$work")

# `afterany`, because the gathering job makes whatever a failed shard lacks.
sbatch --parsable --dependency "afterany:${array%%;*}" --output "$work/gather.log" "$@" \
    "$here/gather.sbatch" "$order" "$bank" "$work"
