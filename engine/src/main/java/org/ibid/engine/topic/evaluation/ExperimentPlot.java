package org.ibid.engine.topic.evaluation;

import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.ibid.api.topic.ExperimentResult;

/**
 * Draws a result as SVG, as Figure 3 of Kataria et al. does: a line for each model, over the number of topics or over
 * the K of Precision@K, with bars of one standard deviation.
 */
public final class ExperimentPlot {
    private static final int LEFT = 80;
    private static final int RIGHT = 540;
    private static final int TOP = 30;
    private static final int BOTTOM = 370;
    private static final int INSET = 30;
    private static final int LINE_HEIGHT = 22;
    private static final int TICKS = 6;

    /** Points with the same x stand this far apart, so that their bars do not cover each other. */
    private static final int DODGE = 4;

    /** The palette of Okabe and Ito, which colour-blind readers can tell apart. */
    private static final List<String> COLOURS =
            List.of("#000000", "#e69f00", "#56b4e9", "#009e73", "#0072b2", "#d55e00", "#cc79a7");

    private final StringBuilder svg = new StringBuilder();
    private final ExperimentResult result;
    private final IntSummaryStatistics across;
    private final double step;
    private final double low;
    private final double high;

    private ExperimentPlot(ExperimentResult result) {
        this.result = result;
        across = result.results().stream().mapToInt(ExperimentPlot::position).summaryStatistics();
        DoubleSummaryStatistics values = result.results().stream()
                .flatMapToDouble(row -> DoubleStream.of(row.mean() - row.deviation(), row.mean() + row.deviation()))
                .summaryStatistics();
        step = roundStep(Math.max(values.getMax() - values.getMin(), 1e-3) / TICKS);
        low = step * Math.floor(values.getMin() / step);
        high = step * (Math.floor(values.getMax() / step) + 1);
    }

    public static String svg(ExperimentResult result) {
        return new ExperimentPlot(result).draw();
    }

    private String draw() {
        add("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 740 430' font-family='sans-serif' font-size='13'>");
        add("<title>%s of each model</title><rect width='740' height='430' fill='white'/>", result.measure());
        drawAxes();
        boolean severalSizes = result.results().stream()
                        .map(ExperimentResult.Row::topics)
                        .filter(topics -> topics > 0)
                        .distinct()
                        .count()
                > 1;
        Map<String, List<ExperimentResult.Row>> lines = result.results().stream()
                .collect(Collectors.groupingBy(
                        row -> row.model()
                                + (severalSizes && row.cutoff() != null && row.topics() > 0 ? ", " + row.topics() : ""),
                        LinkedHashMap::new,
                        Collectors.toList()));
        int index = 0;
        for (var line : lines.entrySet()) {
            drawLine(line.getKey(), line.getValue(), index, DODGE * (index - (lines.size() - 1) / 2.0));
            index++;
        }
        add("</svg>");
        return svg.toString();
    }

    private void drawAxes() {
        int decimals = (int) Math.max(0, -Math.floor(Math.log10(step)));
        for (int tick = 0; tick <= Math.round((high - low) / step); tick++) {
            double value = low + tick * step;
            add("<path d='M%d %.1fH%d' stroke='#ddd'/>", LEFT, y(value), RIGHT);
            add(
                    "<text x='%d' y='%.1f' dx='-8' dy='4' text-anchor='end'>%." + decimals + "f</text>",
                    LEFT,
                    y(value),
                    value);
        }
        result.results().stream()
                .mapToInt(ExperimentPlot::position)
                .distinct()
                .forEach(at -> add("<text x='%.1f' y='%d' dy='20' text-anchor='middle'>%d</text>", x(at), BOTTOM, at));
        String axis = result.results().getFirst().cutoff() == null ? "Topics" : "K";
        add("<text x='%d' y='%d' dy='45' text-anchor='middle'>%s</text>", (LEFT + RIGHT) / 2, BOTTOM, axis);
        add(
                "<text transform='translate(22 %d) rotate(-90)' text-anchor='middle'>%s</text>",
                (TOP + BOTTOM) / 2, result.measure());
    }

    private void drawLine(String name, List<ExperimentResult.Row> rows, int index, double shift) {
        add("<g stroke='%1$s' fill='%1$s'>", COLOURS.get(index % COLOURS.size()));
        var points = new StringJoiner(" ");
        for (ExperimentResult.Row row : rows) {
            double x = x(position(row)) + shift;
            points.add(String.format(Locale.ROOT, "%.1f,%.1f", x, y(row.mean())));
            add("<circle cx='%.1f' cy='%.1f' r='3'/>", x, y(row.mean()));
            add("<path d='M%.1f %.1fV%.1f'/>", x, y(row.mean() - row.deviation()), y(row.mean() + row.deviation()));
        }
        add("<polyline points='%s' fill='none' stroke-width='2'/>", points);
        int legend = TOP + LINE_HEIGHT * index;
        add("<path d='M%d %dh24' stroke-width='3'/></g>", RIGHT + INSET, legend);
        add("<text x='%d' y='%d' dx='32' dy='4'>%s</text>", RIGHT + INSET, legend, name);
    }

    private double x(int position) {
        double part = across.getMax() == across.getMin()
                ? 0.5
                : (double) (position - across.getMin()) / (across.getMax() - across.getMin());
        return LEFT + INSET + part * (RIGHT - LEFT - 2 * INSET);
    }

    private double y(double value) {
        return BOTTOM - (value - low) / (high - low) * (BOTTOM - TOP);
    }

    private static int position(ExperimentResult.Row row) {
        return Objects.requireNonNullElse(row.cutoff(), row.topics());
    }

    /** The least of 1, 2, 5 or 10 times a power of ten that is no smaller. */
    private static double roundStep(double step) {
        double power = Math.pow(10, Math.floor(Math.log10(step)));
        return power
                * DoubleStream.of(1, 2, 5)
                        .filter(factor -> factor * power >= step)
                        .findFirst()
                        .orElse(10);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
