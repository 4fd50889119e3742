package org.ibid.api.export;

import java.util.List;
import org.ibid.api.WorkSummary;

/**
 * Works placed so that strongly linked ones lie close together. It is empty where no two works are linked.
 *
 * @param items the most cited first
 * @param unconnected the works that were left off because no path of links joins them to the rest
 */
public record ScienceMap(List<Item> items, List<Link> links, List<WorkSummary> unconnected) {
    public ScienceMap {
        items = List.copyOf(items);
        links = List.copyOf(links);
        unconnected = List.copyOf(unconnected);
    }

    /** A work, whose cluster is numbered from 1, the largest first. */
    public record Item(WorkSummary work, double x, double y, int cluster) {}

    /** Two places in the list of items, and how many citers or references those works share. */
    public record Link(int source, int target, int strength) {}
}
