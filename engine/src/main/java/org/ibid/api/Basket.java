package org.ibid.api;

import java.util.List;

/**
 * A named choice of works to come back to.
 *
 * @param seeds the ids of the works to stay close to
 * @param rejected the ids of the works to steer away from
 */
public record Basket(String name, List<String> seeds, List<String> rejected) {
    public static final int LONGEST_NAME = 200;

    public Basket {
        name = name.strip();
        InvalidOptionException.require(
                !name.isEmpty() && name.length() <= LONGEST_NAME,
                "A basket's name has 1 to " + LONGEST_NAME + " characters.");
        seeds = List.copyOf(seeds);
        rejected = List.copyOf(rejected);
    }
}
