package org.ibid.formats.tei;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ibid.formats.Contributor;
import org.ibid.formats.Names;

/**
 * Repairs the author lists of references that GROBID cut in the wrong places. It may take "Ann B Poe, Karl Roe" for
 * "Ann, B", "Poe, Karl" and "Roe": each surname moves to the next author, and a lone word is left over at the end.
 */
final class ShiftedNames {
    private ShiftedNames() {}

    static List<Contributor> repair(List<Contributor> names) {
        List<Contributor> repaired = new ArrayList<>();
        int runStart = 0;
        for (int i = 0; i < names.size(); i++) {
            if (!names.get(i).given().isEmpty()) {
                continue;
            }
            List<Contributor> run = names.subList(runStart, i);
            boolean last = i == names.size() - 1;
            int slip = isLoneWord(names.get(i)) ? slip(run, last) : -1;
            if (slip >= 0) {
                repaired.addAll(run.subList(0, slip));
                repaired.addAll(shiftedBack(names.subList(runStart + slip, i + 1)));
            } else {
                repaired.addAll(run);
                boolean halves = !last && isLoneWord(names.get(i)) && isLoneWord(names.get(i + 1));
                repaired.add(
                        halves
                                ? Names.of(
                                        names.get(i + 1).family(),
                                        names.get(i++).family())
                                : names.get(i));
            }
            runStart = i + 1;
        }
        repaired.addAll(names.subList(runStart, names.size()));
        return repaired;
    }

    /** Where the surnames began to move in the names before a lone word, or -1 if nothing shows that they did. */
    private static int slip(List<Contributor> run, boolean endsList) {
        // In a style that prints only initials, they are no sign of a slip.
        if (run.isEmpty() || (run.size() > 1 && run.stream().allMatch(ShiftedNames::hasOnlyInitials))) {
            return -1;
        }
        return IntStream.range(0, run.size())
                .filter(i -> hasOnlyInitials(run.get(i)) || holdsWholeName(run.get(i)))
                .findFirst()
                .orElse(endsList ? 0 : -1);
    }

    private static List<Contributor> shiftedBack(List<Contributor> names) {
        List<Contributor> shifted = new ArrayList<>();
        Contributor first = names.getFirst();
        String given = first.family() + " " + first.given();
        if (holdsWholeName(first)) {
            shifted.add(Names.parse(first.family()));
            given = first.given();
        }
        for (Contributor next : names.subList(1, names.size())) {
            shifted.add(Names.of(next.family(), given));
            given = next.given();
        }
        return shifted;
    }

    private static boolean isLoneWord(Contributor name) {
        return name.given().isEmpty() && !name.family().contains(" ");
    }

    private static boolean hasOnlyInitials(Contributor name) {
        return Arrays.stream(name.given().split(" ")).allMatch(Names::isInitials);
    }

    private static boolean holdsWholeName(Contributor name) {
        return !Names.parse(name.family()).given().isEmpty() && !Names.startsWithParticle(name.family());
    }
}
