package org.ibid.app.web;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.ibid.api.Progress;
import org.ibid.api.source.ImportReport;
import org.jspecify.annotations.Nullable;

/** An import or a training run in the background, which the start page watches. */
public final class Job implements Progress {
    private final AtomicLong steps = new AtomicLong();
    private final List<String> notices = new ArrayList<>();
    private String stage = "Starting";
    private long total = UNKNOWN;
    private String remark = "";
    private @Nullable ImportReport report;
    private String failure = "";
    private boolean running = true;

    @FunctionalInterface
    interface Task {
        void run(Job job) throws Exception;
    }

    /** The job at one moment. The failure is empty unless it has failed. */
    public record State(
            boolean running,
            String stage,
            long steps,
            long total,
            String remark,
            @Nullable ImportReport report,
            List<String> notices,
            String failure) {}

    Job() {}

    void launch(Task task) {
        Thread.ofPlatform().name("ibid-job").daemon().start(() -> {
            try {
                task.run(this);
                end("");
            } catch (Exception | OutOfMemoryError e) {
                end(Failures.message(e));
            }
        });
    }

    synchronized State state() {
        return new State(running, stage, steps.get(), total, remark, report, List.copyOf(notices), failure);
    }

    synchronized void report(ImportReport report) {
        this.report = report;
    }

    synchronized void notice(List<String> more) {
        notices.addAll(more);
    }

    private synchronized void end(String failure) {
        this.failure = failure;
        running = false;
    }

    @Override
    public synchronized Stage start(String name, long total) {
        stage = name;
        this.total = total;
        remark = "";
        steps.set(0);
        return new Stage() {
            @Override
            public void advance(long count) {
                steps.addAndGet(count);
            }

            @Override
            public void remark(String text) {
                synchronized (Job.this) {
                    remark = text;
                }
            }
        };
    }
}
