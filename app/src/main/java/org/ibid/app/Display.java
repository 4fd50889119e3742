package org.ibid.app;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.ibid.api.WorkSummary;
import org.ibid.api.export.ListFormat;
import org.ibid.api.topic.Topic;

/** How commands and pages spell numbers and works. */
public final class Display {
    private Display() {}

    public static String number(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** "1 paper", "2 papers". */
    public static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String percent(double share) {
        return String.format(Locale.ROOT, share > 0 && share < 0.1 ? "%.1f%%" : "%.0f%%", 100 * share);
    }

    public static String decimal(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }

    public static String name(ListFormat format) {
        return format == ListFormat.BIBTEX ? "BibTeX" : format.name();
    }

    public static String title(WorkSummary work) {
        return work.title().isEmpty() ? work.id() : work.title();
    }

    /** "Doe et al. · 2019 · 12 citations", without the parts that are unknown. */
    public static String details(WorkSummary work) {
        List<String> parts = new ArrayList<>();
        if (!work.authors().isEmpty()) {
            parts.add(work.byline());
        }
        if (work.year() != null) {
            parts.add(work.year().toString());
        }
        parts.add(count(work.citations(), "citation"));
        return String.join(" · ", parts);
    }

    /** A topic's trend, as the points of a line in a box 100 wide and 30 high. */
    public static String sparkline(List<Topic.YearShare> years) {
        double highest =
                years.stream().mapToDouble(Topic.YearShare::share).max().orElse(0);
        double span = years.getLast().year() - years.getFirst().year();
        StringJoiner points = new StringJoiner(" ");
        for (Topic.YearShare year : years) {
            points.add(decimal(100 * (year.year() - years.getFirst().year()) / span) + ","
                    + decimal(highest == 0 ? 30 : 30 * (1 - year.share() / highest)));
        }
        return points.toString();
    }
}
