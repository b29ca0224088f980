"""Print how often verdicts and intervals are wrong on invented data, each share with its Monte Carlo error."""

import argparse

import numpy as np

from benchmarks.simulation import aucs, gate, memory, releases, rows_needed, several, totals

TABLES = {
    "failures": gate.failures,
    "passes": gate.passes,
    "power": gate.power,
    "releases": releases.table,
    "several": several.table,
    "rows": rows_needed.table,
    "aucs": aucs.table,
    "totals": totals.table,
    "memory": memory.table,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.simulation", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=TABLES, default=TABLES)
    parser.add_argument("--draws", type=int, default=2000, help="for each case; the costly tables use a part of them")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for name in arguments.only:
        print(f"\n{name}\n")
        for index, row in enumerate(TABLES[name](np.random.default_rng(arguments.seed), arguments.draws)):
            if not index:
                print(f"| {' | '.join(row)} |\n{'|---' * len(row)}|")
            print(f"| {' | '.join(row.values())} |", flush=True)
