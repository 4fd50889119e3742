"""Times regularized Laplacian queries with SciPy's matrix-free, Jacobi-preconditioned conjugate gradients.

Arguments: a folder with the citation matrix's rows (offsets.bin and values.bin), beta, the residual, and the seeds.
Prints for each seed: the seconds, and the best score of another work.
"""
import sys
import time

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.linalg import LinearOperator, cg

folder, beta, residual = sys.argv[1], float(sys.argv[2]), float(sys.argv[3])
offsets, values = (np.fromfile(f"{folder}/{name}.bin", ">i4").astype(np.int32) for name in ("offsets", "values"))
n = len(offsets) - 1
a = csr_matrix((np.ones(len(values)), values, offsets), shape=(n, n))
transpose = a.T.tocsr()
shift = 1 + beta * (transpose @ (a @ np.ones(n)))
diagonal = shift - beta * np.diff(transpose.indptr)
system = LinearOperator((n, n), lambda x: shift * x - beta * (transpose @ (a @ x)), dtype=float)
jacobi = LinearOperator((n, n), lambda x: x / diagonal, dtype=float)

for seed in map(int, sys.argv[4:]):
    start = time.perf_counter()
    s = np.zeros(n)
    s[seed] = 1
    x, failed = cg(system, s, rtol=residual, M=jacobi)
    seconds = time.perf_counter() - start
    assert not failed
    x[seed] = 0
    print(seconds, x.max())
