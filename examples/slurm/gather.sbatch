#!/bin/sh
#SBATCH --job-name hapax-gather
#SBATCH --cpus-per-task 2
#SBATCH --mem 512M
#SBATCH --requeue
#
# Imports the shards, then makes what they lack: repeats, and the share of any task that failed.
set -eu
order=$1 bank=$2 work=$3
find "$work" -name '*.jsonl' -exec hapax bank import "$bank" --threads "$SLURM_CPUS_PER_TASK" {} + ||
    echo "some records were refused" >&2
exec hapax batch "$order" --bank "$bank" --threads "$SLURM_CPUS_PER_TASK"
