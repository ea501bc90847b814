#!/bin/sh
# Fills an order into a bank with GNU parallel.
#
#     run.sh ORDER DB SHARDS [options of parallel, such as --jobs 8]
#
# Run it again after any failure: it makes only the shards that did not finish.
set -eu
[ $# -ge 3 ] || { echo "usage: $0 ORDER DB SHARDS [options of parallel]" >&2; exit 2; }
order=$1 bank=$2 shards=$3
shift 3

# Stop at a faulty order. Status 1 only says that some line will fall short.
hapax batch "$order" --dry-run >&2 || [ $? -eq 1 ]

# Named after the order's text, so that another order never resumes from these shards.
work=$bank.shards/$(cksum <"$order" | cut -d ' ' -f 1)-$shards
mkdir -p "$work"

# Whatever a failed shard or a cut-off file lacks, the last command makes.
seq "$shards" | parallel --joblog "$work/jobs.log" --resume-failed --quote "$@" \
    hapax batch "$order" --shard "{}/$shards" --threads 1 --output "$work/{}.jsonl" --force ||
    echo "some shards fell short; see $work/jobs.log" >&2
hapax bank import "$bank" "$work"/*.jsonl || echo "some records were refused" >&2
hapax batch "$order" --bank "$bank"
