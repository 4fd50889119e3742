package org.ibid.app.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.ibid.api.WorkSummary;
import org.ibid.api.export.ScienceMap;

/**
 * A map scaled to the page, with its strongest links and the labels that fit.
 *
 * @param clusters for each cluster that has a colour of its own, its dots with the most cited first
 */
public record MapDrawing(List<Dot> dots, List<Line> lines, List<Dot> labelled, List<List<Dot>> clusters) {
    public static final int WIDTH = 1000;
    public static final int HEIGHT = 620;

    private static final int MARGIN = 60;
    private static final int COLOURS = 10;
    private static final int LINES_PER_DOT = 3;
    private static final int LARGEST_RADIUS = 17;
    private static final int LONGEST_LABEL = 26;
    private static final double CHARACTER_WIDTH = 7;
    private static final double LABEL_HEIGHT = 22;

    /** A work, coloured by its cluster's number, or by 0 past the last colour. */
    public record Dot(WorkSummary work, long x, long y, long radius, int colour) {
        public String label() {
            String name = work.shortName();
            return name.length() <= LONGEST_LABEL
                    ? name
                    : name.substring(0, name.offsetByCodePoints(LONGEST_LABEL, -1)) + "…";
        }

        private boolean crowds(Dot other) {
            return Math.abs(y - other.y) < LABEL_HEIGHT
                    && Math.abs(x - other.x)
                            < CHARACTER_WIDTH
                                    * (label().length() + other.label().length() + 2)
                                    / 2;
        }
    }

    public record Line(Dot from, Dot to) {}

    static MapDrawing of(ScienceMap map) {
        DoubleSummaryStatistics xs =
                map.items().stream().mapToDouble(ScienceMap.Item::x).summaryStatistics();
        DoubleSummaryStatistics ys =
                map.items().stream().mapToDouble(ScienceMap.Item::y).summaryStatistics();
        double mostCitations = map.items().stream()
                .mapToInt(item -> item.work().citations())
                .max()
                .orElse(1);
        List<Dot> dots = map.items().stream()
                .map(item -> new Dot(
                        item.work(),
                        scale(item.x(), xs, WIDTH),
                        scale(item.y(), ys, HEIGHT),
                        Math.round(2 + LARGEST_RADIUS * Math.sqrt(item.work().citations() / mostCitations)),
                        item.cluster() <= COLOURS ? item.cluster() : 0))
                .toList();
        List<Line> lines = map.links().stream()
                .sorted(Comparator.comparingInt(ScienceMap.Link::strength).reversed())
                .limit((long) LINES_PER_DOT * dots.size())
                .map(link -> new Line(dots.get(link.source()), dots.get(link.target())))
                .toList();
        var clusters = dots.stream()
                .filter(dot -> dot.colour > 0)
                .collect(Collectors.groupingBy(Dot::colour, TreeMap::new, Collectors.toList()));
        return new MapDrawing(dots, lines, labelled(dots), List.copyOf(clusters.values()));
    }

    /** The most cited works get their labels first. */
    private static List<Dot> labelled(List<Dot> dots) {
        List<Dot> labelled = new ArrayList<>();
        for (Dot dot : dots) {
            if (labelled.stream().noneMatch(dot::crowds)) {
                labelled.add(dot);
            }
        }
        return labelled;
    }

    private static long scale(double value, DoubleSummaryStatistics range, int length) {
        double span = range.getMax() - range.getMin();
        double share = span < 1e-6 ? 0.5 : (value - range.getMin()) / span;
        return Math.round(MARGIN + share * (length - 2 * MARGIN));
    }
}
