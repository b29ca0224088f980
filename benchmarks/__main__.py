"""Run our hot paths beside their baselines, and print the ratios."""

import argparse
from importlib import import_module
from pathlib import Path

WORK = ("embedding", "training", "finetuning", "serving", "debias", "encoder_layers", "bootstrap", "kaggle")

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("--only", nargs="+", choices=WORK, default=WORK)
parser.add_argument("--comments", type=Path, help="a CSV file with the columns comment_text and target")
parser.add_argument("--model", type=Path, help="the folder model/ that `evenhand train` wrote")
parser.add_argument("--exports", type=Path, nargs="+", help="ONNX exports of that model")
parser.add_argument("--rows", type=int, help="use only this many of them")
parser.add_argument("--device", default="auto", choices=["auto", "cpu", "cuda"])
arguments = parser.parse_args()
if (
    reading := {"embedding", "finetuning", "serving", "encoder_layers"} & set(arguments.only)
) and not arguments.comments:
    parser.error(f"--comments is needed for {', '.join(sorted(reading))}; or leave them out with --only")
if "serving" in arguments.only and not (arguments.model and arguments.exports):
    parser.error("serving needs --model and --exports; or leave it out with --only")

options = {
    "embedding": {"comments": arguments.comments, "rows": arguments.rows, "device": arguments.device},
    "finetuning": {"comments": arguments.comments, "rows": arguments.rows, "device": arguments.device},
    "serving": {name: getattr(arguments, name) for name in ("comments", "model", "exports", "rows")},
    "encoder_layers": {"comments": arguments.comments},
    "training": {"device": arguments.device},
}
print("| work | baseline, s | ours, s | ratio | note |\n|---|---|---|---|---|")
for work in arguments.only:
    for row in import_module(f"benchmarks.{work}").measure(**options.get(work, {})):
        theirs, ours = row["baseline_seconds"], row["our_seconds"]
        print(f"| {row['work']} | {theirs:,.4g} | {ours:,.4g} | {theirs / ours:.1f}× | {row['note']} |", flush=True)
