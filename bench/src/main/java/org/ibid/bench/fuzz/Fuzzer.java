package org.ibid.bench.fuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Fuzzes each parser on a thread of its own, for so many seconds of processor time. Run it in the checkout with the
 * arguments {@code SECONDS [FIRST_SEED [PARSER...]]}. An input that crashes or hangs a parser is saved under target/fuzz.
 */
public final class Fuzzer {
    /** Processor time, so that a busy machine is not taken for a hang. */
    private static final Duration HANG = Duration.ofSeconds(5);

    private static final Duration WATCH_INTERVAL = Duration.ofSeconds(1);
    private static final Path FINDINGS = Path.of("target", "fuzz");
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final Target target;
    private final Thread thread;
    private final Set<String> faults = ConcurrentHashMap.newKeySet();
    private volatile Attempt attempt;
    private long inputs;
    private long accepted;
    private long slowestNanos;
    private long cpuNanos;

    private record Attempt(long seed, long startNanos) {}

    private Fuzzer(Target target, long firstSeed, Duration budget) {
        this.target = target;
        attempt = new Attempt(firstSeed, 0);
        thread = Thread.ofPlatform().daemon().name(target.name()).unstarted(() -> run(firstSeed, budget));
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Duration budget = Duration.ofSeconds(args.length > 0 ? Long.parseLong(args[0]) : 600);
        long firstSeed = args.length > 1 ? Long.parseLong(args[1]) : 0;
        List<String> chosen = Arrays.stream(args).skip(2).toList();
        List<Fuzzer> fuzzers = Target.all(Path.of("")).stream()
                .filter(target -> chosen.isEmpty() || chosen.contains(target.name()))
                .map(target -> new Fuzzer(target, firstSeed, budget))
                .toList();
        fuzzers.forEach(fuzzer -> fuzzer.thread.start());
        List<Fuzzer> running = new ArrayList<>(fuzzers);
        while (!running.isEmpty()) {
            Thread.sleep(WATCH_INTERVAL);
            running.removeIf(fuzzer -> !fuzzer.thread.isAlive() || fuzzer.hangs());
        }
        System.out.println("parser                 inputs  with records  CPU seconds  slowest ms  faults");
        fuzzers.forEach(Fuzzer::report);
        System.exit(fuzzers.stream().allMatch(fuzzer -> fuzzer.faults.isEmpty()) ? 0 : 1);
    }

    private void run(long firstSeed, Duration budget) {
        for (long seed = firstSeed; cpuNanos < budget.toNanos(); seed++) {
            long start = THREADS.getCurrentThreadCpuTime();
            attempt = new Attempt(seed, start);
            try {
                accepted += target.check(target.input(seed)) > 0 ? 1 : 0;
            } catch (RuntimeException | Error e) {
                fault(seed, e.getClass().getSimpleName(), e.getStackTrace());
            }
            inputs++;
            cpuNanos = THREADS.getCurrentThreadCpuTime();
            slowestNanos = Math.max(slowestNanos, cpuNanos - start);
        }
    }

    private boolean hangs() {
        long now = THREADS.getThreadCpuTime(thread.threadId());
        Attempt current = attempt;
        boolean hangs = now - current.startNanos() > HANG.toNanos();
        if (hangs) {
            fault(current.seed(), "hang", thread.getStackTrace());
        }
        return hangs;
    }

    /** Reports the first input for each kind of fault at each place in Ibid's code. */
    private void fault(long seed, String kind, StackTraceElement[] stack) {
        String place = Stream.concat(
                        Arrays.stream(stack)
                                .filter(frame -> frame.getClassName().startsWith("org.ibid")),
                        Arrays.stream(stack))
                .findFirst()
                .map(String::valueOf)
                .orElse("an unknown place");
        if (faults.add(kind + place)) {
            try {
                Path saved = Files.write(
                        Files.createDirectories(FINDINGS).resolve(target.name() + "-" + seed), target.input(seed));
                System.out.println(saved + ": " + kind + " at " + place);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private void report() {
        System.out.printf(
                Locale.ROOT,
                "%-18s %,10d %,13d %12.1f %11d %7d%n",
                target.name(),
                inputs,
                accepted,
                cpuNanos / 1e9,
                Duration.ofNanos(slowestNanos).toMillis(),
                faults.size());
    }
}
