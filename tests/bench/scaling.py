"""How well threads and shards divide a search."""

import os
import sys

from measure import Command, print_head, print_row, run_best, run_once
from workloads import Workload


def best_wall(command: Command) -> float:
    return min(run_once(command).wall for _ in range(3))


def time_threads(workloads: list[Workload]) -> None:
    cores = len(os.sched_getaffinity(0))
    print_head("Workload", "1 thread, s", f"{cores} threads, s", "Speed-up")
    for workload in workloads:
        alone = best_wall([*workload.command, "--threads=1"])
        together = best_wall([*workload.command, f"--threads={cores}"])
        print_row(workload.name, f"{alone:.3f}", f"{together:.3f}", f"{alone / together:.2f}")


def time_shards(workload: Workload) -> None:
    command = [*workload.command, "--threads=1"]
    whole = run_best(command).cpu
    print_head(
        f"Shards of {workload.name}", "Largest / mean", "Sum / one run", "Projected speed-up"
    )
    for count in (64, 1024):
        costs = [run_once([*command, f"--shard={index}/{count}"]) for index in range(count)]
        if sum(int(cost.output) for cost in costs) != workload.answer:
            sys.exit(f"{count} shards do not add up")
        largest, total = max(cost.cpu for cost in costs), sum(cost.cpu for cost in costs)
        print_row(
            count,
            f"{largest * count / total:.2f}",
            f"{total / whole:.2f}",
            f"{whole / largest:.0f}",
        )


def run(workloads: list[Workload]) -> None:
    named = {workload.name: workload for workload in workloads}
    time_threads([named["tetris"], named["z9-mates"], named["king-46"]])
    time_shards(named["tetris"])
