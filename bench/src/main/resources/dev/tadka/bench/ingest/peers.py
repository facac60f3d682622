"""Times datasketch and rensa on the word lists in a JSON Lines file: peers.py WORDS RESULTS THRESHOLD ROUNDS.

Each goes through its batch interface, and names the rows that share an LSH band with another row.
"""

import gc
import json
import sys
import time
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from datasketch import MinHash, MinHashLSH
from rensa import RMinHash, RMinHashDigestMatrix, RMinHashLSH

PERMUTATIONS = 128
BANDS = 16
SEED = 42


def with_datasketch(rows: list[list[bytes]], threshold: float) -> list[bool]:
    index = MinHashLSH(threshold, PERMUTATIONS, params=(BANDS, PERMUTATIONS // BANDS))
    flags = [False] * len(rows)
    for row, signature in enumerate(MinHash.generator(rows, num_perm=PERMUTATIONS, seed=SEED)):
        matches = index.query(signature)
        for match in matches:
            flags[row] = flags[match] = True
        index.insert(row, signature, check_duplication=False)
    return flags


def with_rensa(signatures: RMinHashDigestMatrix, threshold: float) -> list[bool]:
    index = RMinHashLSH(threshold, PERMUTATIONS, BANDS)
    flags: list[bool] = index.query_duplicate_flags_matrix_one_shot(signatures)
    return flags


def timed(name: str, package: str, rounds: int, work: Callable[[], list[bool]]) -> dict[str, object]:
    times = []
    flags: list[bool] = []
    for _ in range(rounds):
        gc.collect()
        wall, cpu = time.perf_counter(), time.process_time()
        flags = work()
        times.append({"seconds": time.perf_counter() - wall, "cpuSeconds": time.process_time() - cpu})
    flagged = [row for row, flag in enumerate(flags) if flag]
    return {"name": name, "version": version(package), "rounds": times, "flagged": flagged}


def main(words: Path, results: Path, threshold: float, rounds: int) -> None:
    with words.open(encoding="utf-8") as lines:
        rows: list[list[str]] = [json.loads(line) for line in lines]
    encoded = [[word.encode() for word in row] for row in rows]
    # Python's collector would otherwise be charged for walking the input again and again.
    gc.disable()
    minhash = RMinHash.digest_matrix_from_token_sets
    rho = RMinHash.digest_matrix_from_token_sets_rho
    timings = [
        timed("rensa", "rensa", rounds, lambda: with_rensa(minhash(rows, PERMUTATIONS, SEED), threshold)),
        timed("rensa rho", "rensa", rounds, lambda: with_rensa(rho(rows, PERMUTATIONS, SEED), threshold)),
        timed("datasketch", "datasketch", min(rounds, 2), lambda: with_datasketch(encoded, threshold)),
    ]
    results.write_text(json.dumps(timings), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), float(sys.argv[3]), int(sys.argv[4]))
