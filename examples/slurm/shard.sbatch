#!/bin/sh
#SBATCH --job-name hapax-shard
#SBATCH --cpus-per-task 1
#SBATCH --mem 512M
#SBATCH --requeue
#
# One task of the array. It touches no bank, so it can be killed and run again at any time.
set -eu
order=$1 shards=$2 work=$3 before=${4:-0}
shard=$((before + SLURM_ARRAY_TASK_ID))
exec hapax batch "$order" --shard "$shard/$shards" \
    --threads "$SLURM_CPUS_PER_TASK" --output "$work/$shard.jsonl" --force
