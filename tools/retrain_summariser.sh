#!/bin/sh
# Train the shipped weights, and print the figures of docs/summaries.md and docs/compression.md.
# Run it whenever rules or features have changed.
#
#     tools/retrain_summariser.sh GOLD_FOLDER [COMPRESSION_FOLDER]
set -eu
root=$(dirname "$0")/..
summarise train --fresh "${1:?name the folder of gold clusters}"/*.jsonl -o "$root/summariser/weights.json"
python "$root/tools/measure_summaries.py" "$1"/*.jsonl
if [ $# -gt 1 ]; then python "$root/tools/measure_compression.py" "$2"/*.jsonl.gz; fi
