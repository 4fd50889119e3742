package org.ibid.bench.store;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.util.concurrent.locks.LockSupport;

/** Finds a job's peak of live heap, by collecting all garbage again and again, for about a fifth of the time. */
final class HeapWatch {
    private static final int WORK_A_PAUSE = 4;

    private long peakBytes;
    private long pausedNanos;

    void start() {
        Thread.ofPlatform().daemon().start(() -> {
            while (true) {
                LockSupport.parkNanos(WORK_A_PAUSE * collect());
            }
        });
    }

    private synchronized long collect() {
        long start = System.nanoTime();
        System.gc();
        long live = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
        peakBytes = Math.max(peakBytes, live);
        long nanos = System.nanoTime() - start;
        pausedNanos += nanos;
        return nanos;
    }

    synchronized long peakBytes() {
        return peakBytes;
    }

    /** The time that watching has taken from the job. */
    synchronized long pausedNanos() {
        return pausedNanos;
    }
}
