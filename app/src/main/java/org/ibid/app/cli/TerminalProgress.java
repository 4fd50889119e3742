package org.ibid.app.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.function.Consumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.ibid.api.Progress;

/** Progress bars with the time left: redrawn in place on a terminal, and as an occasional line in a log. */
final class TerminalProgress implements Progress {
    private static final int WIDEST_BAR = 110;
    private static final Duration REDRAW_INTERVAL = Duration.ofMillis(200);
    private static final Duration LOG_DELAY = Duration.ofSeconds(2);
    private static final Duration LOG_INTERVAL = Duration.ofSeconds(10);

    private final PrintWriter err;
    private final boolean interactive = Terminal.isInteractive();

    TerminalProgress(PrintWriter err) {
        this.err = err;
    }

    @Override
    public Stage start(String name, long total) {
        ProgressBar bar = new ProgressBarBuilder()
                .setTaskName(name)
                .setInitialMax(total)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis((int) REDRAW_INTERVAL.toMillis())
                .continuousUpdate()
                .setConsumer(new DelegatingProgressBarConsumer(
                        interactive ? this::redraw : new Log(), Math.min(Terminal.columns() - 1, WIDEST_BAR)))
                .build();
        return new Stage() {
            @Override
            public void advance(long steps) {
                bar.stepBy(steps);
            }

            @Override
            public void remark(String text) {
                bar.setExtraMessage(Terminal.printable(text));
            }

            @Override
            public void close() {
                bar.close();
                if (interactive) {
                    err.println();
                }
            }
        };
    }

    private void redraw(String bar) {
        err.print("\r" + bar);
        err.flush();
    }

    /** Leaves quick stages out of a log. */
    private final class Log implements Consumer<String> {
        private long due = System.nanoTime() + LOG_DELAY.toNanos();

        @Override
        public synchronized void accept(String bar) {
            if (System.nanoTime() - due >= 0) {
                due = System.nanoTime() + LOG_INTERVAL.toNanos();
                err.println(bar.stripTrailing());
            }
        }
    }
}
