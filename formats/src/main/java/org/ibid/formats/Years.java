package org.ibid.formats;

/** Finds the year in a date, however it is written. */
public final class Years {
    private static final int EARLIEST = 1450;
    private static final int LATEST = 2099;

    private Years() {}

    /** The first plausible year, as in "Summer 2017", "2019a" or "20190301"; or else {@link Entry#UNKNOWN_YEAR}. */
    public static int parse(String date) {
        for (int start = 0, end = 0; start < date.length(); start = ++end) {
            while (end < date.length() && Character.isDigit(date.charAt(end))) {
                end++;
            }
            if (end - start == "yyyy".length() || end - start == "yyyymmdd".length()) {
                int year = Integer.parseInt(date, start, start + 4, 10);
                if (year >= EARLIEST && year <= LATEST) {
                    return year;
                }
            }
        }
        return Entry.UNKNOWN_YEAR;
    }
}
