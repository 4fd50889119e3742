package org.ibid.engine.link;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The distinct names of all authorships, by family, and how far each can be trusted to mean one person. */
final class NameTable {
    /** With this many different first initials in a family, a single initial is likely to stand for several people. */
    private static final int CROWD_OF_INITIALS = 6;

    /** The same for two initials, counted in different names. */
    private static final int CROWD_OF_NAMES = 100;

    private final Long2ObjectMap<Form> forms = new Long2ObjectOpenHashMap<>();
    private final Map<String, List<Form>> families = new LinkedHashMap<>();
    private final Form[] formOf;

    /** One name, whatever its accents, case and punctuation, with the authorships that bear it. */
    static final class Form {
        final Name name;
        final IntArrayList authorships = new IntArrayList(1);

        /** Whether the name alone says too little to join two authorships, as "Y. Wang" does. */
        boolean ambiguous;

        /** Whether many people in the corpus have this family name. */
        boolean crowded;

        /** Equal for two co-authors who are probably one person, and 0 for one who could be anybody. */
        long signature;

        Form(Name name) {
            this.name = name;
        }
    }

    NameTable(Authorships authorships) {
        formOf = new Form[authorships.size()];
        for (int authorship = 0; authorship < formOf.length; authorship++) {
            Name name = authorships.name(authorship);
            Form form = forms.computeIfAbsent(name.key(), _ -> new Form(name));
            if (form.authorships.isEmpty()) {
                families.computeIfAbsent(name.family(), _ -> new ArrayList<>(1)).add(form);
            }
            form.authorships.add(authorship);
            formOf[authorship] = form;
        }
        families.values().forEach(NameTable::assess);
        foldResplitNames();
        foldVariants(authorships);
    }

    Form formOf(int authorship) {
        return formOf[authorship];
    }

    /** The forms of each family name. */
    Iterable<List<Form>> families() {
        return families.values();
    }

    private static void assess(List<Form> family) {
        IntSet initials = new IntOpenHashSet();
        family.forEach(form -> initials.add(form.name.given().initial()));
        boolean crowded = initials.size() >= CROWD_OF_INITIALS;
        for (Form form : family) {
            GivenName given = form.name.given();
            form.crowded = crowded;
            form.ambiguous =
                    crowded && !given.isSpelled() && (given.words().size() < 2 || family.size() >= CROWD_OF_NAMES);
            long surname = Fingerprint.of(form.name.family());
            if (!form.ambiguous) {
                form.signature =
                        crowded ? Fingerprint.of(surname, given.key()) : Fingerprint.of(surname, given.initial());
            }
        }
    }

    /** Sources disagree on where the family name starts in "Marta Ruiz Costa". */
    private void foldResplitNames() {
        Map<String, Form> commonest = new HashMap<>();
        for (List<Form> family : families.values()) {
            for (Form form : family) {
                if (!form.name.given().first().isEmpty()) {
                    commonest.merge(form.name.given().key() + form.name.family(), form, this::foldRarer);
                }
            }
        }
    }

    /** "Li Nan" and "Lin An" have the same letters, but not the same words. */
    private Form foldRarer(Form one, Form other) {
        Form kept = other.authorships.size() > one.authorships.size() ? other : one;
        if (one.name.slug().equals(other.name.slug())) {
            fold(kept.equals(one) ? other : one, kept);
        }
        return kept;
    }

    /**
     * Folds a short form or a misspelling into a commoner name, where the descriptions of shared works show the two to
     * be one author about as often as the variant stands alone.
     */
    private void foldVariants(Authorships authorships) {
        Map<Form, Map<Form, Integer>> sightings = new LinkedHashMap<>();
        for (int authorship = 0; authorship < formOf.length; authorship++) {
            if (authorships.variants(authorship).isEmpty()) {
                continue;
            }
            Form chosen = formOf[authorship];
            authorships.variants(authorship).stream()
                    .map(name -> forms.get(name.key()))
                    .filter(other -> other != null && !other.equals(chosen) && areVariants(chosen.name, other.name))
                    .distinct()
                    .forEach(other -> {
                        boolean rarer = other.authorships.size() <= chosen.authorships.size();
                        sightings
                                .computeIfAbsent(rarer ? other : chosen, _ -> new LinkedHashMap<>())
                                .merge(rarer ? chosen : other, 1, Integer::sum);
                    });
        }
        sightings.forEach((variant, names) -> names.entrySet().stream()
                .max(Comparator.comparingInt(Map.Entry::getValue))
                .filter(seen -> isAttested(variant, seen.getKey(), seen.getValue()))
                .ifPresent(seen -> fold(variant, seen.getKey())));
    }

    private static boolean areVariants(Name one, Name other) {
        if (one.family().equals(other.family())) {
            return !one.given().fits(other.given()) && one.given().recalls(other.given());
        }
        boolean swapped = one.family().equals(other.given().key())
                && other.family().equals(one.given().key());
        return swapped
                || (!one.given().first().isEmpty()
                        && one.given().first().equals(other.given().first()));
    }

    private static boolean isAttested(Form variant, Form name, int sightings) {
        int alone = variant.authorships.size();
        return !name.authorships.isEmpty() && (variant.crowded ? sightings > alone : 4 * sightings >= alone);
    }

    private void fold(Form variant, Form name) {
        variant.authorships.forEach(authorship -> formOf[authorship] = name);
        name.authorships.addAll(variant.authorships);
        variant.authorships.clear();
    }
}
