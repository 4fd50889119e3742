package org.ibid.engine.link;

import java.util.Arrays;

/** Union-find over the numbers from zero. The root of a set is its smallest member. */
final class DisjointSets {
    private final int[] parents;

    DisjointSets(int size) {
        parents = new int[size];
        Arrays.setAll(parents, member -> member);
    }

    int root(int member) {
        int node = member;
        while (parents[node] != node) {
            parents[node] = parents[parents[node]];
            node = parents[node];
        }
        return node;
    }

    void join(int one, int other) {
        int first = root(one);
        int second = root(other);
        parents[Math.max(first, second)] = Math.min(first, second);
    }

    /** The root of every member. */
    int[] roots() {
        int[] roots = new int[parents.length];
        Arrays.setAll(roots, this::root);
        return roots;
    }
}
